import { BELTS } from '#engine/belts.js';
import type { TextLine } from '#engine/content/decode.js';
import { ContentError } from '#engine/content/files.js';
import { unpadded } from '#engine/games/battle/content/cells.js';
import { halfWidth, quoted } from '#engine/util/text.js';

export const CASTLE_SETTINGS = ['about', 'belt', 'days', 'team'] as const;
export type CastleSetting = (typeof CASTLE_SETTINGS)[number];

/** A word and its value, with a colon or an equals sign between. */
const KEYED = /^"?(\p{L}+)\s*[:=：]"?(.*)$/u;
/** The same in two cells of a spreadsheet, each perhaps in quotes. */
const IN_CELLS = /^[\s,;|]*(?:""[,;\t])*"?(\p{L}+) *"? *[,;|\t，；](.*)$/u;
const SPACED = /^(\p{L}+)(?:\s(.*))?$/u;
/** What only a setting would end in. */
const SETTINGS_VALUE = new RegExp(`^\\W*(${BELTS.join('|')}|\\d(\\.0+)?|\\d+/\\d.*)\\W*$`, 'i');
/** A setting in the cells beside the name. */
const BESIDE_THE_NAME = /[,;|\t]\s*"?(belt|days|team)"?\s*[:=,;|\t]/i;

/** Closes up `1 @ 12 / 30 + archer`, so that only cells have spaces between them. */
export function closedUp(text: string): string {
  return halfWidth(text)
    .split(/([@/+])/)
    .map((part) => part.trim())
    .join('');
}

function isRow({ text }: TextLine): boolean {
  return /\d@|@\d|^\W*\d+\/\d/.test(closedUp(text)) || (!/\p{L}/u.test(text) && /\d/.test(halfWidth(text)));
}

function settingNamed(word: string = ''): CastleSetting | undefined {
  return CASTLE_SETTINGS.find((known) => known === halfWidth(word).toLowerCase());
}

/** Such as `dyas`, `day` or `belts`. */
function isNearlyASetting(word: string): boolean {
  const letters = (text: string): string => [...text.toLowerCase().replace('s', '')].sort().join('');
  return CASTLE_SETTINGS.some((known) => letters(known) === letters(word));
}

/** Such as `white belt`, `dyas 2` or `number of days: 2`. */
function mentionsASetting(text: string): boolean {
  const words = halfWidth(text)
    .split(/[^\p{L}\d/]+/u)
    .filter(Boolean);
  return words.length <= 4 && words.some(isNearlyASetting) && words.some((word) => SETTINGS_VALUE.test(word));
}

/** A line that has the form of a setting, known or not. A name may have that form by chance, as prose does. */
function keyedIn({ text }: TextLine, couldBeName: boolean): { key: string; value: string } | undefined {
  const keyed = KEYED.exec(unpadded(text));
  const [, key, value] = keyed ?? IN_CELLS.exec(text) ?? [];
  if (key === undefined) return undefined;
  const isKnown = settingNamed(key) !== undefined;
  const hasValue = SETTINGS_VALUE.test(unpadded(value));
  if (keyed) return isKnown || hasValue || !couldBeName ? { key, value } : undefined;
  // A spreadsheet puts no space after its separators.
  const isProse = value.startsWith(' ') || unpadded(value) === '';
  const isSetting = isKnown
    ? hasValue || !couldBeName || !isProse
    : hasValue && (!isProse || isNearlyASetting(key));
  return isSetting ? { key, value } : undefined;
}

export interface CastleLines {
  /** The first is the name. */
  titles: TextLine[];
  /** Each with only its value. */
  settings: Map<CastleSetting, TextLine>;
  rows: TextLine[];
}

/** A slip in a setting must never pass for a title, or the castle would silently play by the default. */
export function sortCastleLines(lines: TextLine[]): CastleLines {
  const { titles, settings, rows }: CastleLines = { titles: [], settings: new Map(), rows: [] };
  for (const line of lines) {
    const words = unpadded(line.text);
    const refuse = (cause: string): never => {
      throw new ContentError(cause, line.number);
    };
    const canBeTitle = rows.length === 0 && (titles.length === 0 || settings.size === 0);
    const couldBeName = canBeTitle && titles.length === 0;
    const keyed = keyedIn(line, couldBeName);
    const [, first, rest = ''] = SPACED.exec(words) ?? [];

    if (keyed) {
      const setting =
        settingNamed(keyed.key) ??
        refuse(`there is no setting ${quoted(keyed.key)}. The settings are ${CASTLE_SETTINGS.join(', ')}`);
      if (settings.has(setting)) refuse(`${setting} is given twice`);
      settings.set(setting, { number: line.number, text: unpadded(keyed.value) });
    } else if (settingNamed(first) && (!couldBeName || SETTINGS_VALUE.test(rest))) {
      // A spreadsheet with tabs leaves nothing of an empty cell.
      if (rest !== '' || settingNamed(first) !== 'about') refuse(`a colon is missing after ${quoted(first)}`);
    } else if (isRow(line)) rows.push(line);
    else if (!/[\p{L}\p{So}]/u.test(words)) continue;
    else if (BESIDE_THE_NAME.test(line.text) || (!couldBeName && mentionsASetting(words)))
      refuse(`${quoted(words)} looks like a setting. Give each a line of its own, such as days: 2`);
    else if (canBeTitle) titles.push(line);
    else refuse(`${quoted(words)} is neither a setting nor a row`);
  }
  return { titles, settings, rows };
}
