import { useCallback, useMemo, useState } from 'react';
import type { CampaignMove, Run } from '#engine/games/campaign/model.js';
import { isDilemma } from '#engine/games/campaign/road.js';
import { isRuin, lanternsLeft } from '#engine/games/campaign/sensei/advice.js';
import { roadMoves, takersAfter, type Prospect } from '#engine/games/campaign/sensei/prospects.js';
import type { CampaignTypes } from '#engine/games/campaign/types.js';
import { cycled, maxBy, range } from '#engine/util/lists.js';
import { describeRoadMove, roadAnswer } from '#narration/games/campaign/choices.js';
import { CHOOSE_KEYS } from '#ui/components/Frame.js';
import { takesClicks, useHint, useMoveKeys, useSharedCursor } from '#ui/gameScreen/controls.js';
import { SENSEI_KEY } from '#ui/gameScreen/GameFrame.js';
import type { GameScreen } from '#ui/gameScreen/view.js';
import { useAsync } from '#ui/hooks/useAsync.js';
import { ARROWS, CONFIRM, DOWN, LEFT, NEXT, PREVIOUS, RIGHT, UP, type KeyHint } from '#ui/input/actions.js';
import { stepOf } from '#ui/input/useKeys.js';
import { useServices } from '#ui/services.js';

export interface RoadChoice {
  moves: CampaignMove[];
  /** The place of the one under the cursor, or -1 if there is no cursor. */
  index: number;
  /** By place. Each comes when Sensei has worked it out. */
  prospects: (Prospect | undefined)[];
  /** By place, the ninja who would get the gift. */
  takers: (number | undefined)[];
  keys: KeyHint[];
  /** For a click. */
  take?(place: number): void;
}

/** Sensei's figures for the question that the run has stopped at. They are worked out while the screen catches up with it. */
function useProspects(
  run: Run,
  picks?: RoadChoice['takers'],
  isWanted: boolean = true,
): Prospect[] | undefined {
  const { runner } = useServices().launcher;
  const question = useCallback(
    (signal: AbortSignal) => runner.run('prospects', { run, picks }, signal),
    [runner, run, picks],
  );
  return useAsync(isWanted && hasProspects(run) ? question : undefined);
}

function hasProspects({ step }: Run): boolean {
  return step.phase === 'dice' || step.phase === 'tile' || (isDilemma(step) && step.phase !== 'clan');
}

/** The cursor never opens on a choice that ends the run, or spends a lantern, while another does not. Among ninjas, it opens on the best. */
function openingPlace({ step, lanterns }: Run, prospects: Prospect[] = []): number {
  const afters = prospects.map(({ after }) => after);
  if (step.phase === 'tile' && afters.length > 0) return afters.indexOf(maxBy(afters, lanternsLeft));
  const safe = afters.filter((after) => !isRuin(after));
  return Math.max(0, afters.indexOf(safe.find((after) => after.lanterns >= lanterns) ?? safe[0]));
}

/** The cursor among the few moves that the road offers. The arrows and digits move it, and Tab changes who gets its gift. */
export function useRoadChoice(screen: GameScreen<CampaignTypes>, isEnabled: boolean = true): RoadChoice {
  const { launcher, terminal } = useServices();
  const { latest: run, otherPlayers } = screen;
  const moves = useMemo(() => roadMoves(run), [run]);
  const answers = moves.map(roadAnswer);
  const [stored, store] = useState<{ at: Run; place?: number; picks?: RoadChoice['takers'] }>();
  const own = stored?.at === run ? stored : { at: run };
  const goTo = (place: number): void => void (moves[place] && store({ ...own, place }));

  const senseis = useProspects(run);
  const picked = useProspects(run, own.picks, own.picks !== undefined);
  const takers = moves.map((_, place) => own.picks?.[place] ?? senseis?.at(place)?.taker);

  // At a hosted table the others follow the chooser's cursor, until they move their own to point with it.
  const chooser = otherPlayers?.ownerOf(moves.at(0) ?? { type: 'goOn' });
  const isAnothers = chooser !== undefined && !chooser.isViewer;
  const theirs = isAnothers && otherPlayers?.others.find(({ name }) => name === chooser.name)?.cursor;
  const followed = theirs ? answers.indexOf(roadAnswer(theirs)) : -1;
  const index = own.place ?? (followed >= 0 ? followed : openingPlace(run, senseis));
  const mayTake = useMemo(() => moves.map((move) => takersAfter(run, move)), [run, moves]);

  const play = (place: number, ninja?: number): void =>
    ninja && mayTake[place].length > 1
      ? screen.playBoth(moves[place], { type: 'giveTile', ninja })
      : screen.play(moves[place]);
  // Where Sensei has still to say who gets the gift, or whether the choice would end the run, later keys wait for that.
  const take = (wanted?: number): void => {
    const isSettled = wanted !== undefined && (mayTake[wanted].length < 2 || takers[wanted] !== undefined);
    if (senseis || isSettled || !hasProspects(run)) return play(wanted ?? index, takers[wanted ?? index]);
    const release = terminal.queue.hold();
    void launcher.runner
      .run('prospects', { run })
      .then((answer) => {
        const place = wanted ?? openingPlace(run, answer);
        terminal.schedule(() => play(place, answer.at(place)?.taker));
      })
      .finally(release);
  };

  useHint(screen, (move) => store({ at: run, place: answers.indexOf(roadAnswer(move)) }));
  useMoveKeys(screen, (press) => {
    const { key, is } = press;
    if (!isEnabled) return;
    const turn = stepOf(press, [PREVIOUS], [NEXT]);
    const ninjas = mayTake[index];
    if (is(CONFIRM) && isAnothers) otherPlayers?.point(describeRoadMove(run, moves[index]) ?? answers[index]);
    else if (is(CONFIRM)) take(own.place);
    else if (is(...ARROWS)) goTo(index + stepOf(press, [UP, LEFT], [DOWN, RIGHT]));
    else if (turn === 0) goTo(answers.indexOf(key));
    else if (ninjas.length < 2) goTo(cycled(range(moves.length), index, turn));
    else {
      const picks = moves.map((_, place) => own.picks?.[place]);
      store({
        at: run,
        place: index,
        picks: picks.with(index, cycled(ninjas, takers[index] ?? ninjas[0], turn)),
      });
    }
  });
  useSharedCursor(screen, { cursor: screen.canMove ? moves[index] : undefined });

  const gift: KeyHint[] = mayTake.at(index)?.at(1) ? [[NEXT, 'other ninja']] : [];
  return {
    moves,
    index: screen.canMove || followed >= 0 ? index : -1,
    prospects: moves.map((_, place) => (own.picks?.[place] ? picked : senseis)?.at(place)),
    takers,
    keys: isAnothers
      ? [CHOOSE_KEYS, [CONFIRM, 'point']]
      : [CHOOSE_KEYS, [CONFIRM, 'take'], ...gift, SENSEI_KEY],
    take: takesClicks(screen) && !isAnothers ? take : undefined,
  };
}
