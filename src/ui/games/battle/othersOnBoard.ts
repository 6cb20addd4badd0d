import type { BattleLens } from '#engine/games/battle/lens.js';
import type { Battle, BattleMove } from '#engine/games/battle/model.js';
import type { GameTypes } from '#engine/types.js';
import { displayWidth, shorten } from '#terminal/width.js';
import type { GameScreen } from '#ui/gameScreen/view.js';
import type { Glyphs } from '#ui/theme/glyphs.js';

/** What the others at a hosted table add to a battle's board. */
export interface OthersOnBoard {
  /** By section: who points at it, and who has pencilled a move there. */
  labels: Partial<Record<number, string[]>>;
  /** By ID, whose each ninja is. */
  owners: Partial<Record<number, { name: string; isViewer: boolean }>>;
  /** Someone else's pencil, to show while the viewer has none. */
  plan?: { name: string; moves: BattleMove[] };
}

export function ownersOf<T extends GameTypes>(
  { otherPlayers }: GameScreen<T>,
  lens: BattleLens<T>,
  { team }: Battle,
): OthersOnBoard['owners'] {
  return Object.fromEntries(
    team.map(({ id }) => [id, otherPlayers?.ownerOf(lens.wrap({ type: 'send', ninja: id, section: 0 }))]),
  );
}

export function othersOnBoard<T extends GameTypes>(
  screen: GameScreen<T>,
  lens: BattleLens<T>,
  battle: Battle,
  glyphs: Glyphs,
): OthersOnBoard {
  const others: OthersOnBoard = { labels: {}, owners: ownersOf(screen, lens, battle) };
  const label = (move: BattleMove | undefined, text: string): void => {
    if (move?.type === 'send') (others.labels[move.section] ??= []).push(text);
  };
  for (const { name, cursor, pencil = [] } of screen.otherPlayers?.others ?? []) {
    const moves = pencil.flatMap((move) => lens.move(move) ?? []);
    label(cursor && lens.move(cursor), `${glyphs.pointer}${name}`);
    moves.filter(({ type }) => type === 'send').forEach((move, index) => label(move, `${index + 1}${name}`));
    if (moves.length > 0) others.plan ??= { name, moves };
  }
  return others;
}

/** Each label is a sign and a name. The names are cut alike, as far as it takes. */
export function labelsText(labels: string[], width: number): string {
  const each = Math.max(2, Math.floor((width + 1) / labels.length) - 1);
  const text = labels.map((label) => shorten(label, each, '')).join(' ');
  return displayWidth(text) <= width ? text : `${labels[0][0]}${labels.length}`;
}
