import { expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ACTIONS } from '#ui/games/list.js';
import { ROOT } from '../support/program.js';

test("the manual's table of keys has every action, with the keys that it has and what it does", () => {
  const [, section] = /^## Keys\n([^]*?)^## /m.exec(readFileSync(join(ROOT, 'docs/screen.md'), 'utf8'));
  const rows = section.match(/^\| `.*/gm).map((row) => row.replace(/ +/g, ' '));
  const keysOf = ({ keys }) => keys.map((key) => `\`${key === ' ' ? 'Space' : key}\``).join(' ');
  expect(rows.toSorted()).toEqual(
    ACTIONS.map((action) => `| \`${action.name}\` | ${keysOf(action)} | ${action.does} |`).toSorted(),
  );
});
