import { useState, type ReactNode } from 'react';
import { loadFortunes } from '../../engine/content/fortunes.js';
import { DAILY, gameTitle, narrators } from '../../narration/games/list.js';
import { counted } from '../../narration/words.js';
import type { OpenedSave } from '../../saves/format.js';
import { titleScene } from '../art/scenes.js';
import { HELP_KEY, useBody } from '../components/Frame.js';
import { Menu, type MenuEntry } from '../components/Menu.js';
import { ScenicPage } from '../components/ScenicPage.js';
import { useKeys } from '../hooks/useKeys.js';
import type { Destination } from '../routes.js';
import { useServices, type Services } from '../services.js';
import { dim, GAP, strong } from '../text/row.js';
import { useTheme } from '../theme/theme.js';

function entriesFor({ navigation, terminal, lobby }: Services, latest?: OpenedSave): MenuEntry[] {
  const game = ({ title, tagline, duration }: typeof DAILY, destination: () => Destination): MenuEntry => ({
    label: title,
    about: tagline,
    aside: duration,
    choose: () => navigation.go(destination()),
  });
  const entries: MenuEntry[] = [
    game(narrators.quest, () => ({ to: 'quest' })),
    game(narrators.trail, () => ({ to: 'trail', lines: loadFortunes() })),
    game(narrators.tactics, () => ({ to: 'tactics' })),
    game(narrators.campaign, () => ({ to: 'campaign' })),
    game(DAILY, () => ({ to: 'daily' })),
    game({ title: 'Lesson', tagline: 'Learn by playing, with Sensei', duration: '2 min' }, () => ({
      to: 'lesson',
    })),
    {
      label: 'Records',
      about: 'Saved games, replays and dice',
      choose: () => navigation.go({ to: 'records' }),
    },
    {
      label: 'How to play',
      about: 'The rules and the keys',
      choose: () => navigation.push({ to: 'help', topic: 'quest' }),
    },
    {
      label: 'Settings',
      about: 'Theme, speed, odds and mouse',
      choose: () => navigation.push({ to: 'settings' }),
    },
    { label: 'Quit', choose: () => terminal.quit() },
  ];
  if (!latest) return entries;
  const carryOn: MenuEntry = {
    label: 'Continue',
    about: `${gameTitle(latest.save)}, ${counted(latest.save.turns.length, 'move')} in`,
    // Read again, since another copy of the program may have played on while this menu stood open.
    choose: () => {
      const current = lobby.folder.latestUnfinished();
      navigation.go(current ? { to: 'play', match: lobby.resume(current) } : { to: 'menu' });
    },
  };
  return [carryOn, ...entries];
}

export function Title(): ReactNode {
  const services = useServices();
  const { width } = useBody();
  const [latest] = useState(() => services.lobby.folder.latestUnfinished());
  const [hasPlayed] = useState(() => services.lobby.folder.hasBeenPlayedIn);
  useKeys((key) => {
    if (key === '?') services.navigation.push({ to: 'help', topic: 'keys' });
    if (key === 'q') services.terminal.quit();
  });

  const entries = entriesFor(services, latest);
  const question =
    latest || hasPlayed
      ? 'What will you play?'
      : ['New here? The ', strong('accent', 'Lesson'), ' takes two minutes.'];
  return (
    <ScenicPage
      title={useTheme().showArt ? undefined : 'ninja-tui'}
      scene={titleScene}
      contentHeight={entries.length}
      prompt={[question, GAP, dim('ninja-tui ')]}
      keys={[['Arrows', 'choose'], ['Enter', 'open'], HELP_KEY, ['q', 'quit']]}
    >
      <Menu entries={entries} width={Math.min(width - 1, 62)} />
    </ScenicPage>
  );
}
