import { useState, type ReactNode } from 'react';
import { FEWEST_RACERS, type Race, type RaceTypes } from '#engine/games/race/model.js';
import { comingTurn } from '#engine/games/race/rules.js';
import { seatsInPlay } from '#engine/games/trail/walk.js';
import { playersOf } from '#engine/players.js';
import { dieQuestion } from '#narration/games/race/choices.js';
import { faceOf } from '#narration/games/race/review.js';
import { shorten } from '#terminal/width.js';
import { CombatLog } from '#ui/components/CombatLog.js';
import { useBody } from '#ui/components/Frame.js';
import { PlayerName } from '#ui/components/Player.js';
import { SenseiNote } from '#ui/components/SenseiNote.js';
import { Text } from '#ui/components/Text.js';
import { takesClicks, useHint, useMoveKeys } from '#ui/gameScreen/controls.js';
import { chanceStatus, GameFrame, SENSEI_KEY } from '#ui/gameScreen/GameFrame.js';
import { useGameScreen } from '#ui/gameScreen/useGameScreen.js';
import type { GameScreen } from '#ui/gameScreen/view.js';
import { CONFIRM, DOWN, LEFT, NEXT, PREVIOUS, RIGHT, SKIP, UP } from '#ui/input/actions.js';
import { shortName } from '#ui/text/fitting.js';
import { isNarrow } from '#ui/windowSizes.js';
import { withoutLatestTurn } from '../trail/Fortune.js';
import { Standings } from '../trail/Standings.js';
import { spacesOnShow } from '../trail/Track.js';
import { AroundTrack, raceLayout } from './AroundTrack.js';
import { DieCard } from './DieCard.js';
import { LandingPane } from './LandingPane.js';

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
    if (is(CONFIRM) || (is(SKIP) && latest.hand[0] === latest.hand[1]))
      screen.play({ type: 'takeDie', face: latest.hand[index] });
    else if (is(NEXT, PREVIOUS)) choose(1 - index);
    else if (is(LEFT, UP)) choose(0);
    else if (is(RIGHT, DOWN)) choose(1);
    else choose(latest.hand.indexOf(Number(key)));
  });
  return index;
}

export function RaceBoard(): ReactNode {
  const screen = useGameScreen<RaceTypes>();
  const body = useBody();
  const cursor = useDieCursor(screen);
  const {
    feed,
    moment: { state: race, motion },
  } = screen;
  const rolling = motion?.event.type === 'diceRolled' && !motion.hasLanded ? motion.event : undefined;
  const seat = rolling?.player ?? race.seat;
  const hand = rolling?.dice ?? race.hand;
  const isFirstRound = (rolling ? comingTurn(race) : race).round === 1;
  const isChoosing = race.phase === 'choosing';
  const areAlike = !rolling && hand[0] === hand[1];
  const underCursor = screen.canMove && !motion ? cursor : -1;
  const taken = rolling ? -1 : hand.indexOf(race.roll?.face ?? 0);
  const selected = isChoosing ? underCursor : taken;

  const { under, side } = raceLayout(body);
  const titleOf = (index: number): string => (index === 0 && !isFirstRound ? 'Left over' : 'Rolled');
  const dice = (areAlike ? hand.slice(0, 1) : hand).map((face, index) => (
    <DieCard
      key={index}
      width={areAlike ? under.width : Math.floor((under.width + index) / 2)}
      height={under.height}
      race={race}
      face={face}
      title={areAlike ? `Both dice are ${face}s` : titleOf(index)}
      isSelected={areAlike ? selected >= 0 : index === selected}
      tumble={rolling && (index === 1 || isFirstRound) ? motion?.frame : undefined}
      onPick={takesClicks(screen) ? () => screen.play({ type: 'takeDie', face }) : undefined}
    />
  ));

  const inView = seatInView(race, screen.otherPlayers?.seat);
  const advice = screen.odds?.advice;
  const odds = screen.odds && { advice: advice && { ...advice, chance: advice.bySeat?.[inView] ?? null } };
  const whose = `${shorten(shortName(race.names[inView], 12), 12, '...')}'s chance${race.names.length > FEWEST_RACERS ? ' about' : ''}`;
  const name = <PlayerName name={shorten(race.names[seat], body.width - 36, '...')} seat={seat} />;
  const question = areAlike
    ? ', there is no choice. Move on.'
    : dieQuestion({ ...race, names: race.names.with(seat, '') });
  const standingsHeight = Math.min(seatsInPlay(race).length + 2, Math.max(5, Math.floor(side.height * 0.4)));
  const showsLanding = !isNarrow(body) && feed.top === undefined && !feed.note;

  return (
    <GameFrame
      status={[
        race.finisher === undefined ? (
          `Round ${race.round}`
        ) : (
          <Text tone="theirs" bold>
            Last round
          </Text>
        ),
        chanceStatus({ ...screen, odds }, whose),
      ]}
      prompt={
        <>
          {name}
          {selected >= 0 && isChoosing ? <Text bold>{question}</Text> : "'s turn..."}
        </>
      }
      goal="Top score wins, once someone is home"
      keys={areAlike ? [[CONFIRM, 'move']] : [[[LEFT, RIGHT], 'choose'], [CONFIRM, 'take'], SENSEI_KEY]}
    >
      <AroundTrack
        race={race}
        motion={motion}
        current={seat}
        faces={isChoosing ? [hand[Math.max(0, selected)], ...hand] : []}
        under={dice}
        side={
          <>
            {!(isNarrow(body) && (feed.note || feed.top !== undefined)) && (
              <Standings
                trail={race}
                width={side.width}
                room={standingsHeight}
                current={seat}
                spaces={spacesOnShow(race, motion)}
                showsBelts
              />
            )}
            {feed.note && <SenseiNote note={feed.note} />}
            {showsLanding && (
              <LandingPane race={race} width={side.width} showsFace={side.height - standingsHeight >= 15} />
            )}
            <CombatLog feed={showsLanding && race.roll ? withoutLatestTurn(screen) : feed} summarizes />
          </>
        }
      />
    </GameFrame>
  );
}
