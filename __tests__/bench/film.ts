const WIDTH = 10;
const HEIGHT = 20;
const MARGIN = 12;
const BACKGROUND = '#12132a';

/** Whether the upper and the lower half of a cell are inked. */
const BLOCKS = { '▀': [true, false], '▄': [false, true], '█': [true, true] };

const hex = (color: number) => `#${color.toString(16).padStart(6, '0')}`;
const escaped = (text: string) => text.replace('&', '&amp;').replace('<', '&lt;');

function append(groups: Map<string, unknown[]>, key: string, item: unknown) {
  groups.set(key, [...(groups.get(key) ?? []), item]);
}

/** Each glyph gets its place, and the gaps are filled too, since some viewers read only the first place. */
function drawText(look: string, glyphs: Map<number, string>) {
  const first = Math.min(...glyphs.keys());
  const last = Math.max(...glyphs.keys());
  const columns = Array.from({ length: last - first + 1 }, (_, index) => first + index);
  const text = columns.map((column) => glyphs.get(column) ?? '\u00a0').join('');
  return `<text y="15" x="${columns.map((column) => column * WIDTH).join(' ')}" ${look}>${text}</text>`;
}

/** Blocks become shapes, merged along each half row, so that the art needs no particular font. */
function drawRow(session, row: number, columns: number) {
  const halves = [[], []];
  const shapes = new Map();
  const letters = new Map();
  for (let column = 0; column < columns; column++) {
    const cell = session.cell(column, row);
    const [ink, paper] = (
      cell.isInverse() ? [cell.getBgColor(), cell.getFgColor()] : [cell.getFgColor(), cell.getBgColor()]
    ).map(hex);
    const glyph = cell.getChars();
    halves.forEach((colors, half) => colors.push(BLOCKS[glyph]?.[half] ? ink : paper));
    if (!BLOCKS[glyph] && glyph.trim())
      append(letters, `fill="${ink}"${cell.isBold() ? ' font-weight="bold"' : ''}`, [column, escaped(glyph)]);
  }
  halves.forEach((colors, half) =>
    colors.forEach((color, column) => {
      if (color === colors[column - 1] || color === BACKGROUND) return;
      const length =
        WIDTH * ([...colors, ''].findIndex((other, at) => at > column && other !== color) - column);
      append(shapes, color, `M${column * WIDTH} ${(half * HEIGHT) / 2}h${length}v${HEIGHT / 2}h-${length}z`);
    }),
  );
  return [
    ...[...shapes].map(([color, paths]) => `<path fill="${color}" d="${paths.join('')}"/>`),
    ...[...letters].map(([look, cells]) => drawText(look, new Map(cells))),
  ].join('');
}

/** A recording of a terminal, as an SVG that plays by itself. Each row is drawn once, and shown whenever it is due. */
export class Film {
  private length = 0;
  private readonly rows: Map<string, [from: number, to: number][]>[];

  constructor(
    private readonly columns: number,
    rows: number,
  ) {
    this.rows = Array.from({ length: rows }, () => new Map());
  }

  add(session, ms: number) {
    for (const [row, drawings] of this.rows.entries()) {
      const drawing = drawRow(session, row, this.columns);
      const last = drawings.get(drawing)?.at(-1);
      if (last?.[1] === this.length) last[1] += ms;
      else append(drawings, drawing, [this.length, this.length + ms]);
    }
    this.length += ms;
  }

  /** A viewer that cannot animate shows the first frame. */
  svg() {
    const groups = this.rows.flatMap((drawings, row) =>
      [...drawings].map(([drawing, spans]) => {
        const times = [0, ...spans.flat()].map((time) => Number((time / this.length).toFixed(4)));
        const values = times.map((_, index) => (index % 2 === 1 ? 'inline' : 'none'));
        const animation = `<animate attributeName="display" values="${values.join(';')}" keyTimes="${times.join(';')}" dur="${this.length}ms" calcMode="discrete" repeatCount="indefinite"/>`;
        return `<g transform="translate(${MARGIN} ${MARGIN + row * HEIGHT})" display="${spans[0][0] === 0 ? 'inline' : 'none'}">${animation}${drawing}</g>`;
      }),
    );
    const width = this.columns * WIDTH + 2 * MARGIN;
    const height = this.rows.length * HEIGHT + 2 * MARGIN;
    return [
      `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="16.6" shape-rendering="crispEdges">`,
      `<rect width="100%" height="100%" fill="${BACKGROUND}"/>`,
      ...groups,
      '</svg>\n',
    ].join('\n');
  }
}
