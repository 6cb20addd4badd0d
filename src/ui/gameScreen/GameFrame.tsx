import type { ReactNode } from 'react';
import { isDerivedSeed } from '#engine/luck/seeds.js';
import { percent } from '#narration/words.js';
import { Frame, MENU_KEYS, useBody, type FrameProps } from '../components/Frame.js';
import { DISCARD, HINT, PAGES, SPEED, UNDO, type KeyHint } from '../input/actions.js';
import { fullestFit, rowWidth } from '../text/layOut.js';
import { column, dim, DIM, GAP, toneOfChance, type Row } from '../text/row.js';
import { useGameScreen } from './screenContext.js';
import type { GameScreen } from './view.js';

export const SENSEI_KEY: KeyHint = [HINT, 'Sensei'];
export const TAKE_BACK_KEYS: KeyHint[] = [
  [UNDO, 'undo'],
  [DISCARD, 'restart'],
];
export const LOG_KEY: KeyHint = [PAGES, 'log'];
export const COMMON_KEYS: KeyHint[] = [LOG_KEY, [SPEED, 'speed'], ...MENU_KEYS];

const THINKING = 'thinking';

/** The header's chance. It keeps one width while Sensei thinks, so that nothing beside it jumps. */
export function oddsStatus({ odds, mode }: Pick<GameScreen, 'odds' | 'mode'>, label: string): Row {
  if (!odds || !mode.showsWinChance) return false;
  const chance = odds.advice?.chance;
  if (chance === null) return dim('win chance not available');
  const width = Math.max(THINKING.length, label.length + 5);
  if (chance === undefined) return column(THINKING, width, DIM);
  return column(`${label} ${percent(chance)}`, width, { tone: toneOfChance(chance), bold: true });
}

type GameFrameProps = Pick<FrameProps, 'subtitle' | 'status' | 'children'> &
  Partial<Pick<FrameProps, 'prompt' | 'keys'>> & {
    /** What winning is, the fullest wording first. It stands beside the question if there is room. */
    goals?: string[];
  };

/** A game's frame. `keys` are its own, and `screen.footer` may replace them or the prompt. */
export function GameFrame({
  status = [],
  prompt,
  keys = [],
  goals = [],

  ...frame
}: GameFrameProps): ReactNode {
  const screen = useGameScreen();
  const { width } = useBody();
  const question = screen.footer.prompt ?? prompt;
  // A seed that the player did not choose would only be one more thing to wonder about.
  const { seed, daily } = screen.save;
  const seedNote = screen.mode.showsSeed && !daily && !isDerivedSeed(seed) && `seed ${seed}`;
  const notes = [...goals.map((goal) => [goal, seedNote]), ...goals.map((goal) => [goal]), [seedNote]];
  const asides =
    screen.aside !== undefined
      ? [screen.aside]
      : notes.map((parts) => dim(`  ${parts.filter(Boolean).join(', ')} `));
  const aside = fullestFit(width - 2 - rowWidth(question), ...asides, false);
  return (
    <Frame
      {...frame}
      title={screen.title}
      status={[...screen.badges, ...status]}
      prompt={[question, GAP, aside]}
      keys={
        screen.footer.keys ?? [
          ...keys.filter((key) => screen.canMove && (key !== SENSEI_KEY || screen.mode.allowsHints)),
          ...(screen.footer.commonKeys ?? COMMON_KEYS),
        ]
      }
    />
  );
}
