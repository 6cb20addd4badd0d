import { memo, type ReactNode } from 'react';
import { formatFighter } from '../../../engine/battle/fighters.js';
import type { Battle } from '../../../engine/battle/model.js';
import { unclaimedSections } from '../../../engine/battle/queries.js';
import type { Run } from '../../../engine/campaign/model.js';
import { battleAhead, castleAhead } from '../../../engine/campaign/road.js';
import { chunk, maxBy } from '../../../engine/lists.js';
import { oddsOfSending } from '../../../engine/sensei/fight.js';
import { tactics } from '../../../engine/tactics/tactics.js';
import { counted, ninjaName, percent } from '../../../narration/words.js';
import { Panel, type Area } from '../../components/Panel.js';
import { Rows } from '../../components/Rows.js';
import { column, dim, GAP, joined, rightColumn, tint, toneOfChance, type Row } from '../../text/row.js';
import type { Glyphs } from '../../theme/glyphs.js';
import { useTheme } from '../../theme/theme.js';

const WIDTH_WITH_MATCH = 21;

function bestMatch(battle: Battle, section: number): Row {
  const chanceOf = (ninja: number): number => oddsOfSending(battle, { ninja, section }).claims;
  const { id } = maxBy(battle.team, (ninja) => chanceOf(ninja.id));
  return [
    column(ninjaName(id), 6),
    rightColumn(percent(chanceOf(id)), 4, { tone: toneOfChance(chanceOf(id)) }),
  ];
}

function garrison(battle: Battle, section: number, glyphs: Glyphs): Row {
  const { captain, numOpponents } = battle.sections[section];
  return [
    column(captain ? glyphs.captain + formatFighter(captain) : '', 7, { tone: 'theirs', bold: true }),
    column(glyphs.guard.repeat(numOpponents - 1), 3, { tone: 'theirs' }),
  ];
}

/** The castle ahead: each captain with its guards, and where there is room, our best match for them. */
export const CastlePane = memo(function CastlePane({
  width,
  height,
  run,
  showsOdds,
}: Area & { run: Run; showsOdds: boolean }): ReactNode {
  const { glyphs } = useTheme();
  const battle = tactics.start(battleAhead(run));
  const sections = unclaimedSections(battle);
  const inner = { width: width - 4, height: height - 2 };
  const perRow = Math.ceil(sections.length / inner.height);
  const showsMatch = showsOdds && inner.width / perRow >= WIDTH_WITH_MATCH;
  const entries = sections.map((section): Row => [
    garrison(battle, section, glyphs),
    GAP,
    showsMatch && bestMatch(battle, section),
  ]);
  const rows = chunk(entries, perRow).map((row) => joined(row, '  '));
  const header =
    rows.length < inner.height
      ? [[dim('Captain, guards'), GAP, showsMatch && inner.width >= 26 && dim('Best match')]]
      : [];
  return (
    <Panel
      width={width}
      height={height}
      title={dim(`Castle ${glyphs.dot} ${counted(castleAhead(run).days, 'day')}`)}
      footer={run.alarms > 0 && tint('theirs', `warned: +${run.alarms * run.alarm} perf`)}
      padding={1}
    >
      <Rows width={inner.width} rows={[...header, ...rows]} />
    </Panel>
  );
});
