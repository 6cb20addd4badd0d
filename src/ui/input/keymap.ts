import * as v from 'valibot';
import { cleanText, halfWidth, isSameWord, quoted } from '#engine/util/text.js';
import { isObject } from '#saves/jsonFile.js';
import { isCharacter } from '#terminal/keyParser.js';
import { ARROWS, DOWN, LEFT, NO, RIGHT, UP, YES, type Action, type KeyHint } from './actions.js';

/** The characters given to actions, by name, as the settings hold them. */
export type Bindings = Record<string, string[]>;

const SPARES = 'vbgiozajkl,.;/[]';

/** Case and full-width forms make no difference to a command. */
export function commandKey(key: string): string {
  return isCharacter(key) ? halfWidth(key).toLowerCase() : key;
}

export function keyName(key: string): string {
  return key === ' ' ? 'Space' : key;
}

/** Digits name rows, columns, dice and menu entries. */
export function isBindable(key: string): boolean {
  return isCharacter(key) && cleanText(key) === key && !/\d/.test(key);
}

function lettersIn(entry: unknown): string[] | undefined {
  if (!v.is(v.array(v.string()), entry)) return undefined;
  const letters = entry.map((key) => commandKey(/^space$/i.test(key) ? ' ' : key.normalize()));
  return letters.every(isBindable) ? [...new Set(letters)] : undefined;
}

/** Which keys do what: the player's bindings, and the defaults for the rest. */
export class Keymap {
  /** The bindings that were accepted. */
  readonly bindings: Bindings = {};
  readonly problems: string[] = [];
  private readonly letters = new Map<Action, string[]>();

  constructor(
    readonly actions: Action[],
    stored: unknown = {},
  ) {
    const isTable = isObject(stored);
    if (!isTable)
      this.problems.push(
        'The setting "keys" must list actions, as in {"down": ["s"]}. Using the default keys.',
      );
    for (const [name, entry] of Object.entries(isTable ? stored : {})) {
      const problem = this.bind(name, entry);
      if (problem) this.problems.push(`In the setting "keys", ${quoted(name)} ${problem}.`);
    }

    const unnamed = actions.filter((action) => !this.letters.has(action));
    for (const action of unnamed)
      this.letters.set(action, this.free(action, action.keys.filter(isCharacter)));
    // An action whose only key has gone to another gets a spare one, so that it can still be reached.
    for (const action of unnamed.filter((other) => this.keysOf(other).length === 0)) {
      this.letters.set(action, this.free(action, [...`${action.name.toLowerCase()}${SPARES}`]).slice(0, 1));
    }
  }

  /** Another action that has this key, and could be on the same screen. */
  rivalFor(action: Action, key: string): Action | undefined {
    const canMeet = ({ only }: Action): boolean => !only || !action.only || only === action.only;
    return this.actions.find(
      (other) => other !== action && canMeet(other) && this.lettersOf(other).includes(key),
    );
  }

  lettersOf(action: Action): string[] {
    return this.letters.get(action) ?? [];
  }

  /** The first is the one to show. */
  keysOf(action: Action): string[] {
    const named = action.keys.filter((key) => !isCharacter(key));
    const letters = this.lettersOf(action);
    return isCharacter(action.keys[0]) ? [...letters, ...named] : [...named, ...letters];
  }

  /** For a footer. */
  shortLabel(keys: KeyHint[0]): string {
    if (typeof keys === 'string') return keys;
    if (keys === ARROWS)
      return ARROWS.every(({ name }) => this.bindings[name]?.length) ? this.moveLetters() : 'Arrows';
    return [keys]
      .flat()
      .map((action) => keyName(this.keysOf(action)[0] ?? ''))
      .join('/');
  }

  /** A question with the keys that answer it. */
  asking(question: string): string {
    const [yes, no] = [YES, NO].map((action) =>
      this.shortLabel(action).replace(/^[a-z]$/, (key) => key.toUpperCase()),
    );
    return `${question} (${yes} or ${no})`;
  }

  /** For the help. */
  fullLabel(keys: KeyHint[0]): string {
    if (keys === ARROWS) return `Arrows ${this.moveLetters()}`;
    return typeof keys === 'string' || Array.isArray(keys)
      ? this.shortLabel(keys)
      : this.keysOf(keys).map(keyName).join(' ');
  }

  private moveLetters(): string {
    const order = this.bindings.up ? ARROWS : [LEFT, DOWN, UP, RIGHT];
    return order.map((action) => this.lettersOf(action)[0] ?? '').join('');
  }

  private free(action: Action, keys: string[]): string[] {
    return keys.filter((key) => !this.rivalFor(action, key));
  }

  private bind(name: string, entry: unknown): string | undefined {
    const action = this.actions.find((candidate) => isSameWord(candidate.name, name));
    if (!action) return 'is no action. The Keys page of Settings lists them';
    const letters = lettersIn(entry);
    if (!letters) return 'must be a list of single characters other than digits, so it keeps its default';
    const rival = letters.map((key) => this.rivalFor(action, key)).find(Boolean);
    if (rival) return `shares a key with "${rival.name}", so it keeps its default`;
    this.letters.set(action, letters);
    this.bindings[action.name] = letters;
    return undefined;
  }
}
