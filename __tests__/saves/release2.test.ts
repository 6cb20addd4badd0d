// The fixtures were recorded from release 2's own build. They are never regenerated.
import { describe, expect, test } from '@jest/globals';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Match } from '#play/matches/match.js';
import { parseSave, serializeSave } from '#saves/format.js';
import { keptOf } from '../support/games.js';
import { portraitOf, withoutRetired } from '../support/portrait.js';
import { FIXTURES } from '../support/program.js';

const FOLDER = join(FIXTURES, 'release-2');
const NAMES = readdirSync(FOLDER).flatMap((name) => /^(.*)\.save\.json$/.exec(name)?.[1] ?? []);
const read = (file: string) => JSON.parse(readFileSync(join(FOLDER, file), 'utf8'));

describe.each(NAMES)('%s, as release 2 saved it', (name) => {
  const whole = read(`${name}.save.json`);
  const { stops, ending } = read(`${name}.json`);
  const stoppedAfter = (moves: number) =>
    new Match(parseSave(Buffer.from(JSON.stringify({ ...whole, turns: whole.turns.slice(0, moves) }))).save);

  test('loads whole, to its ending', () => {
    const match = stoppedAfter(Infinity);
    expect(match.save).toMatchObject(keptOf(whole));
    expect({ outcome: match.outcome, state: portraitOf(match) }).toEqual({
      ...ending,
      state: withoutRetired(ending.state),
    });
  });

  test.each(stops)('loads to the same state, stopped at: $asks', ({ moves, state }) => {
    const { save, game, timeline } = stoppedAfter(moves);
    expect(portraitOf({ save, game, state: timeline.stateAfterMove(moves) })).toEqual(withoutRetired(state));
    // Loading begins the battle that was waiting for a retry, and adds nothing else.
    expect(save.turns).toHaveLength(moves + Number(state.answers === 'retry retire'));
  });

  // An older run goes on under today's rules, and so to another ending.
  if (whole.game === 'campaign') return;

  test.each(stops)('resumes to the same ending, and is saved again, from: $asks', ({ moves }) => {
    const match = stoppedAfter(moves);
    for (const { move } of whole.turns.slice(moves)) match.play(move, match.game.seatsToMove(match.state)[0]);
    expect(match.save.turns).toMatchObject(whole.turns);
    const again = new Match(parseSave(serializeSave(match.save)).save);
    expect({ outcome: again.outcome, state: portraitOf(again) }).toEqual(ending);
  });
});
