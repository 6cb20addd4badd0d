import { Box } from 'ink';
import type { ReactNode } from 'react';
import { isStanding } from '../../../engine/games/battle/duel.js';
import { TEAM_SIZE, type Ninja } from '../../../engine/games/battle/model.js';
import { ninjaName } from '../../../narration/words.js';
import { cutFor, spriteAt } from '../../art/sprites.js';
import { Clickable } from '../../components/Clickable.js';
import { Panel, type Area } from '../../components/Panel.js';
import { Picture } from '../../components/Picture.js';
import { Rows } from '../../components/Rows.js';
import { rowWidth } from '../../text/layOut.js';
import {
  bar,
  centered,
  column,
  DIM,
  dim,
  GAP,
  rightColumn,
  SELECTED,
  strong,
  toneOfChange,
  type Row,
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

function TeamTable({ width, height, members, chosen, statusTitle = '', onPick }: TeamProps): ReactNode {
  const { glyphs } = useTheme();
  const hasHeader = height > TEAM_SIZE;
  const statusWidth = Math.max(
    4,
    hasHeader ? statusTitle.length : 0,
    ...members.map((member) => rowWidth(member.status)),
  );
  const barWidth = Math.max(0, Math.floor((width - 19 - statusWidth) / 2) - previewWidth(members));
  const scoreWidth = (barWidth > 0 ? barWidth + 4 : 3) + previewWidth(members);
  const label = (long: string, short: string): Row =>
    column(` ${scoreWidth > long.length ? long : short}`, scoreWidth, DIM);
  const header = [
    column('', 8),
    label('Performance', 'Perf'),
    ' ',
    label('Ability', 'Abil'),
    GAP,
    dim(statusTitle),
    ' ',
  ];
  const rows = members.map((member): Row => {
    const { id } = member.ninja;
    return [
      strong('accent', id === chosen ? glyphs.pointer : ' '),
      column(`${id} ${ninjaName(id)}`, 7, nameLook(member, chosen)),
      scoreBars(members, member, barWidth, glyphs),
      GAP,
      member.status,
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
          text: `${id === chosen ? `${glyphs.pointer} ` : ''}${id} ${ninjaName(id)}`,
        };
        return (
          <Clickable key={id} onClick={() => onPick?.(id)}>
            <Box width={cardWidth} height={artHeight} justifyContent="center" alignItems="flex-end">
              <Picture bitmap={spriteAt(isStanding(member.ninja) ? 'ninja-stand' : 'ninja-down', cut)} />
            </Box>
            <Rows
              width={cardWidth}
              rows={['', name, [dim('Perf '), performance], [dim('Abil'), ability], member.status].map(
                centered,
              )}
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
