const PIPS = ['...|.o.|...', 'o..|...|..o', 'o..|.o.|..o', 'o.o|...|o.o', 'o.o|.o.|o.o', 'o.o|o.o|o.o'];

/** Three rows of three: where a die's face has its pips. */
export function pipsOf(face: number): boolean[][] {
  return PIPS[face - 1].split('|').map((row) => [...row].map((mark) => mark === 'o'));
}
