import { Box } from 'ink';
import { useMemo, useState, type ReactNode } from 'react';
import { FEWEST_RACERS, type Race, type RaceTypes } from '#engine/games/race/model.js';
import { comingTurn } from '#engine/games/race/rules.js';
import { seatsInPlay } from '#engine/games/trail/walk.js';
import { playersOf } from '#engine/players.js';
import { dieQuestion } from '#narration/games/race/choices.js';
import { RACE_WELCOME } from '#narration/games/race/narrator.js';
import { faceOf } from '#narration/games/race/review.js';
import { shorten } from '#terminal/width.js';
import { useBody } from '#ui/components/Frame.js';
import { takesClicks, useHint, useMoveKeys } from '#ui/gameScreen/controls.js';
import { SENSEI_KEY } from '#ui/gameScreen/GameFrame.js';
import { useGameScreen } from '#ui/gameScreen/useGameScreen.js';
import type { GameScreen } from '#ui/gameScreen/view.js';
import { CONFIRM, DOWN, LEFT, NEXT, PREVIOUS, RIGHT, UP } from '#ui/input/actions.js';
import { CombatLog } from '#ui/rows/CombatLog.js';
import { Backdrop } from '#ui/rows/Picture.js';
import { nameSpan } from '#ui/rows/playerSpans.js';
import { strong } from '#ui/rows/row.js';
import { oddsRow, RowGameFrame } from '#ui/rows/RowFrame.js';
import { useTheme } from '#ui/theme/theme.js';
import { Standings, standingsHeightFor } from '../trail/Standings.js';
import { spacesOnShow } from '../trail/Track.js';
import { AroundTrack, raceLayout } from './AroundTrack.js';
import { DieCard } from './DieCard.js';
import { LandingPane } from './LandingPane.js';
import { podiumScene } from './podium.js';

/** Whose chance the header shows: the viewer's own, or at one keyboard that of the next person to move. */
function seatInView(race: Race, own?: number): number {
  const people = seatsInPlay(race).filter((seat) => !playersOf(race)[seat].belt);
  return own ?? people.find((seat) => seat >= race.seat) ?? people.at(0) ?? race.seat;
}

function useDieCursor(screen: GameScreen<RaceTypes>): number {
  const { latest } = screen;
  const [wanted, setWanted] = useState({ index: 0, at: latest });
  const index = wanted.at === latest ? wanted.index : 0;
  const choose = (next: number): void => void (next >= 0 && setWanted({ index: next, at: latest }));
  useHint(screen, (move) => choose(latest.hand.indexOf(faceOf(move))));
  useMoveKeys(screen, ({ key, is }) => {
    if (is(CONFIRM)) screen.play({ type: 'takeDie', face: latest.hand[index] });
    else if (is(NEXT, PREVIOUS)) choose(1 - index);
    else if (is(LEFT, UP)) choose(0);
    else if (is(RIGHT, DOWN)) choose(1);
    else choose(latest.hand.indexOf(Number(key)));
  });
  return index;
}

const WELCOME = `${RACE_WELCOME} If you land on other players, you take 10,000 from each. Reaching the end scores 100,000, and makes that round the last.`;
const GOALS = ['The top score wins, once someone reaches 25', 'The top score wins'];

const PODIUM_HEIGHT = 12;
/** Of the pane under the track. */
const DICE = { share: 0.55, leastHeight: 5 };

export function RaceBoard(): ReactNode {
  const screen = useGameScreen<RaceTypes>();
  const { width, height } = useBody();
  const { glyphs, showArt } = useTheme();
  const cursor = useDieCursor(screen);
  const { state: race, motion } = screen.moment;
  const rolling = motion?.event.type === 'diceRolled' && !motion.hasLanded ? motion.event : undefined;
  const seat = rolling?.player ?? race.seat;
  const hand = rolling?.dice ?? race.hand;
  const isFirstRound = (rolling ? comingTurn(race) : race).round === 1;
  const isChoosing = race.phase === 'choosing';
  const underCursor = screen.canMove && !motion ? cursor : -1;
  const taken = rolling ? -1 : hand.indexOf(race.roll?.face ?? 0);
  const selected = isChoosing ? underCursor : taken;
  const selectedFirst = selected === 1 ? hand.toReversed() : hand;
  const spaces = spacesOnShow(race, motion);

  const layout = raceLayout({ width, height });
  const { isNarrow, under, side } = layout;
  const diceHeight = Math.max(DICE.leastHeight, Math.round(under.height * DICE.share));
  const standingsHeight = isNarrow ? side.height : standingsHeightFor(race, height);
  const podiumHeight =
    showArt && !isNarrow && height - standingsHeight >= 2 * PODIUM_HEIGHT ? PODIUM_HEIGHT : 0;
  const podium = useMemo(() => podiumScene(race), [race]);
  const standings = (
    <Standings
      width={side.width}
      height={standingsHeight}
      trail={race}
      spaces={spaces}
      current={seat}
      showsBelts
    />
  );
  const dice = hand.map((face, index) => (
    <DieCard
      key={index}
      width={Math.floor((under.width + index) / 2)}
      height={diceHeight}
      race={race}
      face={face}
      title={index === 0 && !isFirstRound ? 'Left over' : 'Rolled'}
      isSelected={index === selected}
      tumble={rolling && (index === 1 || isFirstRound) ? (motion?.frame ?? 0) + 2 * index : undefined}
      onPick={takesClicks(screen) ? () => screen.play({ type: 'takeDie', face }) : undefined}
    />
  ));
  const inView = seatInView(race, screen.otherPlayers?.seat);
  const advice = screen.odds?.advice;
  const odds = screen.odds && { advice: advice && { ...advice, chance: advice.bySeat?.[inView] ?? null } };
  const name = shorten(race.names[seat], width - 36, glyphs.ellipsis);

  return (
    <RowGameFrame
      status={[
        race.finisher === undefined ? `Round ${race.round}` : strong('theirs', 'Last round'),
        oddsRow(
          { ...screen, odds },
          `${shorten(nameSpan(race.names[inView], inView, 12).text, 12, glyphs.ellipsis)}'s chance${race.names.length > FEWEST_RACERS ? ' about' : ''}`,
        ),
      ]}
      prompt={
        selected >= 0 && isChoosing
          ? [nameSpan(name, seat), strong('text', dieQuestion({ ...race, names: race.names.with(seat, '') }))]
          : `${name}'s turn...`
      }
      goals={GOALS}
      keys={[[[LEFT, RIGHT], 'choose'], [CONFIRM, 'take'], SENSEI_KEY]}
    >
      <AroundTrack
        layout={layout}
        race={race}
        spaces={spaces}
        current={seat}
        faces={isChoosing ? selectedFirst : []}
        under={
          <>
            <Box>{dice}</Box>
            <LandingPane width={under.width} height={under.height - diceHeight} race={race} />
          </>
        }
        side={
          <>
            <Backdrop scene={podium} width={side.width} height={podiumHeight} />
            {!isNarrow && standings}
            <CombatLog
              {...screen.feed}
              width={side.width}
              height={isNarrow ? side.height : height - standingsHeight - podiumHeight}
              title="Log"
              welcome={WELCOME}
            >
              {isNarrow ? standings : undefined}
            </CombatLog>
          </>
        }
      />
    </RowGameFrame>
  );
}
