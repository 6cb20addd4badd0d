import { parseBelts } from '#engine/belts.js';
import { MAX_PLAYERS } from '#engine/players.js';
import { InputError } from '#engine/util/errors.js';
import { parseWholeNumber } from '#engine/util/text.js';
import { narrators } from '#narration/games/list.js';
import {
  anyRivals,
  CONTEST,
  gameOf,
  hasChoices,
  kindTitle,
  mostRivalsIn,
  parseCastles,
  parseSeconds,
  ROUND_KINDS,
  type RoundChoice,
} from '#narration/rounds.js';

export const PLAY_HELP = `Type play and one of ${ROUND_KINDS.join(', ')}, then its belt or its rivals' belts: play tactics green, or play race brown black. A contest also takes castles and time: play contest green castles 3 time 240.`;

/** What follows `play`: a game, its belt if it has belts, and the belts or the number of any rivals. */
export function parseChoice(typed: string): RoundChoice {
  const [word, ...rest] = typed.split(/[\s,]+/);
  const kind = ROUND_KINDS.find((known) => known === word);
  if (!kind) throw new InputError(PLAY_HELP);
  const takeTerm = (name: string, parse: (text: string) => number): number | undefined => {
    const at = rest.findIndex((each) => each.replace(/^--/, '') === name);
    return kind === CONTEST && at !== -1 ? parse(rest.splice(at, 2).at(1) ?? '') : undefined;
  };
  const terms = { castles: takeTerm('castles', parseCastles), seconds: takeTerm('time', parseSeconds) };
  const isCount = !hasChoices(kind) && rest.length === 1 && /^\d+$/.test(rest[0]);
  const belts = isCount ? anyRivals(parseWholeNumber(rest[0], MAX_PLAYERS - 1, 0)) : rest.flatMap(parseBelts);
  const belt = (narrators[gameOf(kind)].belts && belts.shift()) ?? 'white';
  if (belts.length > mostRivalsIn(kind))
    throw new InputError(
      `${kindTitle(kind)} takes ${mostRivalsIn(kind) > 0 ? `at most ${mostRivalsIn(kind)}` : 'no'} rivals.`,
    );
  return { kind, belt, bots: belts, noHints: false, ...terms };
}
