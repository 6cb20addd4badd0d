import { Box } from 'ink';
import { useContext, useLayoutEffect, useState, type ReactNode } from 'react';
import { GAME_IDS } from '#engine/games/list.js';
import { readChallenge } from '#engine/games/tactics/contest/content/challenge.js';
import { refusalOf } from '#engine/util/errors.js';
import { clamp, sum } from '#engine/util/lists.js';
import { catalogue, type CatalogueEntry } from '#narration/catalogue.js';
import { MENU_GROUPS } from '#narration/narrator.js';
import { acceptChallenge } from '#play/contests.js';
import { isCharacter } from '#terminal/keyParser.js';
import { titleScene } from '../art/scenes.js';
import { CHOOSE_KEYS, HELP_KEY, useBody } from '../components/Frame.js';
import { Menu, type MenuEntry } from '../components/Menu.js';
import { Rows } from '../components/Rows.js';
import { ScenicPage } from '../components/ScenicPage.js';
import { useLatestUnfinished } from '../hooks/useRecords.js';
import { ARROWS, BACK, CONFIRM, HELP } from '../input/actions.js';
import { useInputCapture, useKeys } from '../input/useKeys.js';
import { routeToMatch } from '../routes.js';
import { ActiveContext, MIN_SIZE, useServices } from '../services.js';
import { centered, column, dim, GAP, joined, strong } from '../text/row.js';
import { useTheme } from '../theme/theme.js';
import { LESSONS_MENU } from './lessonMenu.js';

type Entry = Omit<CatalogueEntry, 'intent'> & Pick<MenuEntry, 'choose'>;

export function Title(): ReactNode {
  const { navigation, terminal, launcher, menuCursors, keymap } = useServices();
  const body = useBody();
  const { latest, isLate } = useLatestUnfinished();
  const listed = catalogue(launcher, latest);

  const [hasPlayed] = useState(() => menuCursors.has(LESSONS_MENU) || launcher.storage.hasPlayed());
  const [index, setIndex] = useState(0);

  useKeys(({ key, is }) => {
    if (is(HELP)) navigation.push({ to: 'help', topic: 'keys' });
    // Not Esc, of which one too many is easily pressed on the way here.
    if (is(BACK) && isCharacter(key)) terminal.quit();
  });

  const isActive = useContext(ActiveContext);
  useLayoutEffect(() => {
    const letters = [...ARROWS, CONFIRM, HELP, BACK].flatMap((action) => keymap.lettersOf(action));
    const isLoneKey = (text: string): boolean => letters.includes(text) || /^[\d\r\n]$/.test(text);
    return isActive ? terminal.queue.expectPastes(isLoneKey) : undefined;
  }, [isActive, terminal, keymap]);
  useInputCapture((input) => {
    if (!('paste' in input)) return false;
    const refusal = refusalOf(() => readChallenge(input.paste));
    if (refusal) launcher.notices.show(refusal);
    else navigation.go(routeToMatch(acceptChallenge(launcher, input.paste)));
    return true;
  });

  const all: Entry[] = [
    ...listed.map(({ intent, ...entry }) => ({ ...entry, choose: () => navigation.go(intent()) })),
    {
      title: 'How to play',
      tagline: 'The rules and the keys',
      group: 'Start here',
      choose: () => navigation.push({ to: 'help', topic: GAME_IDS[0] }),
    },
    {
      title: 'Settings',
      tagline: 'Theme, speed, keys and more',
      group: 'Yours',
      choose: () => navigation.push({ to: 'settings' }),
    },
    { title: 'Quit', tagline: 'Every game is saved already', group: 'Yours', choose: () => terminal.quit() },
  ];
  const groups = MENU_GROUPS.map((name) => all.filter(({ group }) => group === name)).filter(
    (group) => group.length > 0,
  );
  const widths = groups.map(
    (group) => 2 + Math.max(...group.flatMap(({ title, group: name }) => [title.length, name.length])),
  );
  const gap = clamp(Math.floor((body.width - sum(widths)) / groups.length), 1, 6);
  const entries = groups.flatMap((group, place) =>
    group.map((entry, row) => ({
      ...entry,
      label: entry.title,
      at: { column: sum(widths.slice(0, place)) + gap * place, row },
    })),
  );
  const width = sum(widths) + gap * (groups.length - 1);
  const height = Math.max(...groups.map((group) => group.length));
  const headings = groups.map(([{ group }], place) =>
    column(`  ${group.toUpperCase()}`, widths[place], { tone: 'ours', bold: true }),
  );

  const { tagline, duration } = entries[index];
  const question = hasPlayed
    ? 'What will you play?'
    : ['New here? Start with ', strong('accent', 'Ninja Quest'), ', which teaches as you go.'];
  return (
    <ScenicPage
      title={useTheme().showArt ? undefined : 'ninja-tui'}
      scene={titleScene}
      contentHeight={height + 4}
      prompt={[question, GAP, body.width > MIN_SIZE.columns + 4 && dim('ninja-tui ')]}
      keys={[CHOOSE_KEYS, [CONFIRM, 'open'], HELP_KEY, [BACK, 'quit']]}
    >
      <Rows width={width} rows={[joined(headings, ' '.repeat(gap))]} />
      <Box width={width} height={height + 1}>
        <Menu
          key={entries.length}
          // If Continue appears late, the cursor stays on the entry that it has pushed down.
          initialIndex={isLate ? 1 : 0}
          name="title"
          entries={entries}
          width={width}
          onHighlight={setIndex}
        />
      </Box>
      <Rows
        width={body.width}
        rows={[
          centered([
            `${tagline}.`,
            duration &&
              body.width > MIN_SIZE.columns + 10 &&
              dim(` About ${duration.replace('min', 'minutes')}.`),
          ]),
        ]}
      />
    </ScenicPage>
  );
}
