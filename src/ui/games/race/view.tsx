import type { ReactNode } from 'react';
import type { RaceEvent, RaceTypes } from '#engine/games/race/model.js';
import { leadingSeats } from '#engine/games/trail/walk.js';
import { RACE_WELCOME, raceEnding } from '#narration/games/race/narrator.js';
import { dieSlipSentence } from '#narration/games/race/review.js';
import { highestLine } from '#narration/games/trail/walk.js';
import { ACCURACY_MEANING } from '#narration/glossary.js';
import { displayWidth } from '#terminal/width.js';
import { trailScene } from '#ui/art/scenes.js';
import { FORTUNE_FILES } from '#ui/gameScreen/fortuneFiles.js';
import { THINKING } from '#ui/gameScreen/ShortReview.js';
import { useGameScreen } from '#ui/gameScreen/useGameScreen.js';
import type { GameView } from '#ui/gameScreen/view.js';
import type { EventTiming } from '#ui/hooks/gameState/playhead.js';
import { useReview } from '#ui/hooks/useAsync.js';
import { ARROWS, CONFIRM, HINT } from '#ui/input/actions.js';
import { TUMBLE_FRAMES } from '#ui/rows/Die.js';
import { wrapped } from '#ui/rows/paragraph.js';
import { nameSpan } from '#ui/rows/playerSpans.js';
import { dim, DIM, SELECTED, type Row } from '#ui/rows/row.js';
import { playerTone } from '#ui/theme/players.js';
import { useTheme } from '#ui/theme/theme.js';
import { accuracyRow } from '../battle/reviewParts.js';
import { PlayerSetup, RIVALS } from '../trail/PlayerSetup.js';
import { seatsByScore } from '../trail/Standings.js';
import { hopTiming } from '../trail/view.js';
import { WalkEnding } from '../trail/WalkEnding.js';
import { DiceReview } from './DiceReview.js';
import { RaceBoard } from './RaceBoard.js';

function RaceEnding(): ReactNode {
  const screen = useGameScreen<RaceTypes>();
  const race = screen.moment.state;
  const review = useReview(screen.save);
  const { glyphs } = useTheme();
  const rows = (width: number): Row[] => {
    const highest = wrapped(highestLine(race), width, SELECTED);
    if (!review) return [...highest, dim(THINKING)];
    const seats = seatsByScore(race).slice(0, 4);
    const nameWidth = Math.min(14, Math.max(...seats.map((seat) => displayWidth(race.names[seat]))));
    const rowOf = (seat: number): Row =>
      accuracyRow(
        { ...nameSpan(race.names[seat], seat, nameWidth), width: nameWidth },
        review.players[seat].accuracy,
        width,
        glyphs,
        playerTone(seat),
      );
    return [
      ...highest,
      ...wrapped(`Accuracy${review.isEstimate ? ', estimated' : ''}: ${ACCURACY_MEANING}`, width, DIM),
      ...seats.map(rowOf),
      ...wrapped(dieSlipSentence(review), width),
    ];
  };
  return <WalkEnding trail={race} winners={leadingSeats(race)} headline={raceEnding(race)} rows={rows} />;
}

const TIMINGS: Partial<Record<RaceEvent['type'], EventTiming>> = {
  dieTaken: { hold: 3 },
  fortune: { hold: 6 },
  tollTaken: { hold: 2 },
  finished: { hold: 10 },
  ended: { lead: 6 },
};

function Board(): ReactNode {
  return useGameScreen<RaceTypes>().moment.state.phase === 'over' ? <RaceEnding /> : <RaceBoard />;
}

export const raceView: GameView<RaceTypes> = {
  id: 'race',
  isSetUp: (given) => given.names !== undefined,
  Setup: (props) => <PlayerSetup {...props} game="race" welcome={RACE_WELCOME} />,
  files: FORTUNE_FILES,
  actions: [RIVALS],

  timingOf(event, before) {
    if (event.type === 'diceRolled') return { lead: TUMBLE_FRAMES };
    return event.type === 'moved' ? hopTiming(event, before) : (TIMINGS[event.type] ?? {});
  },

  Board,
  Review: DiceReview,
  help: {
    tab: 'Race',
    scene: trailScene,
    keys: [[ARROWS, 'choose a die'], [CONFIRM, 'take it'], HINT],
  },
};
