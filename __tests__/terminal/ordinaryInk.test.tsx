import { expect, test } from '@jest/globals';
import { execFileSync } from 'node:child_process';
import { PassThrough } from 'node:stream';
import { cellsOf } from '#terminal/cells.js';
import { FullScreen } from '#terminal/fullScreen.js';
import { KeyParser } from '#terminal/keyParser.js';
import { ROOT } from '../support/program.js';
import { KEYS, Textbook } from '../support/textbook.js';

function hosted(depth = 3) {
  const input = new PassThrough();
  const output = new PassThrough();
  const screen = new FullScreen({
    input,
    output,
    depth,
    charset: 'unicode',
    measure: () => ({ columns: 26, rows: 12 }),
  });
  screen.open(<Textbook />);
  screen.redraw();
  return { screen, painted: () => String(output.read()) };
}

const cellsIn = (frame: string) => frame.split('\n').map((line) => cellsOf(`${line}\x1b[0m`));

test('a textbook component hears the same keys, and draws the same cells, as under unpatched Ink', () => {
  const script = `
    import { render } from 'ink-testing-library';
    import { createElement } from 'react';
    import { KEYS, Textbook } from './__tests__/support/textbook.js';
    const { stdin, lastFrame, rerender } = render(createElement(Textbook));
    for (const key of KEYS) {
      rerender(createElement(Textbook));
      stdin.write(key);
    }
    rerender(createElement(Textbook));
    process.stdout.write(lastFrame(), () => process.exit());`;
  const unpatched = execFileSync(process.execPath, ['--input-type=module', '-e', script], {
    cwd: ROOT,
    env: { FORCE_COLOR: '3' },
    encoding: 'utf8',
  });
  expect(unpatched).toMatch(/so it[^]*wraps[^]*…[^]*Heard: a upArrow[^]*return[^]*tab/);

  const { screen } = hosted();
  new KeyParser().push(KEYS.join('')).forEach((key) => screen.handle(key));
  expect(cellsIn(screen.frame)).toEqual(cellsIn(unpatched));
  screen.close();
});

test('`useInput` hears Escape at once, and no key that an overlay has taken', () => {
  const { screen } = hosted();
  screen.inputs.listen('guard', ({ key }) => key === 'x');
  for (const key of ['Esc', 'x', 'y']) screen.handle({ key });
  expect(screen.frame).toContain('Heard: escape y');
  screen.close();
});

test('screens that are open together each get the colours that their own terminal can show', () => {
  const screens = [3, 2, 1, 0].map(hosted);
  const orange = screens.map(({ painted }) => /\[([\d;]*)mbold/.exec(painted())[1]);
  expect(orange).toEqual(['0;1;38;2;255;136;0', '0;1;38;5;208', '0;1;33', '0;1']);
  screens.forEach(({ screen }) => screen.close());
});
