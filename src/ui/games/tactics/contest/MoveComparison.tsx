import { Box } from 'ink';
import { useCallback, useState, type ReactNode } from 'react';
import { isMistake } from '#engine/advice.js';
import { MAP_SIDE } from '#engine/games/battle/grid.js';
import type { BattleMove } from '#engine/games/battle/model.js';
import { unclaimedSections } from '#engine/games/battle/queries.js';
import type { MoveReview } from '#engine/games/battle/review.js';
import { partingOf } from '#engine/games/tactics/contest/entries.js';
import type { BoardReview, Standing } from '#engine/games/tactics/contest/standings.js';
import { clamp, range } from '#engine/util/lists.js';
import { battleDetails } from '#narration/games/battle/details.js';
import { describeMove } from '#narration/games/battle/names.js';
import { battleReason } from '#narration/games/battle/reason.js';
import { briefMove, verdictOnMove } from '#narration/games/tactics/contest/moves.js';
import { entrantMarks } from '#narration/games/tactics/contest/places.js';
import { defeatScene, victoryScene } from '#ui/art/scenes.js';
import { HELP_KEY, useBody } from '#ui/components/Frame.js';
import type { Focus } from '#ui/games/battle/focus.js';
import { boardLayout } from '#ui/games/battle/layout.js';
import type { OthersOnBoard } from '#ui/games/battle/othersOnBoard.js';
import { ReviewedBoard } from '#ui/games/battle/ReviewedBoard.js';
import { useAsync } from '#ui/hooks/useAsync.js';
import { useSelection } from '#ui/hooks/useSelection.js';
import { BACK, DETAILS, DOWN, LEFT, RIGHT, UP } from '#ui/input/actions.js';
import { stepOf, useKeys } from '#ui/input/useKeys.js';
import { useDetails } from '#ui/input/useScreenKeys.js';
import { List, listHeightFor } from '#ui/rows/List.js';
import { Backdrop } from '#ui/rows/Picture.js';
import { column, DIM, GAP, joined, SELECTED, strong, tint, type Row } from '#ui/rows/row.js';
import { RowFrame } from '#ui/rows/RowFrame.js';
import { SenseiNote } from '#ui/rows/SenseiNote.js';
import { useServices } from '#ui/services.js';
import { useTheme, type Look } from '#ui/theme/theme.js';
import { isLow } from '#ui/windowSizes.js';

const MOVE_WIDTH = 10;
const NAMES_WIDTH = 22;
const LEAST_LIST = 5;
const LEAST_NOTE = 9;
/** In a tall window, what Sensei's note does not need goes to a picture of how the chosen battle ended. */
const NOTE_HEIGHT = 14;
const LEAST_SCENE_HEIGHT = 8;

/** Where the chosen player sent a ninja, and where Sensei would have. */
function labelsOn({ name, review }: Standing, turn: number): OthersOnBoard['labels'] {
  const { move, best } = review.moves.at(turn) ?? {};
  const [own, senseis] = [move, best].map((each) => (each?.type === 'send' ? each.section : undefined));
  if (own !== undefined && own === senseis) return { [own]: ['as Sensei'] };
  return {
    ...(own !== undefined && { [own]: [name] }),
    ...(senseis !== undefined && { [senseis]: ['Sensei'] }),
  };
}

function moveCell(review: BoardReview, move: BattleMove | undefined, look: Look): Row {
  return column(move ? briefMove(review, move) : '', MOVE_WIDTH - 1, look);
}

interface ComparisonProps {
  standings: Standing[];
  /** Whose moves to open on. */
  viewer?: string;
}

/** Everyone's moves beside Sensei's, one at a time, opening where the plans parted. */
export function MoveComparison({ standings, viewer }: ComparisonProps): ReactNode {
  const body = useBody();
  const { showArt } = useTheme();
  const { runner } = useServices().launcher;
  const parting = partingOf(standings);
  const last = Math.max(1, ...standings.map(({ review }) => review.moves.length)) - 1;
  const [turn, setTurn] = useState(parting ?? 0);
  const [index, select] = useSelection(
    standings.length,
    5,
    Math.max(
      0,
      standings.findIndex(({ name }) => name === viewer),
    ),
  );
  useKeys((press) => setTurn(clamp(turn + stepOf(press, [LEFT], [RIGHT]), 0, last)));

  const selected = standings[index];
  const { review } = selected;
  const move = review.moves.at(turn);
  const board = review.boards[Math.min(turn, review.moves.length)];
  useDetails(() => battleDetails(board, true));
  const advice = useAsync(
    useCallback((signal: AbortSignal) => runner.run('adviseCastle', board, signal), [runner, board]),
  );
  const reason =
    advice &&
    move &&
    `Sensei: ${describeMove(board, advice.choices[0].move)}. ${battleReason(board, advice)}`;
  const marks = entrantMarks(selected);
  const note = [verdictOnMove(selected, turn), reason, marks.length > 0 && `(${marks.join(', ')})`]
    .filter(Boolean)
    .join('\n');

  const { cell, team, duel } = boardLayout(body, board);
  const isLowWindow = isLow(body);
  const gridHeight = cell.height * MAP_SIDE;
  const listHeight = isLowWindow
    ? gridHeight
    : clamp(listHeightFor(standings.length), LEAST_LIST, body.height - LEAST_NOTE);
  const spare = body.height - listHeight - NOTE_HEIGHT;
  const sceneHeight = showArt && !isLowWindow && spare >= LEAST_SCENE_HEIGHT ? spare : 0;
  const focus: Focus = {
    ...(move?.move.type === 'send' ? move.move : { section: unclaimedSections(board).at(0) ?? 0 }),
    showsOdds: true,
  };
  // A wide list shows the moves on either side too.
  const turns = range(clamp(Math.floor((duel.width - NAMES_WIDTH) / MOVE_WIDTH), 1, last + 1));
  const from = clamp(turn - Math.floor(turns.length / 2), 0, last + 1 - turns.length);
  const cells = (
    { review: own }: Standing,
    pick: (move: MoveReview) => BattleMove,
    look: (move?: MoveReview) => Look,
  ): Row =>
    joined(
      turns.map((offset) => {
        const made = own.moves.at(from + offset);
        return moveCell(own, made && pick(made), from + offset === turn ? look(made) : DIM);
      }),
      ' ',
    );
  const rowOf = (standing: Standing, isSelected: boolean): Row => [
    column(standing.place, standings.length > 9 ? 3 : 2, DIM),
    {
      ...(isSelected && SELECTED),
      text: standing.name + (standing.isSecondGo || standing.hints > 0 ? '*' : ''),
    },
    GAP,

    cells(
      standing,
      (made) => made.move,
      (made) => ({ tone: made && isMistake(made) ? 'theirs' : 'text' }),
    ),
  ];
  const sensei = (
    <SenseiNote
      width={isLowWindow ? body.width : duel.width}
      height={body.height - listHeight - sceneHeight}
      note={note}
    />
  );

  return (
    <RowFrame
      title="The moves"
      subtitle={board.map.name}
      status={[tint('accent', `move ${turn + 1} of ${last + 1}`)]}
      prompt="Who went where, move by move. A slip is in red."
      keys={[[[LEFT, RIGHT], 'move'], [[UP, DOWN], 'player'], [DETAILS, 'info'], HELP_KEY, [BACK, 'podium']]}
    >
      <Box>
        <ReviewedBoard
          battle={board}
          cell={cell}
          focus={focus}
          labels={labelsOn(selected, turn)}
          team={isLowWindow ? undefined : team}
        />
        <Box flexDirection="column">
          <Backdrop
            scene={selected.isWon ? victoryScene : defeatScene}
            width={duel.width}
            height={sceneHeight}
          />
          <List
            width={duel.width}
            height={listHeight}
            title={turn === parting ? 'The plans part here' : 'Places'}
            header={[
              strong('accent', "  Sensei's move"),
              GAP,
              cells(
                selected,
                (made) => made.best,
                () => ({ tone: 'accent' }),
              ),
            ]}
            items={standings}
            index={index}
            rowOf={rowOf}
            onPick={select}
          />
          {!isLowWindow && sensei}
        </Box>
      </Box>
      {isLowWindow && sensei}
    </RowFrame>
  );
}
