import { Box } from 'ink';
import { useMemo, type ReactNode } from 'react';
import type { Run, Step } from '#engine/games/campaign/model.js';
import { castleAhead, castlesOn, hasDice } from '#engine/games/campaign/road.js';
import { stride } from '#engine/games/campaign/rules/dice.js';
import type { CampaignTypes } from '#engine/games/campaign/types.js';
import { roadQuestion } from '#narration/games/campaign/choices.js';
import { cheeringScene } from '#ui/art/scenes.js';
import { CombatLog } from '#ui/components/CombatLog.js';
import { useBody } from '#ui/components/Frame.js';
import { Paragraph } from '#ui/components/Paragraph.js';
import { Backdrop } from '#ui/components/Picture.js';
import { SenseiNote } from '#ui/components/SenseiNote.js';
import { Text } from '#ui/components/Text.js';
import { useGameScreen } from '#ui/gameScreen/useGameScreen.js';
import { isTall } from '#ui/windowSizes.js';
import { Choices, RollingDice, TALL_LOG } from './Choices.js';
import { Clans } from './Clans.js';
import { Fork } from './Fork.js';
import { roadScene, RoadStrip, walkersOf } from './Road.js';
import { castleCount, RoadFrame } from './RoadFrame.js';
import { campScene } from './scenes.js';
import { useRoadChoice } from './useRoadChoice.js';

/** The tale, or the gift, that a choice is about. */
function leadOf(run: Run): string | undefined {
  const { step } = run;
  if (step.phase === 'crossroads') return `${step.title}: ${step.line}`;
  if (step.phase === 'camp') return 'Camp: the lanterns that you bring home are your score.';
  return step.phase === 'tile' ? `${step.name}: ${step.line}` : undefined;
}

const GOALS: Partial<Record<Step['phase'], string>> = {
  clan: 'Beat the lord, with a lantern still lit',
  fork: 'Each section left open costs a lantern',
  dice: 'The rider gets the other. Beat him there',
};

/** Every question on the road, and the walking between them. */
export function RoadBoard(): ReactNode {
  const screen = useGameScreen<CampaignTypes>();
  const { feed, isAnimating } = screen;
  const { state: run, motion } = screen.moment;
  const { step } = run;
  const body = useBody();
  const choice = useRoadChoice(screen);

  const hasCastle = castlesOn(run, run.leg).length === 1;
  const isOnRoad = hasCastle && hasDice(run, run.leg) && step.phase !== 'prize';
  const { you, rider } = walkersOf(screen.moment);
  const scene = useMemo(() => {
    if (isOnRoad) return roadScene({ run, you, rider });
    return hasCastle && run.step.phase !== 'prize'
      ? campScene(run.team.length)
      : cheeringScene(run.team.length);
  }, [run, you, rider, isOnRoad, hasCastle]);

  const rolling = motion?.event.type === 'diceRolled' && !motion.hasLanded && motion.event;
  const isAsking = !isAnimating && feed.top === undefined;
  const landings = choice.moves.map((move) =>
    isAsking && move.type === 'takeDie' ? stride(run, move.face, 0).space : -1,
  );
  const lead = isAsking && leadOf(run);
  const note = feed.note && <SenseiNote note={feed.note} minHeight={3} />;

  const question = (): ReactNode => {
    if (isAsking && step.phase === 'clan') return <Clans clans={step.clans} choice={choice} />;
    if (isAsking && step.phase === 'fork') return <Fork run={run} castles={step.castles} choice={choice} />;
    return (
      <>
        <Backdrop scene={scene} />
        {isOnRoad && !(isAsking && step.phase === 'tile') && (
          <RoadStrip {...{ run, you, rider, landings }} selected={landings[choice.index]} />
        )}
        {lead && (
          <Box paddingX={1} flexShrink={0}>
            <Paragraph leadTone="accent">{lead}</Paragraph>
          </Box>
        )}
        {rolling && <RollingDice dice={rolling.dice} frame={motion.frame} />}
        {isAsking && <Choices run={run} choice={choice} />}
      </>
    );
  };
  // While nothing is asked, it is the log that tells what is happening. A tall window has room for it all the time.
  const hasOwnLog = isTall(body) && step.phase !== 'clan' && step.phase !== 'fork';
  const logRows = (hasOwnLog ? TALL_LOG : 0) + (isAsking || rolling ? 0 : CARD_ROWS);
  return (
    <RoadFrame
      place={hasCastle ? `to ${castleAhead(run).map.name}` : castleCount(run)}
      prompt={!motion && <Text bold>{roadQuestion(run)}</Text>}
      goal={GOALS[step.phase]}
      keys={choice.keys}
    >
      {question()}
      {note}
      <Box height={logRows} flexDirection="column" flexShrink={0}>
        <CombatLog feed={feed} />
      </Box>
    </RoadFrame>
  );
}

/** The log takes about the rows of the cards that it stands in for, so that the road above them stays still. */
const CARD_ROWS = 11;
