import type { ReactNode } from 'react';
import { BELTS } from '#engine/belts.js';
import { GAME_IDS } from '#engine/games/list.js';
import { CASTLE_COUNTS, type ContestTerms } from '#engine/games/tactics/contest/standings.js';
import { cycled, range } from '#engine/util/lists.js';
import { narrators } from '#narration/games/list.js';
import { clockFace } from '#narration/games/tactics/contest/places.js';
import {
  choiceOf,
  CONTEST,
  firstChoice,
  gameOf,
  hasChoices,
  kindAbout,
  kindTitle,
  mostRivalsIn,
  ROUND_KINDS,
  type RoundChoice,
} from '#narration/rounds.js';
import { USUAL_SECONDS } from '#play/contests.js';
import type { Room } from '#play/room/room.js';
import { wordFor } from '#saves/settings.js';
import { Text } from '#ui/components/Text.js';
import { useTheme } from '#ui/theme/theme.js';

/** A line of a form, whose value the left and right keys may turn. */
export interface FormLine {
  label: string;
  value: string;
  help: string;
  cycle?(step: number): void;
  choose(): void;
}

export function cyclingLine<Value>(
  label: string,
  value: string,
  help: string,
  values: readonly Value[],
  current: Value,
  set: (value: Value) => void,
): FormLine {
  const cycle = (step: number): void => set(cycled(values, current, step));
  return { label, value, help, cycle, choose: () => cycle(1) };
}

/** A value that can be turned stands between arrows. */
export function FormValue({ value, cycle }: Pick<FormLine, 'value' | 'cycle'>): ReactNode {
  const { left, right } = useTheme().glyphs;
  return (
    <Text tone="dim">
      {cycle ? (
        <>
          {left} <Text tone="ours">{value}</Text> {right}
        </>
      ) : (
        value
      )}
    </Text>
  );
}

const TURN_TIMES = [0, 15, 30, 60, 120];
const CLOCKS = [undefined, 60, 120, 180, USUAL_SECONDS, 300, 600];

/** How many castles a contest has, and how long each may take. */
function termsLinesOf<Terms extends ContestTerms>(
  terms: Terms,
  onChange: (terms: Terms) => void,
): FormLine[] {
  const { castles = 1, seconds } = terms;
  const counts = range(CASTLE_COUNTS[1]).map((fewer) => fewer + 1);
  return [
    cyclingLine('Castles', String(castles), 'Accuracy is added up over them all.', counts, castles, (next) =>
      onChange({ ...terms, castles: next }),
    ),
    cyclingLine(
      'Clock',
      seconds ? `${clockFace(seconds)} each` : 'none',
      'The time for each castle.',
      CLOCKS,
      seconds,
      (next) => onChange({ ...terms, seconds: next }),
    ),
  ];
}

/** The lines by which a host chooses what is next, before the table opens and between its games. */
export function roundLines(
  choice: RoundChoice,
  onChange: (choice: RoundChoice) => void,
  onRivals: () => void,
  usualTurnSeconds?: number,
): FormLine[] {
  const { kind, belt, bots, noHints, turnSeconds = usualTurnSeconds ?? 0 } = choice;
  const { belts } = narrators[gameOf(kind)];
  const lines = [
    cyclingLine('Game', kindTitle(kind), kindAbout(kind), ROUND_KINDS, kind, (next) =>
      onChange({ ...firstChoice(next, usualTurnSeconds), belt: belts ? belt : 'green' }),
    ),
    belts &&
      cyclingLine('Belt', belt, `${belts[belt]}.`, BELTS, belt, (next) =>
        onChange({ ...choice, belt: next }),
      ),
    kind === CONTEST && termsLinesOf(choice, onChange),
    mostRivalsIn(kind) > 0 && {
      label: 'Rivals',
      value: bots.length > 0 ? String(bots.length) : 'none',
      help: 'Computer rivals play too.',
      choose: onRivals,
    },
    hasChoices(kind) &&
      kind !== CONTEST &&
      cyclingLine(
        'Hints',
        wordFor(!noHints),
        'A hint is announced to the table.',
        [true, false],
        noHints,
        (next) => onChange({ ...choice, noHints: next }),
      ),
    kind !== CONTEST &&
      cyclingLine(
        'Turn time',
        turnSeconds ? clockFace(turnSeconds) : 'none',
        'A bot plays for whoever is idle for so long.',
        TURN_TIMES,
        turnSeconds,
        (next) => onChange({ ...choice, turnSeconds: next }),
      ),
  ];
  return lines.flatMap((line) => line || []);
}

export const FIRST_KIND = GAME_IDS.find((id) => narrators[id].group === 'Together') ?? GAME_IDS[0];

/** What a table will play next, unless its host chooses otherwise. */
export function nextChoice({ plan, usualTurnSeconds }: Room): RoundChoice {
  return plan ? choiceOf(plan) : firstChoice(FIRST_KIND, usualTurnSeconds);
}
