import { memo, type ReactNode } from 'react';
import { formatFighter } from '../../../engine/games/battle/fighters.js';
import type { Battle } from '../../../engine/games/battle/model.js';
import { unclaimedSections } from '../../../engine/games/battle/queries.js';
import { oddsOfSending } from '../../../engine/games/battle/sensei/fight.js';
import type { Run } from '../../../engine/games/campaign/model.js';
import { castleAhead, garrisonsOf, lordOf, type Garrison } from '../../../engine/games/campaign/road.js';
import { battleAhead } from '../../../engine/games/campaign/rules/castles.js';
import { tactics } from '../../../engine/games/tactics/tactics.js';
import { chunk, maxBy } from '../../../engine/util/lists.js';
import { ninjaName } from '../../../narration/games/battle/names.js';
import { counted, percent } from '../../../narration/words.js';
import { Panel, type Area } from '../../components/Panel.js';
import { Rows } from '../../components/Rows.js';
import { column, DIM, dim, GAP, joined, rightColumn, tint, toneOfChance, type Row } from '../../text/row.js';
import type { Glyphs } from '../../theme/glyphs.js';
import { useTheme } from '../../theme/theme.js';
import { gistRows } from '../battle/gistRows.js';
import { layoutRows } from './layoutRows.js';

const GARRISON_WIDTH = 10;
const MATCH_WIDTH = 11;
const CHANCE_WIDTH = 6;

function chanceColumn(battle: Battle, ninja: number, section: number, width: number): Row {
  const { claims } = oddsOfSending(battle, { ninja, section });
  return rightColumn(percent(claims), width, { tone: toneOfChance(claims) });
}

/** As much about our chances as `room` allows: every ninja's, the best one's, or nothing. */
function oddsColumns(battle: Battle, room: number): { header: Row; rowOf(section: number): Row } {
  const { team } = battle;
  if (room >= CHANCE_WIDTH * team.length) {
    const width = Math.min(10, Math.floor(room / team.length));
    return {
      header: team.map(({ id }) => rightColumn(ninjaName(battle, id), width, DIM)),
      rowOf: (section) => team.map(({ id }) => chanceColumn(battle, id, section, width)),
    };
  }
  if (room < MATCH_WIDTH) return { header: false, rowOf: () => false };
  return {
    header: dim('Best match'),
    rowOf(section) {
      const { id } = maxBy(team, (ninja) => oddsOfSending(battle, { ninja: ninja.id, section }).claims);
      return [column(ninjaName(battle, id), 6), chanceColumn(battle, id, section, 4)];
    },
  };
}

export function garrisonColumns({ captain, guards }: Garrison, glyphs: Glyphs): Row {
  return [
    column(glyphs.captain + formatFighter(captain), 7, { tone: 'theirs', bold: true }),
    column(glyphs.guard.repeat(guards), 3, { tone: 'theirs' }),
  ];
}

/** The castle ahead: each captain with its guards, and where there is room, our chances against them. */
export const CastlePane = memo(function CastlePane({
  width,
  height,
  run,
  showsOdds,
}: Area & { run: Run; showsOdds: boolean }): ReactNode {
  const { glyphs } = useTheme();
  const battle = tactics.start(battleAhead(run));
  const sections = unclaimedSections(battle);
  const garrisons = garrisonsOf(castleAhead(run));
  const inner = { width: width - 4, height: height - 2 };
  const perRow = Math.ceil(sections.length / inner.height);
  const odds = oddsColumns(battle, showsOdds ? inner.width / perRow - GARRISON_WIDTH : 0);
  const entries = sections.map((section, index): Row => [
    garrisonColumns(garrisons[index], glyphs),
    GAP,
    odds.rowOf(section),
  ]);
  const listed = chunk(entries, perRow).map((row) => joined(row, '  '));
  const header = listed.length < inner.height ? [[dim('Captains'), GAP, odds.header]] : [];

  const castle = castleAhead(run);
  const rule = castle.rule ?? lordOf(castle);
  const ruleRows = rule ? gistRows(rule, inner.width) : [];
  const rows = run.rules.hasEffects
    ? [...layoutRows(castle, inner, glyphs), ...ruleRows]
    : [...header, ...listed];
  return (
    <Panel
      width={width}
      height={height}
      title={dim(`Castle ${glyphs.dot} ${counted(castleAhead(run).days, 'day')}`)}
      footer={run.alarms > 0 && tint('theirs', `warned: +${run.alarms * run.alarm} perf`)}
      padding={1}
    >
      <Rows width={inner.width} rows={rows.slice(0, inner.height)} />
    </Panel>
  );
});
