import { useMemo, type ReactNode } from 'react';
import { formatFighter } from '../../../engine/games/battle/fighters.js';
import type { Run } from '../../../engine/games/campaign/model.js';
import type { CastleReview } from '../../../engine/games/campaign/review.js';
import { castleAhead } from '../../../engine/games/campaign/road.js';
import type { CampaignTypes } from '../../../engine/games/campaign/types.js';
import type { Result } from '../../../engine/util/schemas.js';
import { parFigure } from '../../../narration/games/battle/measure.js';
import { nameOf } from '../../../narration/games/battle/names.js';
import { doomSentences, runEnding } from '../../../narration/games/campaign/events.js';
import { storyOf } from '../../../narration/games/campaign/summary.js';
import { percent } from '../../../narration/words.js';
import { Panel, type Area } from '../../components/Panel.js';
import { Rows } from '../../components/Rows.js';
import { useReview } from '../../hooks/useAnswer.js';
import { GameFrame } from '../../table/GameFrame.js';
import { Interlude, RESULT_LOOKS } from '../../table/Interlude.js';
import { THINKING } from '../../table/ShortReview.js';
import type { Table } from '../../table/view.js';
import { wrapped } from '../../text/paragraph.js';
import { column, dim, DIM, GAP, rightColumn, toneOfChange, type Row } from '../../text/row.js';
import { useTheme } from '../../theme/theme.js';
import { pointsColumn } from '../battle/reviewParts.js';
import { artsRow } from '../battle/teamParts.js';
import { endingScene } from './scenes.js';
import { runStatus, runSubtitle } from './status.js';

function lanternRows(battles: CastleReview[]): Row[] {
  return [
    [dim('Castle'), GAP, rightColumn('Par', 5, DIM), rightColumn('Lost', 5, DIM)],
    ...battles.map(({ castle, par = 0, lost = 0 }): Row => [
      castle,
      GAP,
      rightColumn(parFigure(par), 5),
      rightColumn(lost, 5, { tone: lost > par ? 'theirs' : 'ours' }),
    ]),
  ];
}

function battleRows(battles: CastleReview[], width: number): Row[] {
  if (battles.some(({ stakes }) => stakes)) return lanternRows(battles);
  const figures = width >= 42 ? 3 : 0;
  const heads = ['Start', 'Skill', 'Luck'].slice(0, figures).map((head) => rightColumn(head, 6, DIM));
  return [
    [dim('Battle'), GAP, heads],
    ...battles.map((battle): Row => [
      column(battle.result === 1 ? 'won' : 'lost', 5, { tone: battle.result === 1 ? 'ours' : 'theirs' }),
      battle.attempt > 1 ? 'The retry' : battle.castle,
      GAP,
      [
        rightColumn(percent(battle.start), 5),
        pointsColumn(battle.skill, 6),
        pointsColumn(battle.luck, 6),
      ].slice(0, figures),
    ]),
  ];
}

function Growth({ width, height, run }: Area & { run: Run }): ReactNode {
  const { right } = useTheme().glyphs;
  // Arts stand beside each ninja if there is room, and otherwise under her.
  const isTall =
    run.rules.hasClans &&
    width < 42 &&
    height - 2 >= run.team.length + run.team.filter(({ arts }) => arts).length;
  const artsWidth = run.rules.hasClans && !isTall ? width - 22 : 0;
  const rows = run.team.flatMap((ninja, index): Row[] => {
    const first = (!ninja.name && run.startingTeam.at(index)) || ninja;
    const change = ninja.performance + ninja.ability - first.performance - first.ability;
    const scores = [
      column(nameOf(ninja), 6),
      rightColumn(ninja.name ? 'new' : formatFighter(first), 5),
      dim(` ${right} `),
      rightColumn(formatFighter(ninja), 5, { tone: toneOfChange(ninja.name ? 1 : change) }),
    ];
    if (isTall) return [scores, ...(ninja.arts ? [['  ', artsRow(ninja, Math.min(18, width - 4))]] : [])];
    return [[scores, artsWidth > 0 && [' ', artsRow(ninja, Math.min(18, artsWidth))]]];
  });
  return (
    <Panel width={width} height={height} title={dim('How the team grew')} isCentered>
      <Rows width={width - 2} rows={rows} />
    </Panel>
  );
}

export function RunSummary({ table, result }: { table: Table<CampaignTypes>; result: Result }): ReactNode {
  const run = table.moment.state;
  const review = useReview(table.save);
  const { glyphs } = useTheme();
  const taken = run.battles.filter((battle) => battle.result === 'won').length;
  const scene = useMemo(() => endingScene(castleAhead(run), result), [run, result]);

  return (
    <GameFrame
      table={table}
      subtitle={runSubtitle(run)}
      status={run.rules.hasLanterns ? runStatus(table, glyphs) : [`${taken} of ${run.forks.length} castles`]}
    >
      <Interlude
        {...RESULT_LOOKS[result]}
        scene={scene}
        headline={runEnding(result)}
        title="The run"
        rows={(width) => [
          ...doomSentences(run).flatMap((sentence) => wrapped(sentence, width, { tone: 'theirs' })),
          ...storyOf(run, review?.battles).flatMap((sentence, index) =>
            wrapped(sentence, width, index % 2 === 0 ? {} : DIM),
          ),
          '',
          ...(review ? battleRows(review.battles, width) : [dim(THINKING)]),
        ]}
        aside={(area) => <Growth {...area} run={run} />}
        feed={table.feed}
      />
    </GameFrame>
  );
}
