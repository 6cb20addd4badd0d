import type { ReactNode } from 'react';
import type { Trail, TrailTypes } from '#engine/games/trail/model.js';
import { honoured } from '#engine/games/trail/trail.js';
import { leadingSeats } from '#engine/games/trail/walk.js';
import { TRAIL_WELCOME, trailResults } from '#narration/games/trail/narrator.js';
import { highestLine } from '#narration/games/trail/walk.js';
import { listed } from '#narration/words.js';
import { TUMBLE_FRAMES } from '#ui/art/dice.js';
import { trailScene } from '#ui/art/scenes.js';
import { Paragraph } from '#ui/components/Paragraph.js';
import { FORTUNE_FILES } from '#ui/gameScreen/fortuneFiles.js';
import { useGameScreen } from '#ui/gameScreen/useGameScreen.js';
import type { GameView } from '#ui/gameScreen/view.js';
import { FRAMES_PER_HOP, type EventTiming } from '#ui/hooks/gameState/playhead.js';
import { CONFIRM } from '#ui/input/actions.js';
import { diceScene, facesScene, walkScene } from './helpScenes.js';
import { PlayerSetup, RIVALS } from './PlayerSetup.js';
import { ScoresReview } from './ScoresReview.js';
import { TrailBoard } from './TrailBoard.js';
import { WalkEnding } from './WalkEnding.js';

function Board(): ReactNode {
  const screen = useGameScreen<TrailTypes>();
  const trail = screen.moment.state;
  if (trail.finisher === undefined) return <TrailBoard />;
  const leaders = leadingSeats(trail).map((seat) => trail.names[seat]);
  const [finished, reached] = trailResults(trail, trail.finisher);
  return (
    <WalkEnding
      trail={trail}
      winners={honoured(trail)}
      headline={`${finished} ${leaders.length > 2 ? `${leaders.length} share` : `${listed(leaders)} ${leaders.length > 1 ? 'share' : 'has'}`} the highest score!`}
    >
      <Paragraph tone="ours" bold>{`${reached}\n${highestLine(trail)}`}</Paragraph>
    </WalkEnding>
  );
}

export function hopTiming({ player, space }: { player: number; space: number }, before: Trail): EventTiming {
  return { lead: (space - before.boardSpace[player]) * FRAMES_PER_HOP };
}

export const trailView: GameView<TrailTypes> = {
  id: 'trail',
  isSetUp: (given) => given.names !== undefined,
  Setup: (props) => <PlayerSetup {...props} game="trail" welcome={TRAIL_WELCOME} />,
  files: FORTUNE_FILES,
  actions: [RIVALS],

  timingOf(event, before) {
    if (event.type === 'rolled') return { lead: TUMBLE_FRAMES, hold: 3 };
    if (event.type === 'moved') return hopTiming(event, before);
    // A roll's event stays on show until the next roll, so it needs no time of its own.
    return event.type === 'finished' ? { lead: 6 } : {};
  },

  Board,
  Review: ScoresReview,
  scene: trailScene,
  help: {
    tab: 'Trail',
    steps: [
      [diceScene(2), 'Roll the die'],
      [walkScene(), 'Walk that far'],
      [facesScene, 'Meet good or bad fortune'],
    ],
    keys: [[CONFIRM, 'roll']],
  },
};
