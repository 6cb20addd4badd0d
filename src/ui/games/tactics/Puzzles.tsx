import { Box } from 'ink';
import type { ReactNode } from 'react';
import { formatFighter } from '#engine/games/battle/fighters.js';
import { MAP_SIDE } from '#engine/games/battle/grid.js';
import { bundledPuzzles } from '#engine/games/tactics/content/puzzles.js';
import { startTactics } from '#engine/games/tactics/stronghold.js';
import { battleDetails } from '#narration/games/battle/details.js';
import { artsOf } from '#narration/games/battle/names.js';
import { numberedListOf } from '#narration/lessonsAndPuzzles.js';
import type { Records } from '#play/records/records.js';
import { CHOOSE_KEYS, DETAILS_KEY, Frame, MENU_KEYS, useBody } from '#ui/components/Frame.js';
import { List } from '#ui/components/List.js';
import { ScenicPage } from '#ui/components/ScenicPage.js';
import { SenseiNote } from '#ui/components/SenseiNote.js';
import { Column, Line, selectedIf } from '#ui/components/Text.js';
import { useRecords } from '#ui/hooks/useRecords.js';
import { useSelection } from '#ui/hooks/useSelection.js';
import { CONFIRM } from '#ui/input/actions.js';
import { useDetails, useScreenKeys } from '#ui/input/useScreenKeys.js';
import { useServices } from '#ui/services.js';
import { useTheme } from '#ui/theme/theme.js';
import { isLow, type Area } from '#ui/windowSizes.js';
import { Grid } from '../battle/grid/Grid.js';
import { boardLayout } from '../battle/layout.js';

/** The rows that the grid leaves for Sensei's note. */
function noteHeightIn(body: Area): number {
  return isLow(body) ? 5 : 7;
}

function PuzzleList({ solved, progress }: { solved: Records['puzzles']; progress?: string }): ReactNode {
  const { navigation } = useServices();
  const { glyphs } = useTheme();
  const body = useBody();
  const { title, question, items } = numberedListOf('puzzle', solved);
  const [index] = useSelection(
    items.length,
    body.height - 3,
    Math.max(
      0,
      items.findIndex(({ mark }) => !mark),
    ),
  );
  const open = (picked: number): void => navigation.go({ to: 'puzzle', number: picked + 1 });
  useScreenKeys('tactics', ({ is }) => is(CONFIRM) && open(index));

  const battle = startTactics(bundledPuzzles()[index].setup);
  useDetails(() => battleDetails(battle, false));
  const {
    cell: { width },
    side,
  } = boardLayout(body, battle);
  const cell = { width, height: Math.floor((body.height - noteHeightIn(body)) / MAP_SIDE) };
  const team = battle.team.map((ninja) => [formatFighter(ninja), ...artsOf(ninja)].join(' ')).join(', ');
  const marks = { solved: glyphs.claimed, 'solved without hints': glyphs.claimed.repeat(2) };
  const showsTopics = items.every(({ topic }) => topic.length < side - 29);
  return (
    <Frame
      title={title}
      status={[`${solved.solved.length} of ${items.length} solved`]}
      prompt={progress ?? question}
      asides={[`${marks['solved without hints']} without hints`]}
      keys={[CHOOSE_KEYS, [CONFIRM, 'start'], DETAILS_KEY, ...MENU_KEYS]}
    >
      <Box height={body.height}>
        <List
          title="Easiest first"
          header={<Line tone="dim"> # Name</Line>}
          items={items}
          index={index}
          onPick={open}
        >
          {(item, isSelected) => (
            <>
              <Column width={2} align="right" tone="dim">
                {items.indexOf(item) + 1}
              </Column>
              <Column {...selectedIf(isSelected)}> {item.title}</Column>
              {showsTopics && <Line tone="dim">{item.topic} </Line>}
              <Box width={2} marginRight={-1}>
                <Line tone="ours">{item.mark && marks[item.mark]}</Line>
              </Box>
            </>
          )}
        </List>
        <Box width={width * MAP_SIDE} flexDirection="column">
          <Grid battle={battle} cell={cell} focus={{ showsOdds: false }} />
          <SenseiNote flexGrow={1} note={`${items[index].about}\nYour team: ${team}.`} />
        </Box>
      </Box>
    </Frame>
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
