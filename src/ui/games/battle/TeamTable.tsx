import type { ReactNode } from 'react';
import { EFFECTS } from '../../../engine/games/battle/effects/list.js';
import { isStanding } from '../../../engine/games/battle/fighter.js';
import { formatFighter } from '../../../engine/games/battle/fighters.js';
import { TEAM_SIZE, type Ninja } from '../../../engine/games/battle/model.js';
import { clamp } from '../../../engine/util/lists.js';
import { artsOf, nameOf } from '../../../narration/games/battle/names.js';
import { shorten } from '../../../terminal/width.js';
import { Clickable } from '../../components/Clickable.js';
import { Rows } from '../../components/Rows.js';
import { rowWidth } from '../../text/layOut.js';
import { column, dim, DIM, GAP, strong, type Row } from '../../text/row.js';
import type { Glyphs } from '../../theme/glyphs.js';
import { useTheme } from '../../theme/theme.js';
import { nameLook, previewWidth, scoreBars, type TeamMember, type TeamProps } from './teamParts.js';

/** Each art by name, and where there is room for it, what it does. */
function artsRow(ninja: Ninja, width: number): Row {
  const gists = (ninja.arts ?? []).map((art) => `${EFFECTS[art].label}: ${EFFECTS[art].gist}`).join('; ');
  const names = artsOf(ninja);
  const spellings = [
    gists,
    names.join(', '),
    names.map((name) => name.slice(0, Math.floor((width + 1) / names.length) - 1)).join(' '),
  ];
  return column(
    spellings.find((text) => text.length <= width) ?? '',
    width,
    isStanding(ninja) ? { tone: 'ours' } : DIM,
  );
}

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
  const ownerWidth = members.some(({ owner }) => owner) ? clamp(Math.floor(width / 8), 2, 8) : 0;
  const statusWidth =
    ownerWidth +
    Math.max(4, hasHeader ? statusTitle.length : 0, ...members.map((member) => rowWidth(member.status)));
  const barWidth = Math.max(0, Math.floor((width - 19 - statusWidth) / 2) - previewWidth(members));
  const scoreWidth = (barWidth > 0 ? barWidth + 4 : 3) + previewWidth(members);
  const label = (long: string, short: string): Row =>
    column(` ${scoreWidth > long.length ? long : short}`, scoreWidth, DIM);
  // Arts matter more than bars, and take their place.
  const showsArts = members.some(({ ninja }) => ninja.arts);
  const scoresWidth = members.some((member) => member.becomes) ? 13 : 7;
  const nameWidth = showsArts && width < 28 ? 5 : 7;
  const artsWidth = width - 3 - nameWidth - scoresWidth - statusWidth;
  const headings = showsArts
    ? [column(' Scores', scoresWidth, DIM), dim(artsWidth > 5 ? ' Arts' : '')]
    : [label('Performance', 'Perf'), ' ', label('Ability', 'Abil')];
  const header = [column('', 8), headings, GAP, dim(statusTitle), column('', ownerWidth), ' '];
  const rows = members.map((member): Row => {
    const { id } = member.ninja;
    return [
      strong('accent', id === chosen ? glyphs.pointer : ' '),
      column(`${nameWidth > 5 ? `${id} ` : ''}${nameOf(member.ninja)}`, nameWidth, nameLook(member, chosen)),
      showsArts
        ? [
            scoresRow(member, glyphs),
            artsRow(member.ninja, artsWidth + scoresWidth - rowWidth(scoresRow(member, glyphs))),
          ]
        : scoreBars(members, member, barWidth, glyphs),
      GAP,
      member.status,
      member.owner && {
        ...member.owner,
        text: shorten(` ${member.owner.text}`, ownerWidth, ''),
        width: ownerWidth,
      },
      ' ',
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
