// Plays the built game in a pseudo-terminal and draws four of its screens as docs/screens.svg.
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Session } from '../pty/session.js';
import { ROOT, scratch } from '../support/program.js';

const [WIDTH, HEIGHT, COLUMNS, ROWS, GAP] = [10, 20, 80, 24, 16];
const HALVES = { '▀': [0, 0.5], '▄': [0.5, 0.5], '█': [0, 1] };
const hex = (color: number) => `#${color.toString(16).padStart(6, '0')}`;

/** Blocks become rectangles, merged along each half row, so that the art needs no particular font. */
function draw(session: Session) {
  const [shapes, glyphs] = [[], []];
  for (let row = 0; row < ROWS; row++) {
    const halves = [[], []];
    const letters = new Map<string, { x: number[]; text: string }>();
    for (let column = 0; column < COLUMNS; column++) {
      const cell = session.cell(column, row);
      const [ink, paper] = (
        cell.isInverse() ? [cell.getBgColor(), cell.getFgColor()] : [cell.getFgColor(), cell.getBgColor()]
      ).map(hex);
      const character = cell.getChars();
      const [top, height] = HALVES[character] ?? [0, 0];
      halves.forEach((colors, half) => colors.push(half / 2 >= top && half / 2 < top + height ? ink : paper));
      if (height > 0 || character.trim() === '') continue;
      const look = `fill="${ink}"${cell.isBold() ? ' font-weight="bold"' : ''}`;
      const { x = [], text = '' } = letters.get(look) ?? {};
      letters.set(look, {
        x: [...x, column * WIDTH],
        text: text + character.replace('&', '&amp;').replace('<', '&lt;'),
      });
    }
    halves.forEach((colors, half) =>
      colors.forEach((color, column) => {
        if (color === colors[column - 1]) return;
        const length = [...colors, ''].findIndex((other, at) => at > column && other !== color) - column;
        shapes.push(
          `<rect x="${column * WIDTH}" y="${(row + half / 2) * HEIGHT}" width="${length * WIDTH + 0.5}" height="${HEIGHT / 2 + 0.5}" fill="${color}"/>`,
        );
      }),
    );
    for (const [look, { x, text }] of letters) {
      const spans = [...text.matchAll(/&\w+;|./gu)].map(
        ([letter], index) => `<tspan x="${x[index]}">${letter}</tspan>`,
      );
      glyphs.push(`<text y="${row * HEIGHT + 15}" ${look}>${spans.join('')}</text>`);
    }
  }
  return [...shapes, ...glyphs].join('');
}

async function shot(args: string[], steps: [keys: string, wanted: RegExp][]) {
  const session = Session.game(args);
  for (const [keys, wanted] of steps)
    await session.waitFor('? help').then(() => session.send(keys).waitFor(wanted));
  const picture = draw(session);
  await Session.endAll();
  return picture;
}

const folder = (process.env.NINJA_TUI_SCRATCH = scratch());
const shots = [
  await shot([], [['', /Quit/]]),
  await shot(
    ['tactics', '--seed', 'c', '--speed', 'instant'],
    [
      ['', /win \d+%/],
      ['s\rs', /11 moves left[^]*Sensei suggests/],
    ],
  ),
  await shot(
    ['trail', '--seed', 'b', '--players', 'Aiko,Ren,Sora', '--speed', 'instant'],
    [['\r'.repeat(7), /Round 3[^]*Ren, press/]],
  ),
  await shot(['campaign', '--seed', 'c', '--speed', 'instant'], [['l', /castle \d+%/]]),
];
const [across, down] = [COLUMNS * WIDTH + GAP, ROWS * HEIGHT + GAP];
const groups = shots.map(
  (picture, index) =>
    `<g transform="translate(${GAP + (index % 2) * across} ${GAP + Math.floor(index / 2) * down})">${picture}</g>`,
);
writeFileSync(
  join(ROOT, 'docs', 'screens.svg'),
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${2 * across + GAP} ${2 * down + GAP}" font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="16.6">\n<rect width="100%" height="100%" rx="12" fill="#07081a"/>\n${groups.join('\n')}\n</svg>\n`,
);
rmSync(folder, { recursive: true });
