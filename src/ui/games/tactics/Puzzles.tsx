import { Box } from 'ink';
import type { ReactNode } from 'react';
import { formatFighter } from '#engine/games/battle/fighters.js';
import { MAP_SIDE } from '#engine/games/battle/grid.js';
import { bundledPuzzles } from '#engine/games/tactics/content/puzzles.js';
import { startTactics } from '#engine/games/tactics/stronghold.js';
import { battleDetails } from '#narration/games/battle/details.js';
import { artsOf } from '#narration/games/battle/names.js';
import { numberedListOf, type NumberedItem } from '#narration/lessonsAndPuzzles.js';
import type { Records } from '#play/records/records.js';
import { CHOOSE_KEYS, DETAILS_KEY, MENU_KEYS, useBody } from '#ui/components/Frame.js';
import { ScenicPage } from '#ui/components/ScenicPage.js';
import { useRecords } from '#ui/hooks/useRecords.js';
import { useSelection } from '#ui/hooks/useSelection.js';
import { CONFIRM } from '#ui/input/actions.js';
import { useDetails, useScreenKeys } from '#ui/input/useScreenKeys.js';
import { List } from '#ui/rows/List.js';
import { column, dim, DIM, GAP, rightColumn, SELECTED, type Row } from '#ui/rows/row.js';
import { RowFrame } from '#ui/rows/RowFrame.js';
import { SenseiNote } from '#ui/rows/SenseiNote.js';
import { useServices } from '#ui/services.js';
import { useTheme } from '#ui/theme/theme.js';
import { isLow } from '#ui/windowSizes.js';
import { Grid } from '../battle/Grid.js';
import { cellWidthFor } from '../battle/layout.js';

/** Under a narrow grid the note wraps more, so it gets more rows if the window has them. */
const NOTE_HEIGHT = { usual: 5, narrow: 9 };
const NARROW_GRID = 50;
const WIDEST_CELL = 30;

function PuzzleList({ solved, progress }: { solved: Records['puzzles']; progress?: string }): ReactNode {
  const { navigation } = useServices();
  const { glyphs } = useTheme();
  const { width, height } = useBody();
  const { title, question, items } = numberedListOf('puzzle', solved);
  const [index] = useSelection(
    items.length,
    height - 3,
    Math.max(
      0,
      items.findIndex(({ mark }) => !mark),
    ),
  );
  const open = (picked: number): void => navigation.go({ to: 'puzzle', number: picked + 1 });
  useScreenKeys('tactics', ({ is }) => is(CONFIRM) && open(index));

  const battle = startTactics(bundledPuzzles()[index].setup);
  useDetails(() => battleDetails(battle, false));
  const gridWidth = Math.min(WIDEST_CELL, cellWidthFor(width, battle)) * MAP_SIDE;

  const leastNote = gridWidth < NARROW_GRID && !isLow({ height }) ? NOTE_HEIGHT.narrow : NOTE_HEIGHT.usual;
  const cell = { width: gridWidth / MAP_SIDE, height: Math.floor((height - leastNote) / MAP_SIDE) };
  const noteHeight = height - cell.height * MAP_SIDE;
  const team = battle.team.map((ninja) => [formatFighter(ninja), ...artsOf(ninja)].join(' ')).join(', ');

  const listWidth = width - gridWidth;
  const marks = { solved: glyphs.claimed, 'solved without hints': glyphs.claimed.repeat(2) };
  const rowOf = (item: NumberedItem, isSelected: boolean): Row => [
    rightColumn(items.indexOf(item) + 1, 2, DIM),
    column(` ${item.title}`, 20, isSelected ? SELECTED : {}),
    column(item.mark ? marks[item.mark] : '', 2, { tone: 'ours' }),
    items.every(({ topic }) => topic.length < listWidth - 27) && dim(` ${item.topic}`),
  ];
  return (
    <RowFrame
      title={title}
      status={[`${solved.solved.length} of ${items.length} solved`]}
      prompt={progress ?? [question, GAP, dim(`${marks['solved without hints']} without hints `)]}
      keys={[CHOOSE_KEYS, [CONFIRM, 'start'], DETAILS_KEY, ...MENU_KEYS]}
    >
      <Box>
        <List
          width={listWidth}
          height={height}
          title="Easiest first"
          header={dim(' # Name')}
          items={items}
          index={index}
          rowOf={rowOf}
          onPick={open}
        />
        <Box flexDirection="column">
          <Grid battle={battle} cell={cell} focus={{ showsOdds: false }} />
          <SenseiNote
            width={gridWidth}
            height={noteHeight}
            note={`${items[index].about}\nYour team: ${team}.`}
          />
        </Box>
      </Box>
    </RowFrame>
  );
}

export function Puzzles(): ReactNode {
  const { records, progress } = useRecords();
  return records ? (
    <PuzzleList solved={records.puzzles} progress={progress} />
  ) : (
    <ScenicPage title="Puzzles" prompt="" keys={MENU_KEYS} />
  );
}
