import { range } from '#engine/util/lists.js';

export const MAP_SIDE = 3;
export const SECTION_COUNT = MAP_SIDE * MAP_SIDE;
export const SECTIONS = range(SECTION_COUNT);

/** Rows and columns count from 1, as the player sees them. */
export function sectionAt(row: number, column: number): number | undefined {
  const onMap = [row, column].every((place) => place >= 1 && place <= MAP_SIDE);
  return onMap ? (row - 1) * MAP_SIDE + column - 1 : undefined;
}

export function placeOf(section: number): [row: number, column: number] {
  return [Math.floor(section / MAP_SIDE) + 1, (section % MAP_SIDE) + 1];
}

export function sectionName(section: number): string {
  return placeOf(section).join(' ');
}

function sectionsAt(steps: [down: number, across: number][]): number[][] {
  return SECTIONS.map(placeOf).map(([row, column]) =>
    steps.flatMap(([down, across]) => sectionAt(row + down, column + across) ?? []),
  );
}

export const CENTRE = 4;
export const CORNERS = [0, 2, 6, 8];

/** By section, those that touch it only at a corner. */
export const DIAGONALS = sectionsAt([
  [-1, -1],
  [-1, 1],
  [1, -1],
  [1, 1],
]);

/** By section, those that share an edge with it. */
export const NEIGHBOURS = sectionsAt([
  [-1, 0],
  [0, -1],
  [0, 1],
  [1, 0],
]);
