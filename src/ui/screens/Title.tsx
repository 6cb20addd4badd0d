import { useState, type ReactNode } from 'react';
import { GAME_IDS } from '../../engine/games/list.js';
import { catalogue } from '../../narration/catalogue.js';
import { isCharacter } from '../../terminal/keyParser.js';
import { titleScene } from '../art/scenes.js';
import { CHOOSE_KEYS, HELP_KEY, useBody } from '../components/Frame.js';
import { Menu, type MenuEntry } from '../components/Menu.js';
import { ScenicPage } from '../components/ScenicPage.js';
import { ACT, BACK, HELP } from '../input/actions.js';
import { useKeys } from '../input/useKeys.js';
import { useServices } from '../services.js';
import { dim, GAP, strong } from '../text/row.js';
import { useTheme } from '../theme/theme.js';

export function Title(): ReactNode {
  const { navigation, terminal, lobby } = useServices();
  const { width } = useBody();
  const [listed] = useState(() => catalogue(lobby));
  const [hasPlayed] = useState(() => lobby.folder.shortcuts.lastPlayed() !== undefined);
  useKeys(({ key, is }) => {
    if (is(HELP)) navigation.push({ to: 'help', topic: 'keys' });
    // Not Esc, of which one too many is easily pressed on the way here.
    if (is(BACK) && isCharacter(key)) terminal.quit();
  });

  const entries: MenuEntry[] = [
    ...listed.map(({ title, tagline, duration, intent }) => ({
      label: title,
      about: tagline,
      aside: duration,
      choose: () => navigation.go(intent()),
    })),
    {
      label: 'How to play',
      about: 'The rules and the keys',
      choose: () => navigation.push({ to: 'help', topic: GAME_IDS[0] }),
    },
    {
      label: 'Settings',
      about: 'Theme, speed, keys and more',
      choose: () => navigation.push({ to: 'settings' }),
    },
    { label: 'Quit', choose: () => terminal.quit() },
  ];
  const question = hasPlayed
    ? 'What will you play?'
    : ['New here? The ', strong('accent', 'Lesson'), ' takes two minutes.'];
  return (
    <ScenicPage
      title={useTheme().showArt ? undefined : 'ninja-tui'}
      scene={titleScene}
      contentHeight={entries.length}
      prompt={[question, GAP, dim('ninja-tui ')]}
      keys={[CHOOSE_KEYS, [ACT, 'open'], HELP_KEY, [BACK, 'quit']]}
    >
      <Menu name="title" entries={entries} width={Math.min(width - 1, 62)} />
    </ScenicPage>
  );
}
