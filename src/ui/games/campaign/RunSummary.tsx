import { useMemo, type ReactNode } from 'react';
import { formatFighter } from '../../../engine/games/battle/fighters.js';
import type { Run } from '../../../engine/games/campaign/model.js';
import type { CastleReview } from '../../../engine/games/campaign/review.js';
import { castleAhead } from '../../../engine/games/campaign/road.js';
import type { CampaignTypes } from '../../../engine/games/campaign/types.js';
import type { Result } from '../../../engine/util/schemas.js';
import { artsOf, nameOf } from '../../../narration/games/battle/names.js';
import { runEnding } from '../../../narration/games/campaign/events.js';
import { storyOf } from '../../../narration/games/campaign/summary.js';
import { percent } from '../../../narration/words.js';
import { useBody } from '../../components/Frame.js';
import { Panel, type Area } from '../../components/Panel.js';
import { Rows } from '../../components/Rows.js';
import { useReview } from '../../hooks/useAnswer.js';
import { GameFrame } from '../../table/GameFrame.js';
import { Interlude, RESULT_LOOKS } from '../../table/Interlude.js';
import { THINKING } from '../../table/ShortReview.js';
import type { Table } from '../../table/view.js';
import { wrapped } from '../../text/paragraph.js';
import { centered, column, dim, DIM, GAP, rightColumn, toneOfChange, type Row } from '../../text/row.js';
import { useTheme } from '../../theme/theme.js';
import { pointsColumn } from '../battle/reviewParts.js';
import { endingScene } from './scenes.js';

function battleRows(battles: CastleReview[]): Row[] {
  const heads = ['Start', 'Skill', 'Luck'].map((head) => rightColumn(head, 6, DIM));
  return [
    [dim('Battle'), GAP, heads],
    ...battles.map((battle): Row => [
      column(battle.result === 1 ? 'won' : 'lost', 5, { tone: battle.result === 1 ? 'ours' : 'theirs' }),
      battle.attempt > 1 ? 'The retry' : battle.castle,
      GAP,
      rightColumn(percent(battle.start), 5),
      pointsColumn(battle.skill, 6),
      pointsColumn(battle.luck, 6),
    ]),
  ];
}

function Growth({ width, height, run }: Area & { run: Run }): ReactNode {
  const { right } = useTheme().glyphs;
  const artsWidth = run.rules.hasClans && width >= 30 ? width - 23 : 0;
  const rows = run.team.map((ninja, index): Row => {
    const first = (!ninja.name && run.startingTeam.at(index)) || ninja;
    const change = ninja.performance + ninja.ability - first.performance - first.ability;
    return [
      column(nameOf(ninja), 6),
      rightColumn(ninja.name ? 'new' : formatFighter(first), 5),
      dim(` ${right} `),
      rightColumn(formatFighter(ninja), 5, { tone: toneOfChange(ninja.name ? 1 : change) }),
      artsWidth > 0 && column(` ${artsOf(ninja).join(', ')}`, artsWidth, { tone: 'ours' }),
    ];
  });
  return (
    <Panel width={width} height={height} title={dim('How the team grew')} isCentered>
      <Rows width={width - 2} rows={rows.map(centered)} />
    </Panel>
  );
}

export function RunSummary({ table, result }: { table: Table<CampaignTypes>; result: Result }): ReactNode {
  const run = table.moment.state;
  const review = useReview(table.save);
  const taken = run.battles.filter((battle) => battle.result === 'won').length;
  const scene = useMemo(() => endingScene(castleAhead(run), result), [run, result]);
  const isRoomy = useBody().height >= 30;
  return (
    <GameFrame
      table={table}
      subtitle={run.rules.hasBelts ? `${run.belt} belt` : undefined}
      status={[`${taken} of ${run.forks.length} castles`]}
    >
      <Interlude
        {...RESULT_LOOKS[result]}
        scene={scene}
        headline={runEnding(result)}
        title="The run"
        rows={(width) => [
          // With five castles, the story leaves no room for their figures in a small window. The review has them.
          ...(run.rules.hasClans && !isRoomy
            ? []
            : [...(review ? battleRows(review.battles) : [dim(THINKING)]), '']),
          ...storyOf(run, review?.battles).flatMap((sentence, index) =>
            wrapped(sentence, width, index % 2 === 0 ? {} : DIM),
          ),
        ]}
        aside={(area) => <Growth {...area} run={run} />}
        feed={table.feed}
      />
    </GameFrame>
  );
}
