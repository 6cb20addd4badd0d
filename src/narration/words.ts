/** Only what is certain shows as 0% or 100%. */
export function percent(chance: number, decimals: number = 0): string {
  if (chance === 0 || chance === 1) return `${chance * 100}%`;
  const step = 10 ** -decimals;
  const shown = (chance * 100).toFixed(decimals);
  if (Number(shown) === 0) return `<${step.toFixed(decimals)}%`;
  return Number(shown) === 100 ? `>${(100 - step).toFixed(decimals)}%` : `${shown}%`;
}

/** Two chances, with a decimal if that is what tells them apart. */
export function percentPair(a: number, b: number): [string, string] {
  const decimals = percent(a) === percent(b) && a !== b ? 1 : 0;
  return [percent(a, decimals), percent(b, decimals)];
}

export function withSign(change: number, decimals: number): string {
  const size = Math.abs(change).toFixed(decimals);
  return Number(size) === 0 ? size : `${change < 0 ? '-' : '+'}${size}`;
}

/** A change in a chance, in percentage points. */
export function points(change: number): string {
  return withSign(change * 100, 1);
}

export function withCommas(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function signed(value: number): string {
  return `${value > 0 ? '+' : ''}${withCommas(value)}`;
}

export function counted(count: number, noun: string, plural: string = `${noun}s`): string {
  return `${withCommas(count)} ${count === 1 ? noun : plural}`;
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function listed(items: string[]): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
}
