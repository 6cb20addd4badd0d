import { Box } from 'ink';
import { useState, type ReactNode } from 'react';
import { EFFECT_NAMES, EFFECTS, isRelic } from '#engine/games/battle/effects/list.js';
import { DEALT_RELICS } from '#engine/games/battle/effects/relics.js';
import type { Battle } from '#engine/games/battle/model.js';
import { hidesChance, isUntouched } from '#engine/games/battle/queries.js';
import { CASTLE_BATTLE } from '#engine/games/campaign/lens.js';
import type { Run } from '#engine/games/campaign/model.js';
import { battleInPlay } from '#engine/games/campaign/road.js';
import type { CampaignTypes } from '#engine/games/campaign/types.js';
import { TACTICS_EFFECTS } from '#engine/games/tactics/beltDeal.js';
import { measureOf } from '#narration/games/battle/measure.js';
import { roadDetails } from '#narration/games/campaign/details.js';
import { capitalized } from '#narration/words.js';
import { TUMBLE_FRAMES } from '#ui/art/dice.js';
import { riderScene, trailScene } from '#ui/art/scenes.js';
import { Frame } from '#ui/components/Frame.js';
import { Text } from '#ui/components/Text.js';
import { FORTUNE_FILES } from '#ui/gameScreen/fortuneFiles.js';
import { useGameScreen } from '#ui/gameScreen/useGameScreen.js';
import type { GameScreen, GameView } from '#ui/gameScreen/view.js';
import { FRAMES_PER_HOP } from '#ui/hooks/gameState/playhead.js';
import { ARROWS, BACK, CONFIRM, DETAILS, HINT, NEXT } from '#ui/input/actions.js';
import { useInputCapture, useKeys } from '#ui/input/useKeys.js';
import { useDetails } from '#ui/input/useScreenKeys.js';
import { CastleBoard } from '../battle/CastleBoard.js';
import { blowScene } from '../battle/helpScenes.js';
import { battleTiming, CAPTAIN_ACTIONS, CAPTAIN_KEYS } from '../battle/view.js';
import { diceScene } from '../trail/helpScenes.js';
import { AfterCastle, BeforeCastle, FADE_FRAMES } from './interludes.js';
import { RoadBoard } from './RoadBoard.js';
import { Lanterns, rankOfRun, ROAD_MAP } from './RoadFrame.js';
import { RoadMap } from './RoadMap.js';
import { RoadSetup } from './RoadSetup.js';
import { RunReview } from './RunReview.js';
import { RunSummary } from './RunSummary.js';
import { lanternsScene } from './scenes.js';

/** Where a run that goes on by itself is worth stopping for. Each screen does that on its own. */
function pauseAt(run: Run): string | undefined {
  const battle = battleInPlay(run);

  if (run.step.phase === 'prize') return `after ${run.leg}`;
  return battle && isUntouched(battle) ? `before ${run.leg}` : undefined;
}

/** For the header of a battle: the lanterns that it will cost from here, which at a lord's castle is not told. */
function costOf({ odds }: GameScreen<CampaignTypes>, battle: Battle): ReactNode {
  const chance = odds?.advice?.chance;
  if (!odds || hidesChance(battle)) return false;
  return (
    <Text tone="dim">costs {typeof chance === 'number' ? measureOf(battle).figure(chance) : '....'}</Text>
  );
}

function Position(): ReactNode {
  const screen = useGameScreen<CampaignTypes>();
  const run = screen.moment.state;
  const { step } = run;
  const [seen, setSeen] = useState<string>();
  const pause = pauseAt(run);
  // Asking Sensei is a way of going on, and a lesson has its words on the board.
  const isPaused =
    pause !== undefined && pause !== seen && screen.feed.note === undefined && !screen.isReplay;
  const onSeen = (): void => setSeen(pause);
  useDetails(() =>
    battleInPlay(run) && !isPaused ? undefined : roadDetails(run, screen.odds !== undefined),
  );

  if (step.phase === 'over') return <RunSummary result={step.result} />;
  const hasEnded = step.phase === 'battle' && step.battle.result !== undefined;
  if (hasEnded || (isPaused && step.phase === 'prize')) return <AfterCastle onSeen={onSeen} />;
  if (isPaused || step.phase === 'gate') return <BeforeCastle onSeen={onSeen} />;
  if (step.phase === 'battle')
    return (
      <CastleBoard
        lens={CASTLE_BATTLE}
        battle={step.battle}
        outlook={step.battle.stakes && [<Lanterns run={run} />, costOf(screen, step.battle)]}
        subtitle={run.dan ? [rankOfRun(run), step.battle.map.name] : undefined}
      />
    );
  return <RoadBoard />;
}

/** The position, or over it the map. Any key or click closes that, and does nothing more. */
function Board(): ReactNode {
  const screen = useGameScreen<CampaignTypes>();
  const run = screen.moment.state;
  const [showsMap, setShowsMap] = useState(false);
  useKeys(({ is }) => setShowsMap(is(ROAD_MAP)));
  useInputCapture((input) => {
    if (!('paste' in input)) setShowsMap(false);
    return true;
  }, showsMap);
  return (
    <>
      <Box display={showsMap ? 'none' : 'flex'}>
        <Position />
      </Box>
      {showsMap && (
        <Frame title={screen.title} subtitle="the map" prompt="" keys={[[BACK, 'back']]}>
          <RoadMap run={run} forecasts={screen.odds?.advice?.lords} />
        </Frame>
      )}
    </>
  );
}

const ROAD_EFFECTS = EFFECT_NAMES.filter(
  (effect) => !TACTICS_EFFECTS.includes(effect) && (!isRelic(effect) || DEALT_RELICS.includes(effect)),
);

export const campaignView: GameView<CampaignTypes> = {
  id: 'campaign',
  isSetUp: (given) => given.hard !== undefined,
  Setup: RoadSetup,
  files: FORTUNE_FILES,
  timingOf(event, before) {
    switch (event.type) {
      case 'diceRolled':
        return { lead: TUMBLE_FRAMES, hold: event.isForced ? 6 : 0 };
      case 'advanced':
        return { lead: Math.max(event.space - before.space, event.rider - before.rider) * FRAMES_PER_HOP };
      case 'chosen':
        // What comes of a choice on the road needs a moment to be read in the log.
        return before.step.phase === 'crossroads' || before.step.phase === 'camp' ? { hold: 40 } : {};
      case 'alarmRaised':
      case 'relicWorked':
        return { hold: 18 };
      case 'lanternsOut':
        return { lead: (before.lanterns - event.left) * FADE_FRAMES, hold: FADE_FRAMES };
      case 'tileReached':
        // Its line is told only in the log. That of a crossroads has a screen of its own.
        return event.gift?.takers.length ? { hold: 30 } : {};
      case 'tileTaken':
        return { hold: 12 };
      case 'tilePassed':
        return { lead: 30 };
      case 'battle':
        return battleTiming(event.event);
      default:
        return {};
    }
  },
  Board,
  Review: RunReview,
  actions: [ROAD_MAP, ...CAPTAIN_ACTIONS],
  morePages: [
    {
      tab: 'Finds',
      title: "The road's own roles, arts, schools and relics",
      scene: trailScene,
      paragraphs: [],
      glossary: ROAD_EFFECTS.map((effect) => [capitalized(effect), EFFECTS[effect].help]),
      keys: [],
    },
  ],
  scene: riderScene,
  help: {
    tab: 'Road',
    steps: [
      [diceScene(2, 5), 'Take a die. The rider gets the other'],
      [blowScene('captain'), 'Fight for the castle'],
      [lanternsScene(2, 3), 'Each section left open costs a lantern'],
    ],
    keys: [
      [ARROWS, 'choose'],
      [CONFIRM, 'take it'],
      [NEXT, 'give it to another ninja'],
      HINT,
      DETAILS,
      ...CAPTAIN_KEYS,
    ],
  },
};
