import type { ReactNode } from 'react';
import { isDerivedSeed } from '#engine/luck/seeds.js';
import { percent } from '#narration/words.js';
import { displayWidth } from '#terminal/width.js';
import { Frame, MENU_KEYS, type FrameProps } from '../components/Frame.js';
import type { BottomLines } from '../components/pinned.js';
import { Text } from '../components/Text.js';
import { DISCARD, HINT, PAGES, SPEED, UNDO, type KeyHint } from '../input/actions.js';
import { toneOfChance } from '../theme/tones.js';
import { useGameScreen } from './useGameScreen.js';
import type { GameScreen } from './view.js';

export const SENSEI_KEY: KeyHint = [HINT, 'Sensei'];
export const TAKE_BACK_KEYS: KeyHint[] = [
  [UNDO, 'undo'],
  [DISCARD, 'restart'],
];
export const LOG_KEY: KeyHint = [PAGES, 'log'];
export const COMMON_KEYS: KeyHint[] = [LOG_KEY, [SPEED, 'speed'], ...MENU_KEYS];

/** The header's chance. It keeps one width while Sensei thinks, so that nothing beside it jumps. */
export function chanceStatus({ odds, mode }: Pick<GameScreen, 'odds' | 'mode'>, label: string): ReactNode {
  if (!odds || !mode.showsWinChance) return false;
  const chance = odds.advice?.chance;
  if (chance === null) return <Text tone="dim">win chance not available</Text>;
  const padding = (text: string): string =>
    ' '.repeat(Math.max(0, displayWidth(`${label} 100%`) - displayWidth(text)));
  const text = chance === undefined ? 'thinking' : `${label} ${percent(chance)}`;
  return (
    <Text tone={chance === undefined ? 'dim' : toneOfChance(chance)} bold={chance !== undefined}>
      {text}
      {padding(text)}
    </Text>
  );
}

export interface GameFrameProps
  extends Pick<FrameProps, 'subtitle' | 'status' | 'children'>, Partial<BottomLines> {
  /** What winning is. It stands beside the question if there is room. */
  goal?: string;
}

/** A game's frame. `prompt` and `keys` are the board's own, and the screen around it may replace either. */
export function GameFrame({ status = [], prompt, keys = [], goal, ...frame }: GameFrameProps): ReactNode {
  const { title, badges, footer, aside, save, mode, canMove } = useGameScreen();
  // A seed that the player did not choose would only be one more thing to wonder about.
  const seed = mode.showsSeed && !save.daily && !isDerivedSeed(save.seed) && `seed ${save.seed}`;
  const usable = keys.filter((key) => canMove && (key !== SENSEI_KEY || mode.allowsHints));
  return (
    <Frame
      {...frame}
      title={title}
      status={[...badges, ...status]}
      prompt={footer.prompt || prompt}
      asides={aside === undefined ? [seed, goal] : [aside]}
      keys={footer.keys ?? [...usable, ...(footer.commonKeys ?? COMMON_KEYS)]}
    />
  );
}
