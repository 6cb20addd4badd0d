import { Box } from 'ink';
import { useState, type ReactNode } from 'react';
import { sectionName } from '#engine/games/battle/grid.js';
import type { BattleLens } from '#engine/games/battle/lens.js';
import { isForLanterns } from '#engine/games/battle/queries.js';
import type { BattleReview } from '#engine/games/battle/review.js';
import { costliestMove, isSlip, type Mistake } from '#engine/games/battle/sensei/review.js';
import { games } from '#engine/games/list.js';
import { positionsOf } from '#engine/history.js';
import type { GameTypes } from '#engine/types.js';
import { gameTitle } from '#narration/catalogue.js';
import { battleDetails } from '#narration/games/battle/details.js';
import { measureOf } from '#narration/games/battle/measure.js';
import { describeMove, ninjaName } from '#narration/games/battle/names.js';
import { costOf, mistakeSentences } from '#narration/games/battle/review.js';
import { SKILL_AND_LUCK } from '#narration/meanings.js';
import { capitalized, percent } from '#narration/words.js';
import { BACK_KEYS, CHOOSE_KEYS, Frame, useBody } from '#ui/components/Frame.js';
import { List } from '#ui/components/List.js';
import { SenseiNote } from '#ui/components/SenseiNote.js';
import { Column, selectedIf, type TextProps } from '#ui/components/Text.js';
import { ShortReview } from '#ui/gameScreen/ShortReview.js';
import { useTakeOver } from '#ui/gameScreen/useTakeOver.js';
import type { ReviewProps } from '#ui/gameScreen/view.js';
import { useSelection } from '#ui/hooks/useSelection.js';
import { TAKE_OVER, WATCH, type KeyHint } from '#ui/input/actions.js';
import { useDetails } from '#ui/input/useScreenKeys.js';
import { isLow, isNarrow } from '#ui/windowSizes.js';
import { boardLayout } from './layout.js';
import { balanceStatus, ChancePanel, Change } from './reviewParts.js';
import { StillBoard } from './StillBoard.js';

interface MovesReviewProps<T extends GameTypes, Reviewed> extends ReviewProps<GameTypes> {
  lens: BattleLens<T>;
  battles: Reviewed[];
  moreKeys?: KeyHint[];
  titleOf?(battle: Reviewed): string;
  /** The battle to open on, if not that with the costliest move. */
  opensOn?: Reviewed;
}

/** The least width at which each of a move's figures is shown. */
const WIDTH_FOR_FIGURE = [0, 34, 40];
const WIDTH_FOR_WHOLE_MOVE = 58;

/** One row of the list: a number, a move, and its skill, its luck and the chance after it. */
function MoveCells({
  width,
  cells: [turn, move, ...figures],
  look,
}: {
  width: number;
  cells: ReactNode[];
  look: TextProps;
}): ReactNode {
  return (
    <>
      <Column width={3} align="right" tone="dim">
        {turn}{' '}
      </Column>
      <Column {...look}>{move}</Column>
      {figures.map(
        (figure, place) =>
          width >= WIDTH_FOR_FIGURE[place] && (
            <Column key={place} width={6} align="right" tone={look.tone === 'dim' ? 'dim' : undefined}>
              {figure}
            </Column>
          ),
      )}
    </>
  );
}

function cellsOfMove({ battle, move }: Mistake, width: number): ReactNode[] {
  const played = move.move;
  const brief =
    played.type === 'send'
      ? `${ninjaName(battle, played.ninja)} to ${sectionName(played.section)}`
      : 'End the day';
  return [
    move.turn,
    width >= WIDTH_FOR_WHOLE_MOVE ? capitalized(describeMove(battle, played)) : brief,
    <Change by={move.skill} cast={battle} />,
    <Change by={move.luck} cast={battle} />,
    measureOf(battle).figure(move.chance),
  ];
}

function verdictOf({ battle, move }: Mistake, isCostliest: boolean): string {
  const played = capitalized(describeMove(battle, move.move));
  if (!isSlip({ battle, move }))
    return `${played} was ${move.skill === 0 ? 'as good as any move' : `within ${measureOf(battle).least} of the best`}.`;
  return `${isCostliest ? 'Costliest: ' : ''}${played} gave up ${costOf(move, battle)}. ${mistakeSentences({ battle, move })}`;
}

/** Every move of one battle, or of all a run's battles, each with the board as it stood. */
export function MovesReview<T extends GameTypes, Reviewed extends BattleReview>(
  props: MovesReviewProps<T, Reviewed>,
): ReactNode {
  const { save, review, lens, battles, moreKeys = [], titleOf, opensOn } = props;
  const body = useBody();
  const [positions] = useState(() => positionsOf(games[save.game], save));
  const entries = battles.flatMap((battle) => battle.moves.map((move) => ({ battle, move })));
  const worst = entries.findIndex(({ move }) => move === costliestMove(battles)?.move);
  const slip = opensOn && (costliestMove([opensOn])?.move ?? opensOn.moves.at(0));
  const first = slip ? entries.findIndex(({ move }) => move === slip) : worst;
  const [index, select] = useSelection(entries.length, 5, Math.max(0, first));
  const selected = entries.at(index);
  useTakeOver(save, selected?.move.number);

  const board = selected && lens.battle(positions[selected.move.number - 1]);
  useDetails(() => board && battleDetails(board, true));
  if (!selected || !board) return <ShortReview save={save} review={review} />;

  const { battle, move } = selected;
  const { side } = boardLayout(body, board);
  const note = (
    <SenseiNote
      minHeight={isLow(body) ? 0 : 7}
      flexGrow={isLow(body) ? 1 : 0}
      note={verdictOf(selected, index === worst)}
    />
  );
  return (
    <Frame
      title="Review"
      subtitle={titleOf?.(battle) ?? gameTitle(save)}
      status={[
        !isNarrow(body) && !battle.isComputers && `accuracy ${percent(battle.accuracy)}`,
        ...balanceStatus(battle),
      ]}
      prompt={SKILL_AND_LUCK}
      keys={[
        [TAKE_OVER, `take over at move ${move.turn}`],
        ...moreKeys,
        CHOOSE_KEYS,
        [WATCH, 'replay'],
        ...BACK_KEYS,
      ]}
    >
      <Box flexShrink={0} height={isLow(body) ? undefined : body.height}>
        <StillBoard battle={board} focus={{ ...(move.move.type === 'send' && move.move), showsOdds: true }} />
        <Box width={side} flexDirection="column">
          {!isLow(body) && (
            <ChancePanel height={Math.floor(body.height * 0.3)} battle={battle} marked={move.turn} />
          )}
          <List
            title="Moves"
            header={
              <MoveCells
                width={side}
                look={{ tone: 'dim' }}
                cells={['#', 'Move', 'Skill', 'Luck', isForLanterns(battle) ? 'Cost' : 'Win']}
              />
            }
            items={entries}
            index={index}
            headingOf={(entry) => titleOf?.(entry.battle)}
            onPick={select}
          >
            {(entry, isSelected) => (
              <MoveCells width={side} look={selectedIf(isSelected)} cells={cellsOfMove(entry, side)} />
            )}
          </List>
          {!isLow(body) && note}
        </Box>
      </Box>
      {isLow(body) && note}
    </Frame>
  );
}
