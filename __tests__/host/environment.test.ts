import { afterEach, expect, test } from '@jest/globals';
import { clockedTable, closeClockedTables } from '../support/clockedTable.js';
import { closeTables, visit } from '../support/table.js';

afterEach(() => {
  closeTables();
  closeClockedTables();
});

const USUAL = { colours: '256', isAscii: false };

function coloursIn(output: string) {
  if (/[[;][34]8;2;/.test(output)) return 'true';
  return /[[;][34]8;5;/.test(output) ? '256' : 'none';
}

async function screenWith(env?: Record<string, string>) {
  const guest = await visit(await clockedTable(), { window: { cols: 80, rows: 24 }, env });
  await guest.sees(/What is your name\?/);
  return { colours: coloursIn(guest.heard), isAscii: !/[^\n -~]/.test(guest.text()) };
}

test.each([
  [undefined, {}],
  [{ COLORTERM: 'truecolor' }, { colours: 'true' }],
  [{ NO_COLOR: '1' }, { colours: 'none' }],
  [{ LANG: 'C' }, { isAscii: true }],
  [{ LC_ALL: 'C' }, { isAscii: true }],
  [{ LC_CTYPE: 'C' }, { isAscii: true }],
])("%j reaches a guest's screen", async (env, change) => {
  expect(await screenWith(env)).toEqual({ ...USUAL, ...change });
});

// Each of these changes the screen of someone who plays on their own computer.
test.each([{ FORCE_COLOR: '0' }, { FORCE_COLOR: '3' }, { WT_SESSION: '1' }, { TERM: 'vt100' }])(
  '%j does not',
  async (env) => {
    expect(await screenWith(env)).toEqual(USUAL);
  },
);

test('nor does one that would overrule a heeded one', async () => {
  expect(await screenWith({ COLORTERM: 'truecolor', STY: '1' })).toEqual({ ...USUAL, colours: 'true' });
});
