import type { ReactNode } from 'react';
import { castleAhead } from '../../../engine/games/campaign/road.js';
import type { CampaignTypes } from '../../../engine/games/campaign/types.js';
import type { Result } from '../../../engine/util/schemas.js';
import { castleFacts } from '../../../narration/games/campaign/boons.js';
import { roadQuestion } from '../../../narration/games/campaign/choices.js';
import { battleVerdict } from '../../../narration/games/campaign/events.js';
import { counted } from '../../../narration/words.js';
import { useReview } from '../../hooks/useAnswer.js';
import { ACT, DISCARD, type KeyHint } from '../../input/actions.js';
import { useMoveKeys } from '../../table/controls.js';
import { GameFrame, SENSEI_KEY } from '../../table/GameFrame.js';
import { Interlude, RESULT_LOOKS } from '../../table/Interlude.js';
import { THINKING } from '../../table/ShortReview.js';
import type { Table } from '../../table/view.js';
import { wrapped } from '../../text/paragraph.js';
import { dim, strong } from '../../text/row.js';
import { useTheme } from '../../theme/theme.js';
import { balanceRows, ChancePanel } from '../battle/reviewParts.js';
import { CastlePane } from './CastlePane.js';
import { factRows } from './layoutRows.js';
import { pageKeys } from './pages.js';
import { siegeScene } from './scenes.js';
import { runStatus, runSubtitle } from './status.js';

export function Gate({ table }: { table: Table<CampaignTypes> }): ReactNode {
  const run = table.moment.state;
  const { glyphs } = useTheme();
  const castle = castleAhead(run);
  const { map, school, story, days, captains } = castle;

  useMoveKeys(table, ({ is }) => is(ACT) && table.play({ type: 'attack' }));
  const task = `Claim its ${captains.length} sections in ${counted(days, 'day')}.`;
  return (
    <GameFrame
      table={table}
      subtitle={runSubtitle(run, `castle ${run.leg + 1} of ${run.forks.length}`, glyphs)}
      status={runStatus(table)}
      prompt={strong('text', roadQuestion(run))}
      keys={[[ACT, 'attack'], SENSEI_KEY, ...pageKeys(run)]}
    >
      <Interlude
        scene={siegeScene(castle)}
        headline={`${map.name}, held by ${school}`}
        tone="accent"
        title="At the gate"
        rows={(width) => [
          ...wrapped(story, width),
          '',
          ...wrapped(task, width, { tone: 'accent' }),
          ...factRows(castleFacts(castle).slice(0, 1), width),
        ]}
        aside={(area) => <CastlePane {...area} run={run} showsOdds={table.odds !== undefined} />}
        feed={table.feed}
      />
    </GameFrame>
  );
}

/** After a battle that does not end the run: a victory, or a loss that may be fought again. */
export function BattleVerdict({ table, result }: { table: Table<CampaignTypes>; result: Result }): ReactNode {
  const run = table.moment.state;
  const review = useReview(table.save);
  const battle = review?.battles[run.battles.length - 1];
  const isWon = result === 'won';
  useMoveKeys(table, ({ is }) => {
    if (is(ACT)) table.play({ type: isWon ? 'march' : 'retry' });
    else if (is(DISCARD) && !isWon) table.play({ type: 'retire' });
  });
  const keys: KeyHint[] = isWon
    ? [[ACT, castleAhead(run).prize ? 'take a prize' : 'march on']]
    : [
        [ACT, 'retry'],
        [DISCARD, 'end the run'],
      ];
  return (
    <GameFrame
      table={table}
      subtitle={isWon ? 'victory' : 'driven back'}
      status={runStatus(table, isWon)}
      prompt={strong('text', roadQuestion(run))}
      keys={keys}
    >
      <Interlude
        {...RESULT_LOOKS[result]}
        headline={battleVerdict(run, result)}
        title="Sensei's review"
        rows={(width) => (battle ? balanceRows(battle, width) : [dim(THINKING)])}
        aside={(area) => <ChancePanel {...area} battle={battle} />}
        feed={table.feed}
      />
    </GameFrame>
  );
}
