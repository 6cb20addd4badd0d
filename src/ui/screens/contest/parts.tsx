import { useEffect, type ReactNode } from 'react';
import { fullTitle } from '#narration/catalogue.js';
import {
  clockFace,
  leadersSentence,
  pauseSentence,
  progressWords,
} from '#narration/games/tactics/contest/places.js';
import { counted } from '#narration/words.js';
import type { Contest } from '#play/room/contest.js';
import type { Person } from '#play/room/round.js';
import { defeatScene, trailScene, victoryScene } from '#ui/art/scenes.js';
import { DETAILS_KEY, MENU_KEYS, useBody, type FrameProps } from '#ui/components/Frame.js';
import { Rows } from '#ui/components/Rows.js';
import { ScenicPage } from '#ui/components/ScenicPage.js';
import { Podium } from '#ui/games/tactics/contest/Podium.js';
import { THINKING } from '#ui/gameScreen/ShortReview.js';
import type { GameScreen } from '#ui/gameScreen/view.js';
import { CONFIRM } from '#ui/input/actions.js';
import { useInputCapture } from '#ui/input/useKeys.js';
import { useServices } from '#ui/services.js';
import { flowed, fullestFit } from '#ui/text/layOut.js';
import { centered, dim, joined, strong, tint, type Row } from '#ui/text/row.js';
import { playerTone } from '#ui/theme/players.js';
import type { Look } from '#ui/theme/theme.js';

// What a contest shows in the same way at one keyboard and at a table.

/** For the header: which castle this is, and the clock. */
export function contestStatus({ boards, castle, podium }: Contest): Row[] {
  const { castle: number = 1, castles = 1 } = boards[0].save.contest ?? {};
  const { secondsLeft } = castle.clock;
  const look: Look = castle.isLate
    ? { tone: 'theirs', bold: true, inverse: true }
    : { tone: 'accent', bold: true };
  return [
    castles > 1 && dim(`castle ${number} of ${castles}`),
    !podium &&
      secondsLeft !== undefined && {
        text: `${clockFace(secondsLeft)}${castle.isPaused ? ' paused' : ''}`,
        ...look,
      },
  ];
}

/** While a board waits for its clock to start, Enter means ready and makes no move. Gives the bottom lines for that. */
export function useReadyKey(
  contest: Contest | undefined,
  person: Person | undefined,
): GameScreen['footer'] | undefined {
  const isAwaited = contest?.takesEnterFrom(person) ?? false;
  useInputCapture((_input, press) => {
    if (!person || !press?.is(CONFIRM)) return false;
    contest?.noteReady(person);
    return true;
  }, isAwaited);
  if (!contest?.castle.isPaused || !isAwaited) return undefined;
  return {
    prompt: strong('accent', pauseSentence(contest)),
    keys: [[CONFIRM, 'ready'], DETAILS_KEY, ...MENU_KEYS],
  };
}

/** Rings once, when time is nearly up for someone who is still playing. */
export function useTimeWarning(contest: Contest | undefined, person: Person | undefined): void {
  const { terminal, settings } = useServices();
  const isDue = settings.bell && contest?.castle.isLate && contest.awaited.some((other) => other === person);
  useEffect(() => {
    if (!isDue) return undefined;
    terminal.modes.alert('Time is nearly up - ninja-tui');
    return () => terminal.modes.endAlert();
  }, [isDue, terminal]);
}

/** How far the others have got, in as much detail as fits. */
export function progressRow({ castle }: Contest, own: Person | undefined, width: number): Row {
  const { progress } = castle;
  const others = progress.flatMap((each, seat) =>
    each.name === own?.name ? [] : [tint(playerTone(seat), progressWords(each))],
  );
  const done = dim(` ${progress.filter(({ isDone }) => isDone).length} of ${progress.length} done `);
  return others.length > 0 && fullestFit(width, [dim(' Moves: '), joined(others, dim(', ')), ' '], done);
}

interface ContestPageProps extends Pick<FrameProps, 'keys'> {
  contest: Contest;
  viewer?: Person;
}

/** For someone with no move to make, until the results: how their own castle went, and how far the others are. */
export function Waiting({ contest, viewer, keys }: ContestPageProps): ReactNode {
  const { width, height } = useBody();
  const outcome = contest.matchOf(viewer)?.outcome;
  const ownEnding = contest.wasCutShort(viewer) ? 'Time is up.' : 'The castle held out.';
  const headline = outcome
    ? strong(outcome === 'won' ? 'ours' : 'theirs', outcome === 'won' ? 'You took the castle!' : ownEnding)
    : strong('accent', 'The contest is being played.');
  const standing = contest.castle.progress.map(({ name, moves, isDone }, seat) =>
    tint(isDone ? 'dim' : playerTone(seat), `${name}: ${isDone ? 'done' : counted(moves, 'move')}`),
  );
  const rows = [
    headline,
    dim('The most accurate play wins, however the dice fell.'),
    '',
    ...flowed(standing, width - 8, '   '),
  ].slice(0, height - 1);
  const ending = outcome === 'won' ? victoryScene : defeatScene;
  const scene = outcome ? ending : trailScene;
  return (
    <ScenicPage
      title={fullTitle(contest.boards[0].save)}
      scene={scene}
      contentHeight={rows.length + 1}
      prompt={contest.awaited.length > 0 ? 'The podium comes when everyone is done.' : THINKING}
      keys={keys}
    >
      <Rows width={width} rows={rows.map(centered)} />
    </ScenicPage>
  );
}

/** `next` says what happens next. */
export function ContestPodium({ contest, viewer, keys, next }: ContestPageProps & { next: Row }): ReactNode {
  const { width } = useBody();
  if (!contest.podium) return null;
  const { result } = contest.podium;
  const leaders = strong('text', leadersSentence(result, viewer?.name));
  return (
    <Podium
      title={fullTitle(contest.boards[0].save)}
      result={result}
      names={contest.castle.progress.map(({ name }) => name)}
      viewer={viewer?.name}
      prompt={fullestFit(width - 2, [leaders, ' ', next], next)}
      keys={keys}
    />
  );
}
