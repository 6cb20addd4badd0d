import type { Trail } from '#engine/games/trail/model.js';
import { parsePlayerName } from '#engine/players.js';
import { namePrompt, rivalLines } from '#narration/games/trail/walk.js';
import type { PlainConsole } from '#plain/console.js';

export async function askNames(out: PlainConsole, count: number): Promise<string[]> {
  const names: string[] = [];
  for (let seat = 0; seat < count; seat++) {
    names.push(await out.ask(namePrompt(seat), (answer) => parsePlayerName(answer, seat)));
  }
  return names;
}

export function standings({ names, boardSpace, score, gone }: Trail): string[] {
  return names.map((name, seat) =>
    gone.includes(seat)
      ? `${name} has left.`
      : `${name} stands on space ${boardSpace[seat]} with ${score[seat]} points.`,
  );
}

export function introduceWalk(trail: Trail): string[] {
  return [...rivalLines(trail, 'board' in trail), ...(trail.roll ? standings(trail) : [])];
}

export function walkStatus(trail: Trail): string[] {
  return [`Round ${trail.round}.`, standings(trail)[trail.seat]];
}
