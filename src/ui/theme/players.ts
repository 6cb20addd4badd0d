import { PLAYER_TONES, type Tone } from './palettes.js';

// What tells players apart: a colour, and since colour alone is never enough, a token.

export function playerTone(seat: number): Tone {
  return PLAYER_TONES[seat % PLAYER_TONES.length];
}

const SPARE_TOKENS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

/** The initials first, then the other letters. A player who gave no name goes by their number. */
function candidates(name: string): string[] {
  const words = name
    .normalize()
    .split(/\s+/)
    .map((word) => word.match(/[\p{L}\p{Nd}]/gu) ?? []);
  const letters = [...words.flatMap((word) => word.slice(0, 1)), ...words.flat()];
  return [
    ...(/^Player (\d\d?)$/.exec(name)?.slice(1) ?? []),
    ...letters.map((letter) => [...letter.toUpperCase()][0]),
  ];
}

/** A different token for each player. Nobody's second choice takes another's initial. */
export function tokensFor(names: string[]): string[] {
  const initials = names.map((name) => candidates(name).at(0));
  const taken = new Set(initials);
  return names.map((name, seat) => {
    const initial = initials[seat];
    if (initial && initials.indexOf(initial) === seat) return initial;
    const [token] = [...candidates(name), ...SPARE_TOKENS].filter((letter) => !taken.has(letter));
    taken.add(token);
    return token;
  });
}
