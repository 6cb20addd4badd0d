import type { ReactNode } from 'react';
import { isStanding } from '../../../engine/games/battle/fighter.js';
import { formatFighter } from '../../../engine/games/battle/fighters.js';
import { TEAM_SIZE } from '../../../engine/games/battle/model.js';
import { clamp } from '../../../engine/util/lists.js';
import { nameOf } from '../../../narration/games/battle/names.js';
import { shorten } from '../../../terminal/width.js';
import { Clickable } from '../../components/Clickable.js';
import { Rows } from '../../components/Rows.js';
import { rowWidth } from '../../text/layOut.js';
import { column, dim, DIM, GAP, strong, type Row } from '../../text/row.js';
import type { Glyphs } from '../../theme/glyphs.js';
import { useTheme } from '../../theme/theme.js';
import { artsRow, nameLook, previewWidth, scoreBars, type TeamMember, type TeamProps } from './teamParts.js';

const NAME_WIDTH = 7;

/** From this width, a column is left clear at the right. */
const ROOMY = 30;

function scoresRow({ ninja, becomes }: TeamMember, glyphs: Glyphs): Row {
  const scores = column(
    ` ${String(ninja.performance).padStart(2)}/${Math.max(0, ninja.ability)}`,
    6,
    isStanding(ninja) ? {} : DIM,
  );
  return [scores, becomes && column(`${glyphs.right}${formatFighter(becomes)}`, 6, { tone: 'accent' }), ' '];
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
  const statusWidth =
    ownerWidth +
    Math.max(4, hasHeader ? statusTitle.length : 0, ...members.map((member) => rowWidth(member.status)));
  const barWidth = Math.max(0, Math.floor((width - 19 - statusWidth) / 2) - previewWidth(members));
  const scoreWidth = (barWidth > 0 ? barWidth + 4 : 3) + previewWidth(members);
  const label = (...words: string[]): Row =>
    column(` ${words.find(({ length }) => length < scoreWidth)}`, scoreWidth, DIM);
  // Arts matter more than bars, and take their place.
  const showsArts = members.some(({ ninja }) => ninja.arts);
  const scoresWidth = members.some((member) => member.becomes) ? 13 : 7;
  const artsWidth = width - 1 - NAME_WIDTH - scoresWidth - statusWidth;
  const headings = showsArts
    ? [column(' Scores', scoresWidth, DIM), dim(artsWidth > 5 ? ' Arts' : '')]
    : [label('Performance', 'Perf', 'P'), ' ', label('Ability', 'Abil', 'A')];
  const edge = width >= ROOMY && ' ';
  const header = [column('', 8), headings, GAP, dim(statusTitle), column('', ownerWidth), edge];
  const rows = members.map((member): Row => {
    const { id } = member.ninja;
    return [
      strong('accent', id === chosen ? glyphs.pointer : ' '),
      column(`${id} ${nameOf(member.ninja)}`, NAME_WIDTH, nameLook(member, chosen)),
      showsArts
        ? [
            scoresRow(member, glyphs),
            artsRow(
              member.ninja,
              width -
                1 -
                NAME_WIDTH -
                rowWidth([scoresRow(member, glyphs), member.status && ' ', member.status, edge]) -
                ownerWidth,
            ),
          ]
        : scoreBars(members, member, barWidth, glyphs),
      GAP,
      member.status,
      member.owner && {
        ...member.owner,
        text: shorten(` ${member.owner.text}`, ownerWidth, ''),
        width: ownerWidth,
      },
      edge,
    ];
  });
  return (
    <>
      {hasHeader && <Rows width={width} rows={[header]} />}
      <Clickable onClick={({ row }) => onPick?.(row + 1)}>
        <Rows width={width} rows={rows} />
      </Clickable>
    </>
  );
}
