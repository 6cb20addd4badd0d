import type { ReactNode } from 'react';
import { isStanding } from '#engine/games/battle/fighter.js';
import { TEAM_SIZE } from '#engine/games/battle/model.js';
import { clamp } from '#engine/util/lists.js';
import { nameOf } from '#narration/games/battle/names.js';
import { shorten } from '#terminal/width.js';
import { Clickable } from '#ui/components/Clickable.js';
import { fullestFit, rowWidth } from '#ui/rows/layOut.js';
import { column, DIM, dim, GAP, strong, type Row } from '#ui/rows/row.js';
import { Rows } from '#ui/rows/Rows.js';
import { useTheme } from '#ui/theme/theme.js';
import { artsRow, nameLook, scoreBars, type TeamMember, type TeamProps } from './teamParts.js';

/** The pointer, her number and her name. */
const NAME_WIDTH = 8;
const STATUS_WIDTH = 7;
const LEAST_FOR_MARGIN = 30;
/** What a pair of bars needs, with their figures and headings. */
const LEAST_FOR_BARS = 21;

function scoresRow({ ninja }: TeamMember): Row {
  const scores = column(
    ` ${String(ninja.performance).padStart(2)}/${Math.max(0, ninja.ability)}`,
    6,
    isStanding(ninja) ? {} : DIM,
  );
  return [scores, ' '];
}

export function TeamTable({
  width,
  height,
  members,
  chosen,
  statusTitle = '',
  onPick,
}: TeamProps): ReactNode {
  const { glyphs } = useTheme();
  const hasHeader = height > TEAM_SIZE;
  const ownerWidth = members.some(({ owner }) => owner) ? clamp(Math.floor(width / 8), 4, 8) : 0;
  const edge = width >= LEAST_FOR_MARGIN && ' ';
  const room = width - NAME_WIDTH - ownerWidth - rowWidth(edge);
  const roomForBars = room - Math.max(STATUS_WIDTH, ...members.map(({ status }) => rowWidth(status)));
  // Arts matter more than bars, and take their place.
  const hasBars = hasHeader && !members.some(({ ninja }) => ninja.arts) && roomForBars >= LEAST_FOR_BARS;
  const barWidth = Math.floor((roomForBars - 9) / 2);

  const scoresHeading = hasBars
    ? [column('', NAME_WIDTH - 1), column('Performance', barWidth + 7, DIM), dim('Ability')]
    : dim('   Performance/ability');
  const statusHeading = fullestFit(
    width - rowWidth([scoresHeading, ' ', edge]) - ownerWidth,
    dim(statusTitle),
    dim(statusTitle.split(' ')[0]),
    false,
  );
  const rows = members.map((member): Row => {
    const { ninja, status, owner } = member;
    const scores = scoresRow(member);
    return [
      strong('accent', ninja.id === chosen ? glyphs.pointer : ' '),
      column(`${ninja.id} ${nameOf(ninja)}`, NAME_WIDTH - 1, nameLook(member, chosen)),
      hasBars
        ? scoreBars(members, member, barWidth, glyphs)
        : [scores, artsRow(ninja, room - rowWidth([scores, status && ' ', status]))],
      GAP,
      status,
      owner && { ...owner, text: shorten(` ${owner.text}`, ownerWidth, ''), width: ownerWidth },
      edge,
    ];
  });
  return (
    <>
      {hasHeader && (
        <Rows width={width} rows={[[scoresHeading, GAP, statusHeading, column('', ownerWidth), edge]]} />
      )}
      <Clickable onClick={({ row }) => onPick?.(row + 1)}>
        <Rows width={width} rows={rows} />
      </Clickable>
    </>
  );
}
