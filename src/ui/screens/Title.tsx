import { Box } from 'ink';
import { useContext, useLayoutEffect, useState, type ReactNode } from 'react';
import { GAME_IDS } from '#engine/games/list.js';
import { readChallenge } from '#engine/games/tactics/contest/content/challenge.js';
import { refusalOf } from '#engine/util/errors.js';
import { cycled } from '#engine/util/lists.js';
import { catalogue, type CatalogueEntry } from '#narration/catalogue.js';
import { MENU_GROUPS } from '#narration/narrator.js';
import { acceptChallenge } from '#play/contests.js';
import { isCharacter } from '#terminal/keyParser.js';
import { titleScene } from '../art/scenes.js';
import { Clickable } from '../components/Clickable.js';
import { CHOOSE_KEYS, HELP_KEY, useBody, WholeParts } from '../components/Frame.js';
import type { MenuEntry } from '../components/Menu.js';
import { ScenicPage } from '../components/ScenicPage.js';
import { Line, selectedIf, Text } from '../components/Text.js';
import { useLatestUnfinished } from '../hooks/useRecords.js';
import { ARROWS, BACK, CONFIRM, DOWN, ENDS, FIRST, HELP, LEFT, RIGHT, UP } from '../input/actions.js';
import { stepOf, useInputCapture, useKeys } from '../input/useKeys.js';
import { routeToMatch } from '../routes.js';
import { ActiveContext, useServices } from '../services.js';
import { useTheme } from '../theme/theme.js';
import { isNarrow } from '../windowSizes.js';
import { LESSONS_MENU } from './lessonMenu.js';

type Entry = Omit<CatalogueEntry, 'intent'> & Pick<MenuEntry, 'choose'>;

/** A challenge can be pasted here, even on a terminal that does not mark its pastes. */
function usePastedChallenge(): void {
  const { navigation, terminal, launcher, keymap } = useServices();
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
}

export function Title(): ReactNode {
  const { navigation, terminal, launcher, menuCursors } = useServices();
  const { glyphs, showArt } = useTheme();
  const body = useBody();
  const { latest, isLate } = useLatestUnfinished();
  const [hasPlayed] = useState(() => menuCursors.has(LESSONS_MENU) || launcher.storage.hasPlayed());
  usePastedChallenge();

  const all: Entry[] = [
    ...catalogue(launcher, latest).map(({ intent, ...entry }) => ({
      ...entry,
      choose: () => navigation.go(intent()),
    })),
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
  const columns = MENU_GROUPS.map((name) => all.filter(({ group }) => group === name));
  const entries = columns.flat();

  // If Continue appears late, the cursor stays on the entry that it has pushed down.
  const [wanted, setWanted] = useState(menuCursors.get('title'));
  const selected = entries.find(({ title }) => title === wanted) ?? entries[Number(isLate)];
  const select = ({ title }: Entry): void => {
    menuCursors.set('title', title);
    setWanted(title);
  };
  const open = (entry: Entry): void => {
    select(entry);
    entry.choose();
  };
  useKeys((press) => {
    const { key, is } = press;
    const column = columns[MENU_GROUPS.indexOf(selected.group)];
    const beside = cycled(columns, column, stepOf(press, [LEFT], [RIGHT]));
    if (is(LEFT, RIGHT)) select(beside[Math.min(column.indexOf(selected), beside.length - 1)]);
    // Up from the first entry stays there, since the last one quits.
    if (is(UP, DOWN))
      select(entries[Math.max(0, entries.indexOf(selected) + stepOf(press, [UP], [DOWN])) % entries.length]);
    if (is(...ENDS)) select(entries[is(FIRST) ? 0 : entries.length - 1]);
    if (is(CONFIRM)) open(selected);
    if (/^[1-9]$/.test(key)) open(entries[Number(key) - 1]);
    if (is(HELP)) navigation.push({ to: 'help', topic: 'keys' });
    // Not Esc, of which one too many is easily pressed on the way here.
    if (is(BACK) && isCharacter(key)) terminal.quit();
  });

  const welcome = (
    <>
      New here? Start with{' '}
      <Text tone="accent" bold>
        Ninja Quest
      </Text>
      , which teaches as you go.
    </>
  );
  return (
    <ScenicPage
      title={showArt ? undefined : 'ninja-tui'}
      scene={titleScene}
      prompt={hasPlayed ? 'What will you play?' : welcome}
      asides={['ninja-tui']}
      keys={[CHOOSE_KEYS, [CONFIRM, 'open'], HELP_KEY, [BACK, 'quit']]}
    >
      <Box columnGap={isNarrow(body) ? 1 : 5} marginBottom={1}>
        {columns.map((column, place) => (
          <Box key={place} flexDirection="column" flexShrink={0}>
            <Line tone="ours" bold>{`  ${MENU_GROUPS[place].toUpperCase()}`}</Line>
            {column.map((entry) => (
              <Clickable key={entry.title} onClick={() => open(entry)}>
                <Line
                  {...selectedIf(entry === selected)}
                >{`${entry === selected ? glyphs.pointer : ' '} ${entry.title}`}</Line>
              </Clickable>
            ))}
          </Box>
        ))}
      </Box>
      <WholeParts width={body.width} justifyContent="center">
        <Line>{selected.tagline}.</Line>
        {selected.duration && <Line tone="dim"> About {selected.duration.replace('min', 'minutes')}.</Line>}
      </WholeParts>
    </ScenicPage>
  );
}
