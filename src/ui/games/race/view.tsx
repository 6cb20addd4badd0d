import { Box } from 'ink';
import type { ReactNode } from 'react';
import { worthOf } from '#engine/games/race/board.js';
import type { RaceEvent, RaceTypes } from '#engine/games/race/model.js';
import { leadingSeats } from '#engine/games/trail/walk.js';
import { RACE_WELCOME, raceEnding } from '#narration/games/race/narrator.js';
import { dieSlipSentence } from '#narration/games/race/review.js';
import { highestLine } from '#narration/games/trail/walk.js';
import { ACCURACY_MEANING } from '#narration/meanings.js';
import { displayWidth } from '#terminal/width.js';
import { TUMBLE_FRAMES } from '#ui/art/dice.js';
import { trailScene } from '#ui/art/scenes.js';
import { Paragraph } from '#ui/components/Paragraph.js';
import { PlayerName } from '#ui/components/Player.js';
import { Column, Line } from '#ui/components/Text.js';
import { FORTUNE_FILES } from '#ui/gameScreen/fortuneFiles.js';
import { THINKING } from '#ui/gameScreen/ShortReview.js';
import { useGameScreen } from '#ui/gameScreen/useGameScreen.js';
import type { GameView } from '#ui/gameScreen/view.js';
import type { EventTiming } from '#ui/hooks/gameState/playhead.js';
import { useReview } from '#ui/hooks/useAsync.js';
import { ARROWS, CONFIRM, HINT } from '#ui/input/actions.js';
import { playerTone } from '#ui/theme/players.js';
import { AccuracyBar } from '../battle/reviewParts.js';
import { diceScene, walkScene } from '../trail/helpScenes.js';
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
  const seats = seatsByScore(race).slice(0, 4);
  const nameWidth = Math.min(9, Math.max(...seats.map((seat) => displayWidth(race.names[seat]))));
  return (
    <WalkEnding
      trail={race}
      worthAt={(space) => worthOf(race.board, space)}
      winners={leadingSeats(race)}
      headline={raceEnding(race)}
    >
      <Paragraph tone="accent" bold>
        {highestLine(race)}
      </Paragraph>
      <Paragraph tone="dim">
        {review ? `Accuracy${review.isEstimate ? ', estimated' : ''}: ${ACCURACY_MEANING}` : THINKING}
      </Paragraph>
      {review &&
        seats.map((seat) => {
          const { accuracy } = review.players[seat];
          return (
            <Box key={seat}>
              <Column width={nameWidth}>
                <PlayerName name={race.names[seat]} seat={seat} width={nameWidth} />
              </Column>
              {accuracy === null ? (
                <Line tone="dim"> (computer)</Line>
              ) : (
                <AccuracyBar accuracy={accuracy} tone={playerTone(seat)} />
              )}
            </Box>
          );
        })}
      {review && <Paragraph>{dieSlipSentence(review)}</Paragraph>}
    </WalkEnding>
  );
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
  scene: trailScene,
  help: {
    tab: 'Race',
    steps: [
      [diceScene(2, 5), 'Take one of two dice'],
      [walkScene([0, -1, 1, 1, -1, 1, 1, 1, 1]), 'Score the space that it leads to'],
      [diceScene(5), 'The next player gets the other'],
    ],
    keys: [[ARROWS, 'choose a die'], [CONFIRM, 'take it'], HINT],
  },
};
