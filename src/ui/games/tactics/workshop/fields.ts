import { BELTS, type Belt } from '#engine/belts.js';
import { parseMap } from '#engine/games/battle/content/parseMap.js';
import { ART_NAMES, MAX_ARTS } from '#engine/games/battle/effects/arts.js';
import { ROLE_NAMES } from '#engine/games/battle/effects/roles.js';
import type { Fighter } from '#engine/games/battle/fighter.js';
import {
  CAPTAIN_LIMITS,
  MAX_DAYS,
  MAX_OPPONENTS,
  TACTICS_LIMITS,
  TEAM_SIZE,
  type Captain,
  type Ninja,
} from '#engine/games/battle/model.js';
import { ninjaById } from '#engine/games/battle/queries.js';
import { parseCastle } from '#engine/games/tactics/content/parseCastle.js';
import { castleText, mapText } from '#engine/games/tactics/content/writeCastle.js';
import type { Bounds } from '#engine/luck/random.js';
import { ignoringFailure, InputError } from '#engine/util/errors.js';
import { cycled, range } from '#engine/util/lists.js';
import { MAX_TEXT_LENGTH } from '#engine/util/schemas.js';
import { capitalized } from '#narration/words.js';
import { castleOf, type Draft } from './draft.js';

/** One line of the form. It is either a choice among values, or words. */
export type Field = { label: string; value: string } & (
  { values: string[]; set(value: string): Draft } | { words: 'name' | 'about' }
);

/** The thing that the form is about. */
export type Subject = { section: number } | { ninja: number };

const NONE = 'none';
const DEALT = 'dealt';

function numberField(label: string, value: number, [min, max]: Bounds, set: (value: number) => Draft): Field {
  return {
    label,
    value: String(value),
    values: range(max - min + 1).map((step) => String(min + step)),
    set: (next) => set(Number(next)),
  };
}

function scoreFields(fighter: Fighter, limits: Fighter, set: (change: Partial<Fighter>) => Draft): Field[] {
  return (['performance', 'ability'] as const).map((score) =>
    numberField(capitalized(score), fighter[score], [1, limits[score]], (value) => set({ [score]: value })),
  );
}

function sectionFields(draft: Draft, section: number): Field[] {
  const count = draft.opponents[section];
  const captain = draft.captains[section];
  const change = (changes: Partial<Captain>): Draft => ({
    ...draft,
    captains: draft.captains.with(section, { ...captain, ...changes }),
  });
  const opponents = numberField('Opponents', count, [0, MAX_OPPONENTS], (value) => ({
    ...draft,
    opponents: draft.opponents.with(section, value),
  }));
  const role: Field = {
    label: 'Role',
    value: captain.role ?? NONE,
    values: [NONE, ...ROLE_NAMES],
    set: (value) => change({ role: ROLE_NAMES.find((name) => name === value) }),
  };
  return count === 0 ? [opponents] : [opponents, ...scoreFields(captain, CAPTAIN_LIMITS, change), role];
}

function ninjaFields(draft: Draft, id: number): Field[] {
  const ninja = ninjaById(draft.ninjas, id);
  const { arts = [] } = ninja;
  const change = (changes: Partial<Ninja>): Draft => ({
    ...draft,
    ninjas: draft.ninjas.with(id - 1, { ...ninja, ...changes }),
  });
  const artField = (slot: number): Field => ({
    label: slot === 0 ? 'Art' : 'Second art',
    value: arts[slot] ?? NONE,
    values: [NONE, ...ART_NAMES.filter((art) => art === arts[slot] || !arts.includes(art))],
    set(value) {
      const next = arts.toSpliced(slot, 1, ...ART_NAMES.filter((art) => art === value));
      return change({ arts: next.length > 0 ? next : undefined });
    },
  });
  return [
    ...scoreFields(ninja, TACTICS_LIMITS, change),
    ...range(Math.min(MAX_ARTS, arts.length + 1)).map(artField),
  ];
}

export function fieldsOf(draft: Draft, subject: Subject): [ofSubject: Field[], ofCastle: Field[]] {
  const sizes = [DEALT, ...range(TEAM_SIZE).map((index) => String(index + 1))];
  return [
    'section' in subject ? sectionFields(draft, subject.section) : ninjaFields(draft, subject.ninja),
    [
      {
        label: 'Ninjas',
        value: sizes[draft.teamSize],
        values: sizes,
        set: (value) => ({ ...draft, teamSize: sizes.indexOf(value) }),
      },
      {
        label: 'Belt',
        value: draft.belt,
        values: [...BELTS],
        set: (value) => ({ ...draft, belt: value as Belt }),
      },
      numberField('Days', draft.days, [1, MAX_DAYS], (days) => ({ ...draft, days })),
      { label: 'Name', value: draft.name, words: 'name' },
      { label: 'About', value: draft.about ?? '', words: 'about' },
    ],
  ];
}

/** Numbers stop at their ends, and names go round. */
export function stepped(field: Field, step: number): Draft | undefined {
  if ('words' in field) return undefined;
  const { values, value } = field;
  const next = /^\d/.test(values[0]) ? values[values.indexOf(value) + step] : cycled(values, value, step);
  return next === undefined ? undefined : field.set(next);
}

/** Refuses words that a file would not give back as they were typed. */
export function reworded(draft: Draft, words: 'name' | 'about', typed: string): Draft {
  const next = { ...draft, [words]: typed.trim() || (words === 'name' ? draft.name : undefined) };
  const castle = castleOf(next);
  const read = ignoringFailure(
    () =>
      [
        parseCastle(Buffer.from(castleText(castle)), '', true),
        parseMap(Buffer.from(mapText(castle.map)), ''),
      ] as const,
  );
  if (read && read[0].about === next.about && read[0].map.name === next.name && read[1].name === next.name)
    return next;
  throw new InputError(
    words === 'name'
      ? 'A name is up to 80 characters, with a letter among them. It cannot look like a comment, a setting or a row.'
      : `That line is up to ${MAX_TEXT_LENGTH} characters, and cannot be all in quotes or end in a comma.`,
  );
}
