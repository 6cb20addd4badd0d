import { useContext, useEffect, useState, type ReactNode } from 'react';
import { playAgain, type ContestToPlay, type GameToPlay } from '#play/intent.js';
import type { Match } from '#play/matches/match.js';
import { SoloContest } from '#play/room/soloContest.js';
import { MENU_KEYS } from '#ui/components/Frame.js';
import { views } from '#ui/games/list.js';
import { useGameState } from '#ui/hooks/gameState/useGameState.js';
import { useStore } from '#ui/hooks/useStore.js';
import { CHALLENGE, CONFIRM, NO, YES } from '#ui/input/actions.js';
import { useKeys } from '#ui/input/useKeys.js';
import { useScreenKeys } from '#ui/input/useScreenKeys.js';
import { ActiveContext, useServices } from '#ui/services.js';
import { GameBoard } from '../play/GameBoard.js';
import { useChallengeKey } from '../play/useChallengeKey.js';
import { OwnPages } from './OwnPages.js';
import {
  ContestPodium,
  contestStatus,
  OthersProgress,
  useReadyKey,
  useTimeWarning,
  Waiting,
} from './parts.js';

function Afterwards({ solo, toPlay }: { solo: SoloContest; toPlay: GameToPlay }): ReactNode {
  const { navigation, keymap } = useServices();
  const { contest, player } = solo;
  const [match] = contest.boards;
  const challenge = useChallengeKey(match, contest.isOver);
  useKeys(({ is }) => {
    if ((is(YES) || (is(CONFIRM) && !contest.podium?.isFresh)) && contest.isOver)
      navigation.go(playAgain({ ...toPlay, match }, 'screen'));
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
  const { contest, player } = solo;
  const game = useGameState(match, { timingOf: views[match.save.game].timingOf });
  const ready = useReadyKey(contest, player);
  useScreenKeys(match.save.game);
  if (game.isOver || contest.wasCutShort(player)) return afterwards;
  return (
    <GameBoard
      game={game}
      canMove={contest.awaited.length > 0}
      footer={ready}
      aside={<OthersProgress contest={contest} viewer={player} />}
    />
  );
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
