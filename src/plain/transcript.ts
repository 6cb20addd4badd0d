import { range } from '#engine/util/lists.js';
import { fullTitle } from '#narration/catalogue.js';
import { narrators } from '#narration/games/list.js';
import { sentencesFor, tellEvent, type ShownLine } from '#narration/narrator.js';
import { counted } from '#narration/words.js';
import type { Match } from '#play/matches/match.js';
import type { PlainConsole } from './console.js';
import { plainViews } from './games/list.js';
import { drawPicture } from './pictures.js';

export function heading({ save }: Match): string {
  return `${fullTitle(save)}${save.practice && !save.puzzle && !save.contest ? ' (practice)' : ''}. Seed: ${save.seed}`;
}

/** The lines of one move's events. Move 0 is the opening. */
export function tellMove(out: PlainConsole, match: Match, move: number): string[] {
  const { moveEnds } = match.timeline;
  const first = moveEnds[move - 1] ?? 0;
  const print = (line: ShownLine): string[] =>
    'picture' in line
      ? out.art(drawPicture(line.picture))
      : sentencesFor('plain', [line]).flatMap(({ text, isDetail }) => (isDetail && out.isBrief ? [] : text));
  return range(moveEnds[move] - first)
    .map((offset) => first + offset)
    .flatMap((index) => tellEvent(narrators[match.save.game], match.timeline, index, !out.isBrief))
    .flatMap(print);
}

/** A whole game as it would have read in plain mode, with each answer after a `>`. */
export function printTranscript(out: PlainConsole, match: Match): void {
  const id = match.save.game;
  const narrator = narrators[id];
  const view = plainViews[id];
  if (view.welcome) out.say([view.welcome]);
  out.say([heading(match), ...view.introduce(match.timeline.stateAfterMove(0)), ...tellMove(out, match, 0)]);
  for (const [index, { move }] of match.save.turns.entries()) {
    const state = match.timeline.stateAfterMove(index);
    out.say([
      '',
      ...(out.isBrief ? [] : view.situation(state, { areShown: out.showsOdds })),
      narrator.prompt(state),
      `> ${narrator.answer(move)}`,
      ...tellMove(out, match, index + 1),
    ]);
  }
  if (!match.outcome) out.say(['', 'The game is unfinished.']);
}

/** Someone who comes to a game in its middle is spared the earlier moves. */
export function firstLines(out: PlainConsole, match: Match): string[] {
  if (match.moves === 0) return tellMove(out, match, 0);
  return [
    `Carrying on after ${counted(match.moves, 'move')}.`,
    ...(match.outcome ? tellMove(out, match, match.moves) : []),
  ];
}

export function movesSince(out: PlainConsole, match: Match, told: number): string[] {
  return range(match.moves - told).flatMap((later) => tellMove(out, match, told + later + 1));
}
