import type { ReactNode } from 'react';
import { EFFECTS } from '#engine/games/battle/effects/list.js';
import { isStanding } from '#engine/games/battle/fighter.js';
import { sectionName } from '#engine/games/battle/grid.js';
import type { Battle } from '#engine/games/battle/model.js';
import { movesAfterToday, unclaimedSections } from '#engine/games/battle/queries.js';
import { nameOf } from '#narration/games/battle/names.js';
import { chanceSpan, type Focus } from '#ui/games/battle/focus.js';
import { Panel } from '#ui/rows/Panel.js';
import { column, dim, DIM, rightColumn, SELECTED, type Row } from '#ui/rows/row.js';
import { Rows } from '#ui/rows/Rows.js';
import type { Look } from '#ui/theme/theme.js';
import type { Area } from '#ui/windowSizes.js';

interface OddsTableProps extends Area {
  battle: Battle;
  focus: Focus;
}

/** Every ninja's claim chance in every section that is still open. */
export function OddsTable({ width, height, battle, focus }: OddsTableProps): ReactNode {
  const sections = unclaimedSections(battle);
  const room = Math.min(9, Math.floor((width - 10) / Math.max(1, sections.length)));
  const lookOf = (isChosen: boolean): Look => (isChosen ? SELECTED : DIM);
  const header = (textOf: (section: number) => string): Row => [
    column('', 6),
    sections.map((section) => rightColumn(textOf(section), room, lookOf(section === focus.section))),
  ];
  const roleLabel = (section: number): string => {
    const role = battle.sections[section].captain?.role;
    return role ? EFFECTS[role].label : '';
  };
  const haveRolesRoom = sections.every((section) => roleLabel(section).length < room);
  const rows = battle.team.map((ninja): Row => {
    const name = column(nameOf(ninja), 6, lookOf(ninja.id === focus.ninja));
    if (!isStanding(ninja)) return [name, dim('  out')];
    const isSpent = battle.sent.includes(ninja.id);
    if (isSpent && movesAfterToday(battle) === 0) return [name, dim('  sent')];
    const cells = sections.map((section) => {
      const { text, tone } = chanceSpan(battle, { ninja: ninja.id, section });
      const isChosen = ninja.id === focus.ninja && section === focus.section;
      return [column('', room - text.length), { text, tone: isSpent ? 'dim' : tone, inverse: isChosen }];
    });
    return [name, cells];
  });
  return (
    <Panel width={width} height={height} title={dim('Claim chances')} padding={1}>
      <Rows width={width - 4} rows={[header(sectionName), haveRolesRoom && header(roleLabel), ...rows]} />
    </Panel>
  );
}
