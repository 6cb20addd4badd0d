import type { ReactNode } from 'react';
import { range } from '#engine/util/lists.js';
import { gameTitle } from '#narration/catalogue.js';
import { recordDate, recordResult, recordTags } from '#narration/records.js';
import type { GameRecord } from '#play/records/gameRecord.js';
import { useBody } from '#ui/components/Frame.js';
import { Column, selectedIf } from '#ui/components/Text.js';
import { fullest } from '#ui/text/fitting.js';
import type { Tone } from '#ui/theme/palettes.js';
import { isNarrow, type Area } from '#ui/windowSizes.js';

const OUTCOME_TONES = { won: 'ours', lost: 'theirs', finished: 'text' } as const;

/** The columns that every window has, with the list's borders. */
const FIXED_WIDTH = 47;

/** The subject is shown from 80 columns on, and takes half of what lies beyond 60. */
function subjectWidth(body: Area): number {
  return isNarrow(body) ? 0 : Math.max(20, Math.floor((body.width - 60) / 2));
}

function toneOf({ outcome, contestant }: GameRecord): Tone {
  return outcome ? OUTCOME_TONES[contestant ? 'finished' : outcome] : 'accent';
}

/** One row of the list of games, or without a record, its header. */
export function GameCells({ record, isSelected }: { record?: GameRecord; isSelected?: boolean }): ReactNode {
  const body = useBody();
  // The line under the list has them all.
  const tags = record ? recordTags(record) : [];
  const fewerTags = range(tags.length + 1).map((dropped) => tags.slice(0, tags.length - dropped).join(', '));
  return (
    <>
      <Column width={11} tone="dim">
        {record ? recordDate(record) : 'Date'}
      </Column>
      <Column width={17} {...selectedIf(isSelected, record ? undefined : 'dim')}>
        {record ? gameTitle(record) : 'Game'}
      </Column>
      {!isNarrow(body) && (
        <Column width={subjectWidth(body)} tone="dim">
          {record?.subject}
        </Column>
      )}
      <Column width={10} tone={record ? toneOf(record) : 'dim'}>
        {record ? recordResult(record) : 'Result'}
      </Column>
      <Column width={5} align="right" tone="dim">
        {record?.moves ?? 'Moves'}
      </Column>
      <Column tone="dim"> {fullest(body.width - FIXED_WIDTH - subjectWidth(body) - 2, ...fewerTags)}</Column>
    </>
  );
}
