import { Box } from 'ink';
import { useCallback, useState, type ReactNode } from 'react';
import { isMistake } from '#engine/advice.js';
import { partingOf } from '#engine/games/tactics/contest/entries.js';
import type { Standing } from '#engine/games/tactics/contest/standings.js';
import { clamp, range } from '#engine/util/lists.js';
import { battleDetails } from '#narration/games/battle/details.js';
import { describeMove } from '#narration/games/battle/names.js';
import { battleReason } from '#narration/games/battle/reason.js';
import { briefMove, verdictOnMove } from '#narration/games/tactics/contest/moves.js';
import { entrantMarks } from '#narration/games/tactics/contest/places.js';
import { defeatScene, victoryScene } from '#ui/art/scenes.js';
import { Frame, HELP_KEY, useBody } from '#ui/components/Frame.js';
import { List, listHeightFor } from '#ui/components/List.js';
import { Backdrop } from '#ui/components/Picture.js';
import { SenseiNote } from '#ui/components/SenseiNote.js';
import { Column, selectedIf, Text } from '#ui/components/Text.js';
import { boardLayout } from '#ui/games/battle/layout.js';
import type { OthersOnBoard } from '#ui/games/battle/othersOnBoard.js';
import { StillBoard } from '#ui/games/battle/StillBoard.js';
import { useAsync } from '#ui/hooks/useAsync.js';
import { useSelection } from '#ui/hooks/useSelection.js';
import { BACK, DETAILS, DOWN, LEFT, RIGHT, UP } from '#ui/input/actions.js';
import { stepOf, useKeys } from '#ui/input/useKeys.js';
import { useDetails } from '#ui/input/useScreenKeys.js';
import { useServices } from '#ui/services.js';
import { isLow, isTall } from '#ui/windowSizes.js';

const MOVE_WIDTH = 10;
const NAMES_WIDTH = 22;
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

interface ComparisonProps {
  standings: Standing[];
  /** Whose moves to open on. */
  viewer?: string;
}

/** Everyone's moves beside Sensei's, one at a time, opening where the plans parted. */
export function MoveComparison({ standings, viewer }: ComparisonProps): ReactNode {
  const body = useBody();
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

  const { side } = boardLayout(body, board);
  // A wide list shows the moves on either side too.
  const count = clamp(Math.floor((side - NAMES_WIDTH) / MOVE_WIDTH), 1, last + 1);
  const from = clamp(turn - Math.floor(count / 2), 0, last + 1 - count);
  const cells = ({ review: own }: Standing, which: 'move' | 'best'): ReactNode =>
    range(count).map((offset) => {
      const made = own.moves.at(from + offset);
      const toneNow = made && isMistake(made) ? 'theirs' : 'text';
      const tone = which === 'best' ? 'accent' : toneNow;
      return (
        <Column key={offset} width={MOVE_WIDTH} tone={from + offset === turn ? tone : 'dim'}>
          {' '}
          {made && briefMove(own, made[which])}
        </Column>
      );
    });
  const sensei = <SenseiNote flexGrow={1} flexBasis={0} note={note} />;

  return (
    <Frame
      title="The moves"
      subtitle={board.map.name}
      status={[
        <Text tone="accent">
          move {turn + 1} of {last + 1}
        </Text>,
      ]}
      prompt="Who went where, move by move. A slip is in red."
      keys={[[[LEFT, RIGHT], 'move'], [[UP, DOWN], 'player'], [DETAILS, 'info'], HELP_KEY, [BACK, 'podium']]}
    >
      <Box flexShrink={0} height={isLow(body) ? undefined : body.height}>
        <StillBoard
          battle={board}
          focus={{ ...(move?.move.type === 'send' && move.move), showsOdds: true }}
          labels={labelsOn(selected, turn)}
        />
        <Box width={side} flexDirection="column">
          {isTall(body) && <Backdrop scene={selected.isWon ? victoryScene : defeatScene} />}
          <List
            height={
              isLow(body) ? undefined : Math.min(listHeightFor(standings.length), Math.floor(body.height / 2))
            }
            title={turn === parting ? 'The plans part here' : 'Places'}
            header={
              <>
                <Column tone="accent" bold>
                  {side > 30 ? "   Sensei's move" : '   Sensei'}
                </Column>
                {cells(selected, 'best')}
              </>
            }
            items={standings}
            index={index}
            onPick={select}
          >
            {(standing, isSelected) => (
              <>
                <Column width={3} tone="dim">
                  {standing.place}
                </Column>
                <Column {...selectedIf(isSelected)}>
                  {standing.name}
                  {(standing.isSecondGo || standing.hints > 0) && '*'}
                </Column>
                {cells(standing, 'move')}
              </>
            )}
          </List>
          {!isLow(body) && sensei}
        </Box>
      </Box>
      {isLow(body) && sensei}
    </Frame>
  );
}
