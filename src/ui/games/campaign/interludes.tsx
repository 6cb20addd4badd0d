import { useCallback, useMemo, type ReactNode } from 'react';
import type { Run } from '#engine/games/campaign/model.js';
import { castleAhead, lordOf } from '#engine/games/campaign/road.js';
import { battleAhead } from '#engine/games/campaign/rules/castles.js';
import type { CampaignTypes } from '#engine/games/campaign/types.js';
import { castleFacts, castleSize } from '#narration/games/campaign/boons.js';
import { battleVerdict } from '#narration/games/campaign/events.js';
import { costPhrase } from '#narration/games/campaign/par.js';
import { counted } from '#narration/words.js';
import { SENSEI_KEY } from '#ui/gameScreen/GameFrame.js';
import { THINKING } from '#ui/gameScreen/ShortReview.js';
import { useGameScreen } from '#ui/gameScreen/useGameScreen.js';
import { useAsync } from '#ui/hooks/useAsync.js';
import { CONFIRM, SKIP } from '#ui/input/actions.js';
import { useKeys } from '#ui/input/useKeys.js';
import { Interlude, RESULT_LOOKS } from '#ui/rows/Interlude.js';
import { leadingName, wrapped } from '#ui/rows/paragraph.js';
import { DIM, dim, strong } from '#ui/rows/row.js';
import { RowGameFrame } from '#ui/rows/RowFrame.js';
import { useServices } from '#ui/services.js';
import { useTheme } from '#ui/theme/theme.js';
import { accuracyRows } from './oldParts.js';
import { PAGE_KEYS } from './pages.js';
import { lanternsScene, siegeScene } from './scenes.js';
import { runStatus, runSubtitle } from './status.js';

interface PauseProps {
  /** Ends the pause. The run has gone on by itself, so the pause is only this screen's. */
  onSeen(): void;
}

function usePause({ onSeen }: PauseProps): void {
  const screen = useGameScreen();
  useKeys(({ is }) => is(CONFIRM, SKIP) && !screen.isAnimating && onSeen());
}

function taskOf(run: Run): string {
  const castle = castleAhead(run);
  const lord = lordOf(castle) ? ', and the lord, left standing, puts out all' : '';
  return `${castleSize(castle)}. Each section left open puts out a lantern${lord}.`;
}

/** Before a castle: its story, its rule, and what it is likely to cost. */
export function BeforeCastle(props: PauseProps): ReactNode {
  const screen = useGameScreen<CampaignTypes>();
  const run = screen.moment.state;
  const { glyphs } = useTheme();
  const { runner } = useServices().launcher;
  const castle = castleAhead(run);
  const scene = useMemo(() => siegeScene(castle), [castle]);
  const question = useCallback(
    (signal: AbortSignal) => runner.run('par', battleAhead(run), signal),
    [runner, run],
  );
  const par = useAsync(screen.odds && !run.hidesLanterns ? question : undefined);
  usePause(props);
  return (
    <RowGameFrame
      subtitle={runSubtitle(run, `castle ${run.leg + 1} of ${run.forks.length}`)}
      status={runStatus(screen, glyphs)}
      prompt={strong('text', 'Ready to attack?')}
      keys={[[CONFIRM, 'attack'], SENSEI_KEY, ...PAGE_KEYS]}
    >
      <Interlude
        scene={scene}
        headline={`${castle.map.name}, held by ${castle.school}`}
        tone="theirs"
        title="At the castle"
        rows={(width) => [
          ...wrapped(castle.story, width, DIM),
          ...castleFacts(castle).flatMap(({ text }) => leadingName(`${text}.`, 'theirs', width)),
          ...wrapped(taskOf(run), width),
          ...(screen.odds
            ? wrapped(par === undefined ? '' : `It ${costPhrase({ lanterns: run.lanterns, par })}.`, width, {
                bold: true,
              })
            : []),
        ]}
        feed={screen.feed}
      />
    </RowGameFrame>
  );
}

/** The frames that one lantern takes to go out. */
export const FADE_FRAMES = 12;

/** After a castle: what it cost, and how it was played. */
export function AfterCastle(props: PauseProps): ReactNode {
  const screen = useGameScreen<CampaignTypes>();
  const { state: run, motion } = screen.moment;
  const { glyphs } = useTheme();
  const { runner } = useServices().launcher;
  const { save } = screen;
  const battle = useAsync(
    useCallback((signal: AbortSignal) => runner.run('lastCastle', save, signal), [runner, save]),
  );
  const { result = 'won', stakes } = run.battles.at(-1) ?? {};
  const isFading = motion?.event.type === 'lanternsOut' && !motion.hasLanded;
  const lit = run.lanterns - (isFading ? (motion.frame + 0.5) / FADE_FRAMES : 0);
  const scene = useMemo(
    () => (stakes ? lanternsScene(lit, run.mostLanterns) : RESULT_LOOKS[result].scene),
    [stakes, lit, run.mostLanterns, result],
  );
  const left = stakes && !isFading ? ` ${counted(run.lanterns, 'lantern is', 'lanterns are')} lit.` : '';
  usePause(props);
  return (
    <RowGameFrame
      subtitle={runSubtitle(run, `castle ${(run.battles.at(-1)?.castle ?? 0) + 1} of ${run.forks.length}`)}
      status={runStatus(screen, glyphs)}
      prompt={!motion && strong('text', 'Ready to go on?')}
      keys={[[CONFIRM, 'see the prizes'], ...PAGE_KEYS]}
    >
      <Interlude
        scene={scene}
        tone={RESULT_LOOKS[result].tone}
        headline={battleVerdict(run, result) + left}
        title="How you played"
        rows={(width) =>
          battle && !screen.isReplay
            ? accuracyRows(battle, width, glyphs)
            : [dim(screen.isReplay ? 'The review has every move.' : THINKING)]
        }
        feed={screen.feed}
      />
    </RowGameFrame>
  );
}
