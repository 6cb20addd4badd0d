import { Box } from 'ink';
import { useCallback, useMemo, type ReactNode } from 'react';
import { castleAhead, lordOf } from '#engine/games/campaign/road.js';
import { battleAhead } from '#engine/games/campaign/rules/castles.js';
import type { CampaignTypes } from '#engine/games/campaign/types.js';
import { castleFacts, castleSize } from '#narration/games/campaign/boons.js';
import { battleVerdict } from '#narration/games/campaign/events.js';
import { counted } from '#narration/words.js';
import { defeatScene, victoryScene, type Scene } from '#ui/art/scenes.js';
import { CombatLog } from '#ui/components/CombatLog.js';
import { REST } from '#ui/components/Panel.js';
import { Paragraph } from '#ui/components/Paragraph.js';
import { Backdrop } from '#ui/components/Picture.js';
import { ScrollPanel } from '#ui/components/ScrollPanel.js';
import { SenseiNote } from '#ui/components/SenseiNote.js';
import { Line, Text } from '#ui/components/Text.js';
import { SENSEI_KEY } from '#ui/gameScreen/GameFrame.js';
import { Headline } from '#ui/gameScreen/Headline.js';
import { THINKING } from '#ui/gameScreen/ShortReview.js';
import { useGameScreen } from '#ui/gameScreen/useGameScreen.js';
import { useAsync } from '#ui/hooks/useAsync.js';
import { CONFIRM, SKIP } from '#ui/input/actions.js';
import { useKeys } from '#ui/input/useKeys.js';
import { useServices } from '#ui/services.js';
import type { Tone } from '#ui/theme/palettes.js';
import { HowPlayed } from '../battle/reviewParts.js';
import { Cost } from './cardParts.js';
import { Choices } from './Choices.js';
import { castleCount, RoadFrame } from './RoadFrame.js';
import { lanternsScene, siegeScene } from './scenes.js';
import { useRoadChoice } from './useRoadChoice.js';

interface InterludeProps {
  scene: Scene;
  headline: string;
  tone: Tone;
  /** Panels, which stand side by side. */
  children: ReactNode;
}

/** The body of a pause in play: a gate, a victory, a defeat. The scene gets what the words leave. */
export function Interlude({ scene, headline, tone, children }: InterludeProps): ReactNode {
  const { feed } = useGameScreen();
  const isReading = feed.top !== undefined;
  return (
    <>
      {!isReading && <Backdrop scene={scene} />}
      <Box flexShrink={0}>
        <Headline tone={tone}>{headline}</Headline>
      </Box>
      {feed.note && <SenseiNote note={feed.note} flexShrink={0} />}
      {!isReading && (
        <Box flexShrink={1} minHeight={3}>
          {children}
        </Box>
      )}
      <Box flexGrow={Number(isReading)} flexDirection="column">
        <CombatLog feed={feed} />
      </Box>
    </>
  );
}

interface PauseProps {
  /** Ends the pause. The run has gone on by itself, so the pause is only this screen's. */
  onSeen(): void;
}

function usePause({ onSeen }: PauseProps): void {
  const screen = useGameScreen();
  useKeys(({ is }) => is(CONFIRM, SKIP) && !screen.isAnimating && onSeen());
}

/** Before a castle: its story, its rule, and what it is likely to cost. */
export function BeforeCastle(props: PauseProps): ReactNode {
  const screen = useGameScreen<CampaignTypes>();
  const run = screen.moment.state;
  const { runner } = useServices().launcher;
  const castle = castleAhead(run);
  const scene = useMemo(() => siegeScene(castle, run.team.length), [castle, run.team.length]);
  const question = useCallback(
    (signal: AbortSignal) => runner.run('par', battleAhead(run), signal),
    [runner, run],
  );
  const showsCost = screen.odds && !run.hidesLanterns;
  const par = useAsync(showsCost ? question : undefined);
  const lord = lordOf(castle) ? ', and the lord, left standing, puts out all' : '';
  usePause(props);
  return (
    <RoadFrame
      place={castleCount(run)}
      prompt={<Text bold>Ready to attack?</Text>}
      keys={[[CONFIRM, 'attack'], SENSEI_KEY]}
    >
      <Interlude scene={scene} headline={`${castle.map.name}, held by ${castle.school}`} tone="theirs">
        <ScrollPanel {...REST} isPaged>
          <Paragraph tone="dim">{castle.story}</Paragraph>
          {castleFacts(castle).map(({ text }) => (
            <Paragraph key={text} leadTone="theirs">{`${text}.`}</Paragraph>
          ))}
          <Paragraph>{`${castleSize(castle)}. Each section left open puts out a lantern${lord}.`}</Paragraph>
          {showsCost && (
            <Box width={40} flexDirection="column">
              <Cost prospect={par === undefined ? undefined : { after: { par, lanterns: run.lanterns } }} />
            </Box>
          )}
        </ScrollPanel>
      </Interlude>
    </RoadFrame>
  );
}

/** The frames that one lantern takes to go out. */
export const FADE_FRAMES = 12;

/** After a castle: what it cost, and how it was played. A prize that is the only one is taken from here. */
export function AfterCastle(props: PauseProps): ReactNode {
  const screen = useGameScreen<CampaignTypes>();
  const { state: run, motion } = screen.moment;
  const { runner } = useServices().launcher;
  const { save, isReplay } = screen;
  const review = useAsync(
    useCallback((signal: AbortSignal) => runner.run('lastCastle', save, signal), [runner, save]),
  );
  const { result = 'won', stakes, castle } = run.battles.at(-1) ?? {};
  const isFading = motion?.event.type === 'lanternsOut' && !motion.hasLanded;
  const lit = run.lanterns - (isFading ? (motion.frame + 0.5) / FADE_FRAMES : 0);
  const lanterns = useMemo(() => lanternsScene(lit, run.mostLanterns), [lit, run.mostLanterns]);
  const scene = stakes ? lanterns : { won: victoryScene, lost: defeatScene }[result];
  const left = stakes && !isFading ? ` ${counted(run.lanterns, 'lantern is', 'lanterns are')} lit.` : '';

  const isOnlyPrize = run.step.phase === 'prize' && run.step.offers.length === 1 && screen.canMove;
  const choice = useRoadChoice(screen, isOnlyPrize);
  usePause(isOnlyPrize ? { onSeen() {} } : props);
  return (
    <RoadFrame
      place={castleCount(run, castle)}
      prompt={!motion && <Text bold>{isOnlyPrize ? 'There is one prize.' : 'Ready to go on?'}</Text>}
      keys={isOnlyPrize ? choice.keys.slice(1) : [[CONFIRM, 'see the prizes']]}
    >
      <Interlude
        scene={scene}
        tone={result === 'won' ? 'ours' : 'theirs'}
        headline={battleVerdict(run, result) + left}
      >
        <Box {...REST} flexDirection="column">
          <ScrollPanel title="How you played" minHeight={isOnlyPrize ? 3 : 6} isPaged>
            {review && !isReplay ? (
              <HowPlayed review={review} />
            ) : (
              <Line tone="dim">{isReplay ? 'The review has every move.' : THINKING}</Line>
            )}
          </ScrollPanel>
          {isOnlyPrize && <Choices run={run} choice={choice} />}
        </Box>
      </Interlude>
    </RoadFrame>
  );
}
