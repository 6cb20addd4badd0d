const ALMOST_CERTAIN = 1 - Number.EPSILON;

/**
 * Rounding can carry a sum of chances to 1, or stop it just short. The separately summed chance of missing is
 * exactly 0 only when nothing can go wrong, so it decides, and "100%" always means certain.
 */
export function settle(hit: number, miss: number): number {
  return miss === 0 ? 1 : Math.min(hit, ALMOST_CERTAIN);
}

/** How many ninjas a bit mask holds. Bit 0 is ninja 1. */
export const NINJAS_IN = Uint8Array.from(
  { length: 64 },
  (_, mask) => mask.toString(2).replaceAll('0', '').length,
);

export function maskOf(ninjas: { id: number }[]): number {
  return ninjas.reduce((mask, { id }) => mask | (1 << (id - 1)), 0);
}
