import { gameTitle } from '#narration/catalogue.js';
import { recordDate, recordResult, recordTags } from '#narration/records.js';
import type { GameRecord } from '#play/records/gameRecord.js';
import { displayWidth } from '#terminal/width.js';
import { column, dim, DIM, GAP, rightColumn, SELECTED, type Row } from '#ui/text/row.js';
import type { Look } from '#ui/theme/theme.js';

const OUTCOME_TONES = { won: 'ours', lost: 'theirs', finished: 'text', unfinished: 'accent' } as const;
const HEADINGS = ['Date', 'Game', '', 'Result', 'Moves', ''];

/** All the columns but the subject and the tags, with the list's borders. */
const FIXED_WIDTH = 49;
/** The subject is shown from this width on, and then takes half of all that lies beyond `sharesBeyond`. */
const SUBJECT = { from: 76, least: 20, sharesBeyond: 60 };

function subjectWidth(width: number): number {
  return width >= SUBJECT.from ? Math.max(SUBJECT.least, Math.floor((width - SUBJECT.sharesBeyond) / 2)) : 0;
}

function cells(
  width: number,
  [date, title, subject, outcome, moves, tags]: string[],
  looks: Look[] = [DIM, DIM],
): Row {
  return [
    column(date, 11, DIM),
    column(title, 17, looks[0]),
    subjectWidth(width) > 0 && [column(subject, subjectWidth(width), DIM), ' '],
    column(outcome, 10, looks[1]),
    rightColumn(moves, 5, DIM),
    dim(`  ${tags}`),
    GAP,
  ];
}

export function headerRow(width: number): Row {
  return cells(width, HEADINGS);
}

export function recordRow(record: GameRecord, isSelected: boolean, width: number): Row {
  const outcome = record.contestant && record.outcome ? 'finished' : (record.outcome ?? 'unfinished');
  // The line under the list has them all.
  const tags = recordTags(record);
  const texts = [
    recordDate(record),
    gameTitle(record),
    record.subject,
    recordResult(record),
    String(record.moves),
    tags
      .map((_, dropped) => tags.slice(0, tags.length - dropped).join(', '))
      .find((text) => displayWidth(text) <= width - FIXED_WIDTH - subjectWidth(width)) ?? '',
  ];
  return cells(width, texts, [isSelected ? SELECTED : {}, { tone: OUTCOME_TONES[outcome] }]);
}
