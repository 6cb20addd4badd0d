import { useCallback, type ReactNode } from 'react';
import type { CampaignMove, Run } from '../../../engine/games/campaign/model.js';
import type { CastleReview } from '../../../engine/games/campaign/review.js';
import { castleAhead, garrisonsOf, lordOf } from '../../../engine/games/campaign/road.js';
import { battleAhead } from '../../../engine/games/campaign/rules/castles.js';
import type { CampaignTypes } from '../../../engine/games/campaign/types.js';
import type { Result } from '../../../engine/util/schemas.js';
import { parFigure } from '../../../narration/games/battle/measure.js';
import { castleFacts } from '../../../narration/games/campaign/boons.js';
import { roadQuestion } from '../../../narration/games/campaign/choices.js';
import { battleVerdict } from '../../../narration/games/campaign/events.js';
import { counted } from '../../../narration/words.js';
import { Panel } from '../../components/Panel.js';
import { Rows } from '../../components/Rows.js';
import { useAnswer } from '../../hooks/useAnswer.js';
import { ACT, DISCARD, SKIP, type KeyHint } from '../../input/actions.js';
import { useKeys } from '../../input/useKeys.js';
import { useServices } from '../../services.js';
import { useMoveKeys } from '../../table/controls.js';
import { GameFrame, SENSEI_KEY } from '../../table/GameFrame.js';
import { Interlude, RESULT_LOOKS } from '../../table/Interlude.js';
import { THINKING } from '../../table/ShortReview.js';
import type { Table } from '../../table/view.js';
import { flowed } from '../../text/layOut.js';
import { wrapped } from '../../text/paragraph.js';
import { dim, strong } from '../../text/row.js';
import { useTheme } from '../../theme/theme.js';
import { parStatus } from '../battle/lanterns.js';
import { accuracyRows, ChancePanel } from '../battle/reviewParts.js';
import { factRows } from './factRows.js';
import { garrisonColumns } from './garrisonColumns.js';
import { PAGE_KEYS } from './pages.js';
import { lanternsScene, siegeScene } from './scenes.js';
import { runStatus, runSubtitle } from './status.js';

interface PauseProps {
  table: Table<CampaignTypes>;
  /** Where the run has gone on by itself, this ends the pause, which is then only this screen's. */
  onSeen?(): void;
}

function useGoOn({ table, onSeen }: PauseProps, move: CampaignMove): void {
  useMoveKeys(table, ({ is }) => !onSeen && is(ACT) && table.play(move));
  useKeys(({ is }) => is(ACT, SKIP) && !table.isAnimating && onSeen?.());
}

function taskOf(run: Run): string {
  const { captains, days } = castleAhead(run);
  const task = `Claim its ${captains.length} sections in ${counted(days, 'day')}.`;
  if (!run.rules.hasLanterns) return task;
  return `${task} Each one left open puts out a lantern${lordOf(castleAhead(run)) ? ', and the lord, left standing, puts out all' : ''}.`;
}

export function Gate(props: PauseProps): ReactNode {
  const { table } = props;
  const run = table.moment.state;
  const { glyphs } = useTheme();
  const { runner } = useServices().lobby;
  const castle = castleAhead(run);
  const { map, school, story } = castle;
  useGoOn(props, { type: 'attack' });
  const showsPar = run.rules.hasLanterns && table.odds !== undefined;
  const question = useCallback(
    (signal: AbortSignal) => runner.run('par', battleAhead(run), signal),
    [runner, run],
  );
  const par = useAnswer(showsPar ? question : undefined);

  return (
    <GameFrame
      table={table}
      subtitle={runSubtitle(run, `castle ${run.leg + 1} of ${run.forks.length}`)}
      status={[
        ...runStatus(table, glyphs).slice(0, showsPar ? 1 : 2),
        showsPar && parStatus(par === undefined ? undefined : parFigure(par)),
      ]}
      prompt={strong('text', 'Ready to attack?')}
      keys={[[ACT, 'attack'], SENSEI_KEY, ...PAGE_KEYS]}
    >
      <Interlude
        scene={siegeScene(castle)}
        headline={`${map.name}, held by ${school}`}
        tone="accent"
        title="At the gate"
        rows={(width) => [...wrapped(story, width), '', ...wrapped(taskOf(run), width, { tone: 'accent' })]}
        aside={({ width, height }) => (
          <Panel width={width} height={height} title={dim('Castle')} padding={1}>
            <Rows
              width={width - 4}
              rows={
                run.rules.hasEffects
                  ? factRows(castleFacts(run, castle), { width: width - 4, height: height - 2 })
                  : flowed(
                      garrisonsOf(castle).map((garrison) => garrisonColumns(garrison, glyphs)),
                      width - 4,
                    )
              }
            />
          </Panel>
        )}
        feed={table.feed}
      />
    </GameFrame>
  );
}

/** A replay holds the whole run, so the moves after this moment are left out. */
function useLastCastle({ save, feed: { moves } }: Table<CampaignTypes>): CastleReview | undefined {
  const { runner } = useServices().lobby;
  return useAnswer(
    useCallback(
      (signal: AbortSignal) =>
        runner.run('lastCastle', { ...save, turns: save.turns.slice(0, moves) }, signal),
      [runner, save, moves],
    ),
  );
}

/** Each lantern takes this many frames to go out. */
export const GUTTER_FRAMES = 12;

/** After a castle that was fought for lanterns: what it cost, beside par. */
export function Reckoning({ table, onSeen }: Required<PauseProps>): ReactNode {
  const { state: run, motion } = table.moment;
  const { glyphs } = useTheme();
  const battle = useLastCastle(table);
  useKeys(({ is }) => is(ACT, SKIP) && !table.isAnimating && onSeen());
  const { result, open } = run.battles[run.battles.length - 1];
  const lit =
    run.lanterns -
    (motion?.event.type === 'lanternsOut' && !motion.hasLanded ? motion.frame / GUTTER_FRAMES : 0);
  const left = open > 0 ? ` You leave ${counted(open, 'section')} open.` : '';
  return (
    <GameFrame
      table={table}
      subtitle={runSubtitle(run, `castle ${run.battles.length} of ${run.forks.length}`)}
      status={runStatus(table, glyphs).slice(0, 1)}
      prompt={!motion && strong('text', 'Ready to march on?')}
      keys={[[ACT, 'see the prizes'], ...PAGE_KEYS]}
    >
      <Interlude
        scene={lanternsScene(lit, run.mostLanterns)}
        tone={RESULT_LOOKS[result].tone}
        headline={battleVerdict(run, result) + left}
        title="Sensei's review"
        rows={(width) => (battle ? accuracyRows(battle, width, glyphs) : [dim(THINKING)])}
        aside={(area) => <ChancePanel {...area} battle={battle} />}
        feed={table.feed}
      />
    </GameFrame>
  );
}

/** On the roads without lanterns, after a battle that does not end the run: a victory, or a loss that may be fought again. */
export function BattleVerdict({ table, result }: { table: Table<CampaignTypes>; result: Result }): ReactNode {
  const run = table.moment.state;
  const battle = useLastCastle(table);
  const { glyphs } = useTheme();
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
      status={runStatus(table, useTheme().glyphs, isWon)}
      prompt={strong('text', roadQuestion(run))}
      keys={keys}
    >
      <Interlude
        {...RESULT_LOOKS[result]}
        headline={battleVerdict(run, result)}
        title="Sensei's review"
        rows={(width) => (battle ? accuracyRows(battle, width, glyphs) : [dim(THINKING)])}
        aside={(area) => <ChancePanel {...area} battle={battle} />}
        feed={table.feed}
      />
    </GameFrame>
  );
}
