import { useContext, useEffect, useState, type ReactNode } from 'react';
import { playAgain, type ContestToPlay, type GameToPlay } from '#play/intent.js';
import type { Match } from '#play/matches/match.js';
import { SoloContest } from '#play/room/soloContest.js';
import { MENU_KEYS, useBody } from '#ui/components/Frame.js';
import { COMMON_KEYS } from '#ui/gameScreen/GameFrame.js';
import { useGameScreenValue } from '#ui/gameScreen/useGameScreenValue.js';
import { useStore } from '#ui/hooks/useStore.js';
import { CHALLENGE, CONFIRM, NO, YES } from '#ui/input/actions.js';
import { useKeys } from '#ui/input/useKeys.js';
import { useScreenKeys } from '#ui/input/useScreenKeys.js';
import { ActiveContext, useServices } from '#ui/services.js';
import { GameBoard } from '../play/GameBoard.js';
import { useChallengeKey } from '../play/useChallengeKey.js';
import { usePlay } from '../play/usePlay.js';
import { OwnPages } from './OwnPages.js';
import { ContestPodium, contestStatus, progressRow, useReadyKey, useTimeWarning, Waiting } from './parts.js';

/** Room for the question, to the left of the rivals' moves. */
export const QUESTION_WIDTH = 28;

function Afterwards({ solo, toPlay }: { solo: SoloContest; toPlay: GameToPlay }): ReactNode {
  const { navigation, keymap } = useServices();
  const { contest, player } = solo;
  const [match] = contest.boards;
  const challenge = useChallengeKey(match, contest.isOver);
  useKeys(({ is }) => {
    if (is(YES) && contest.isOver) navigation.go(playAgain({ ...toPlay, match }, 'screen'));
    if (is(NO) && contest.isOver) navigation.back();
  });
  if (!contest.podium) return <Waiting contest={contest} viewer={player} keys={MENU_KEYS} />;
  const sending = match.save.contest?.challenge ? 'Send your answer back' : 'Challenge a friend';
  return (
    <ContestPodium
      contest={contest}
      viewer={player}
      next={
        contest.isOver
          ? `${sending} with ${keymap.shortLabel(CHALLENGE)}.`
          : 'The next castle is ready when you are.'
      }
      keys={
        contest.isOver
          ? [[YES, 'play again'], ...challenge, ...MENU_KEYS]
          : [[CONFIRM, 'next castle'], ...MENU_KEYS]
      }
    />
  );
}

function OwnBoard({
  solo,
  match,
  afterwards,
}: {
  solo: SoloContest;
  match: Match;
  afterwards: ReactNode;
}): ReactNode {
  const { width } = useBody();
  const { game, isOver, note, footer } = usePlay(match, COMMON_KEYS);

  const ready = useReadyKey(solo.contest, solo.player);
  useScreenKeys(match.save.game);
  const screen = useGameScreenValue(match, game, {
    canMove: solo.contest.awaited.length > 0,
    note,
    footer: ready ?? footer,
    aside: progressRow(solo.contest, solo.player, width - QUESTION_WIDTH),
  });
  return isOver || solo.contest.wasCutShort(solo.player) ? afterwards : <GameBoard screen={screen} />;
}

/** A contest at one keyboard: castle, podium, castle, podium. */
export function PlayContest(toPlay: ContestToPlay): ReactNode {
  const { launcher } = useServices();
  const [solo] = useState(() => new SoloContest(launcher, toPlay.match));
  useStore(solo.subscribe, () => solo.version);
  useEffect(() => {
    solo.contest.follow();
    return () => {
      solo.contest.stop();
      launcher.leaveGame();
    };
  }, [solo, launcher]);
  const { contest, player } = solo;
  const isInSight = useContext(ActiveContext);
  useEffect(() => (isInSight ? undefined : contest.pause()), [isInSight, contest]);
  useTimeWarning(contest, player);

  const [match] = contest.boards;
  return (
    <OwnPages pinned={{ status: contestStatus(contest) }} stage={contest.stage}>
      <OwnBoard
        key={match.save.startedAt}
        solo={solo}
        match={match}
        afterwards={<Afterwards solo={solo} toPlay={toPlay} />}
      />
    </OwnPages>
  );
}
