import { Box } from 'ink';
import { useEffect, type ReactNode } from 'react';
import { fullTitle } from '#narration/catalogue.js';
import { clockFace, pauseSentence, progressWords } from '#narration/games/tactics/contest/places.js';
import { counted } from '#narration/words.js';
import type { Contest } from '#play/room/contest.js';
import type { Person } from '#play/room/round.js';
import { displayWidth } from '#terminal/width.js';
import { defeatScene, trailScene, victoryScene, type Scene } from '#ui/art/scenes.js';
import { DETAILS_KEY, MENU_KEYS, useBody, type FrameProps } from '#ui/components/Frame.js';
import { ScenicPage } from '#ui/components/ScenicPage.js';
import { joined, Line, Text } from '#ui/components/Text.js';
import { Podium } from '#ui/games/tactics/contest/Podium.js';
import { THINKING } from '#ui/gameScreen/ShortReview.js';
import type { Footer } from '#ui/gameScreen/view.js';
import { CONFIRM } from '#ui/input/actions.js';
import { useInputCapture } from '#ui/input/useKeys.js';
import { useServices } from '#ui/services.js';
import type { Tone } from '#ui/theme/palettes.js';
import { playerTone } from '#ui/theme/players.js';

// What a contest shows in the same way at one keyboard and at a table.

/** For the header: which castle this is, and the clock. */
export function contestStatus({ boards, castle, podium }: Contest): ReactNode[] {
  const { castle: number = 1, castles = 1 } = boards[0].save.contest ?? {};
  const { secondsLeft } = castle.clock;
  return [
    castles > 1 && (
      <Text tone="dim">
        castle {number} of {castles}
      </Text>
    ),
    !podium && secondsLeft !== undefined && (
      <Text tone={castle.isLate ? 'theirs' : 'accent'} inverse={castle.isLate} bold>
        {clockFace(secondsLeft)}
        {castle.isPaused && ' paused'}
      </Text>
    ),
  ];
}

/** While a board waits for its clock to start, Enter means ready and makes no move. Gives the bottom lines for that. */
export function useReadyKey(contest: Contest | undefined, person: Person | undefined): Footer | undefined {
  const isAwaited = contest?.takesEnterFrom(person) ?? false;
  useInputCapture((_input, press) => {
    if (!person || !press?.is(CONFIRM)) return false;
    contest?.noteReady(person);
    return true;
  }, isAwaited);
  if (!contest?.castle.isPaused || !isAwaited) return undefined;
  return {
    prompt: (
      <Text tone="accent" bold>
        {pauseSentence(contest)}
      </Text>
    ),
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

/** Room for the question, to the left of the rivals' moves. */
const QUESTION_WIDTH = 30;

/** How far the others have got, in as much detail as fits. */
export function OthersProgress({ contest, viewer }: Omit<ContestPageProps, 'keys'>): ReactNode {
  const { width } = useBody();
  const { progress } = contest.castle;
  const others = progress.filter(({ name }) => name !== viewer?.name);
  if (others.length === 0) return null;
  if (displayWidth(`Moves: ${others.map(progressWords).join(', ')}`) > width - QUESTION_WIDTH)
    return `${progress.filter(({ isDone }) => isDone).length} of ${progress.length} done`;
  const each = others.map((other) => (
    <Text tone={playerTone(progress.indexOf(other))}>{progressWords(other)}</Text>
  ));
  return <>Moves: {joined(each, ', ')}</>;
}

interface ContestPageProps extends Pick<FrameProps, 'keys'> {
  contest: Contest;
  viewer?: Person;
}

function ownEnding(contest: Contest, viewer?: Person): [headline: string, Tone, Scene] {
  const outcome = contest.matchOf(viewer)?.outcome;
  if (outcome === 'won') return ['You took the castle!', 'ours', victoryScene];
  if (contest.wasCutShort(viewer)) return ['Time is up.', 'theirs', defeatScene];
  return outcome
    ? ['The castle held out.', 'theirs', defeatScene]
    : ['The contest is being played.', 'accent', trailScene];
}

/** For someone with no move to make, until the results: how their own castle went, and how far the others are. */
export function Waiting({ contest, viewer, keys }: ContestPageProps): ReactNode {
  const { width } = useBody();
  const [headline, tone, scene] = ownEnding(contest, viewer);
  return (
    <ScenicPage
      title={fullTitle(contest.boards[0].save)}
      scene={scene}
      prompt={contest.awaited.length > 0 ? 'The podium comes when everyone is done.' : THINKING}
      keys={keys}
    >
      <Line tone={tone} bold>
        {headline}
      </Line>
      <Line tone="dim">The most accurate play wins, however the dice fell.</Line>
      <Box width={width - 4} marginTop={1} flexWrap="wrap" columnGap={3} justifyContent="center">
        {contest.castle.progress.map(({ name, moves, isDone }, seat) => (
          <Line key={name} tone={isDone ? 'dim' : playerTone(seat)}>
            {name}: {isDone ? 'done' : counted(moves, 'move')}
          </Line>
        ))}
      </Box>
    </ScenicPage>
  );
}

/** `next` says what happens next. */
export function ContestPodium({
  contest,
  viewer,
  keys,
  next,
}: ContestPageProps & { next: ReactNode }): ReactNode {
  return (
    contest.podium && (
      <Podium
        title={fullTitle(contest.boards[0].save)}
        result={contest.podium.result}
        names={contest.castle.progress.map(({ name }) => name)}
        viewer={viewer?.name}
        prompt={next}
        keys={keys}
      />
    )
  );
}
