import { Box } from 'ink';
import type { ReactNode } from 'react';
import { isStanding } from '../../../engine/games/battle/duel.js';
import { EFFECTS } from '../../../engine/games/battle/effects/list.js';
import { formatFighter } from '../../../engine/games/battle/fighters.js';
import { TEAM_SIZE, type Ninja } from '../../../engine/games/battle/model.js';
import { clamp } from '../../../engine/util/lists.js';
import { artsOf, nameOf } from '../../../narration/games/battle/names.js';
import { shorten } from '../../../terminal/width.js';
import { ninjaFigure } from '../../art/figures.js';
import { cutFor } from '../../art/sprites.js';
import { Clickable } from '../../components/Clickable.js';
import { Panel, type Area } from '../../components/Panel.js';
import { Picture } from '../../components/Picture.js';
import { Rows } from '../../components/Rows.js';
import { rowWidth } from '../../text/layOut.js';
import {
  bar,
  centered,
  column,
  dim,
  DIM,
  GAP,
  joined,
  rightColumn,
  SELECTED,
  strong,
  tint,
  toneOfChange,
  type Row,
  type Span,
} from '../../text/row.js';
import type { Glyphs } from '../../theme/glyphs.js';
import type { Tone } from '../../theme/palettes.js';
import { useTheme, type Look } from '../../theme/theme.js';

export interface TeamMember {
  ninja: Ninja;
  /** Its ability when unhurt. */
  fullAbility: number;
  isAvailable: boolean;
  /** What choosing it would make of it. */
  becomes?: Ninja;
  /** The last column: a chance, or why it cannot be chosen. */
  status?: Row;
  /** At a hosted table, who sends it. */
  owner?: Span;
}

interface TeamProps extends Area {
  members: TeamMember[];
  chosen?: number;
  statusTitle?: string;
  onPick?(id: number): void;
}

const MIN_BAR_SCALE = 30;
const CARD: Area = { width: 15, height: 11 };

function nameLook({ ninja, isAvailable }: TeamMember, chosen?: number): Look {
  return ninja.id === chosen ? SELECTED : isAvailable ? {} : DIM;
}

/** The room after each score for an arrow and its new value. */
function previewWidth(members: TeamMember[]): number {
  return members.some((member) => member.becomes) ? 3 : 0;
}

function scoreBars(
  members: TeamMember[],
  { ninja, fullAbility, becomes = ninja }: TeamMember,
  width: number,
  glyphs: Glyphs,
): [Row, Row] {
  const scale = Math.max(MIN_BAR_SCALE, ...members.map((member) => member.fullAbility));
  const score = (value: number, next: number, digits: number, tone: Tone): Row => [
    rightColumn(value, digits + 1, isStanding(ninja) ? {} : DIM),
    column(next === value ? '' : `${glyphs.right}${next}`, previewWidth(members), {
      tone: toneOfChange(next - value),
    }),
    width > 0 && [' ', bar(isStanding(ninja) ? value : 0, scale, width, tone, glyphs)],
  ];
  return [
    score(ninja.performance, becomes.performance, 2, 'accent'),
    score(ninja.ability, becomes.ability, 3, ninja.ability < fullAbility ? 'theirs' : 'ours'),
  ];
}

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

function TeamTable({ width, height, members, chosen, statusTitle = '', onPick }: TeamProps): ReactNode {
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

function TeamCards({ width, height, members, chosen, onPick }: TeamProps): ReactNode {
  const { glyphs } = useTheme();
  const cardWidth = Math.floor(width / TEAM_SIZE);
  const artHeight = height - 5;
  const cut = cutFor('ninja-stand', cardWidth - 1, artHeight * 2);
  return (
    <Box>
      {members.map((member) => {
        const { id } = member.ninja;
        const [performance, ability] = scoreBars(
          members,
          member,
          cardWidth - 11 - previewWidth(members),
          glyphs,
        );
        const name = {
          ...nameLook(member, chosen),
          text: `${id === chosen ? `${glyphs.pointer} ` : ''}${id} ${nameOf(member.ninja)}`,
        };
        return (
          <Clickable key={id} onClick={() => onPick?.(id)}>
            <Box width={cardWidth} height={artHeight} justifyContent="center" alignItems="flex-end">
              <Picture bitmap={ninjaFigure(id - 1, isStanding(member.ninja) ? 'stand' : 'down', cut)} />
            </Box>
            <Rows
              width={cardWidth}
              rows={[
                name,
                tint('ours', artsOf(member.ninja).join(', ')),
                [dim('Perf '), performance],
                [dim('Abil'), ability],
                joined([member.status, member.owner], ' '),
              ].map(centered)}
            />
          </Clickable>
        );
      })}
    </Box>
  );
}

/** The six ninjas: a table, or in a large window a portrait of each. */
export function Team({ width, height, ...rest }: TeamProps): ReactNode {
  const inner = { width: width - 2, height: height - 2 };
  const hasCards = useTheme().showArt && inner.width >= CARD.width * TEAM_SIZE && inner.height >= CARD.height;
  const note = hasCards && rest.statusTitle?.trim();
  return (
    <Panel width={width} height={height} title={dim('Team')} footer={note && dim(`odds: ${note}`)} isCentered>
      {hasCards ? <TeamCards {...inner} {...rest} /> : <TeamTable {...inner} {...rest} />}
    </Panel>
  );
}
