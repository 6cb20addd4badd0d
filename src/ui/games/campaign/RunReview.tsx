import { useState, type ReactNode } from 'react';
import { CASTLE_BATTLE } from '#engine/games/campaign/lens.js';
import type { CastleReview } from '#engine/games/campaign/review.js';
import type { CampaignTypes } from '#engine/games/campaign/types.js';
import { maxBy } from '#engine/util/lists.js';
import { castleTitle, roadReviewSentence, roadVerdicts } from '#narration/games/campaign/summary.js';
import { withSign } from '#narration/words.js';
import { BACK_KEYS, CHOOSE_KEYS, Frame, useBody } from '#ui/components/Frame.js';
import { List } from '#ui/components/List.js';
import { SenseiNote } from '#ui/components/SenseiNote.js';
import { Column, Line, selectedIf } from '#ui/components/Text.js';
import { useTakeOver } from '#ui/gameScreen/useTakeOver.js';
import type { ReviewProps } from '#ui/gameScreen/view.js';
import { useSelection } from '#ui/hooks/useSelection.js';
import { NEXT, PREVIOUS, TAKE_OVER, type KeyHint } from '#ui/input/actions.js';
import { useKeys } from '#ui/input/useKeys.js';
import { toneOfChange } from '#ui/theme/tones.js';
import { MovesReview } from '../battle/MovesReview.js';

const OTHER_PAGE = { road: 'battles', battles: 'road' } as const;

function RoadChoices({ save, review, turn }: ReviewProps<CampaignTypes> & { turn: KeyHint }): ReactNode {
  const { height } = useBody();
  const [verdicts] = useState(() => roadVerdicts(save, review.road));
  const noteHeight = 5;
  const [index, select] = useSelection(
    verdicts.length,
    height - noteHeight - 3,
    verdicts.indexOf(maxBy(verdicts, ({ cost }) => cost)),
  );
  const selected = verdicts[index];
  useTakeOver(save, selected.number);
  return (
    <Frame
      title="Review"
      subtitle="the road, in estimates"
      prompt="Take over at this choice, as practice?"
      keys={[[TAKE_OVER, 'take over'], turn, CHOOSE_KEYS, ...BACK_KEYS]}
    >
      <List
        title="Choices"
        header={
          <>
            <Column tone="dim"> Choice</Column>
            <Line tone="dim">Estimated cost, in lanterns</Line>
          </>
        }
        items={verdicts}
        index={index}
        headingOf={({ heading }) => heading}
        onPick={select}
      >
        {({ played, cost, lanterns }, isSelected) => {
          const loss = Math.round(cost * 100);
          return (
            <>
              <Column {...selectedIf(isSelected)}> {played}</Column>
              <Column width={6} align="right" tone={toneOfChange(-loss)}>
                {loss === 0 ? '0' : withSign(-lanterns, 2)}
              </Column>
            </>
          );
        }}
      </List>
      <SenseiNote height={noteHeight} note={roadReviewSentence(selected)} />
    </Frame>
  );
}

/** What lost a run: the castle that put out the most lanterns, and of several the last. Nothing, unless it was lost. */
function costliestCastle(battles: CastleReview[]): CastleReview | undefined {
  const last = battles.at(-1);
  const isLost = last && (last.lost === undefined ? last.result === 0 : last.lost === last.lanterns);
  return isLost ? maxBy(battles.toReversed(), ({ lost = 0 }) => lost) : undefined;
}

/** A run's battles, and on a second page its choices on the road. */
export function RunReview({ save, review }: ReviewProps<CampaignTypes>): ReactNode {
  const hasRoad = review.road.length > 0;
  const [page, setPage] = useState<keyof typeof OTHER_PAGE>(
    hasRoad && review.battles.length === 0 ? 'road' : 'battles',
  );
  useKeys(({ is }) => is(NEXT, PREVIOUS) && setPage(OTHER_PAGE[page]), hasRoad);
  const turn: KeyHint = [NEXT, OTHER_PAGE[page]];
  if (page === 'road') return <RoadChoices save={save} review={review} turn={turn} />;
  return (
    <MovesReview
      save={save}
      review={review}
      lens={CASTLE_BATTLE}
      battles={review.battles}
      titleOf={castleTitle}
      opensOn={costliestCastle(review.battles)}
      moreKeys={hasRoad ? [turn] : []}
    />
  );
}
