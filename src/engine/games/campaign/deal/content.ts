import { tableOf, type Dealer } from '#engine/dealer.js';
import { ART_NAMES, type Art } from '#engine/games/battle/effects/arts.js';
import { RELIC_NAMES, type Relic } from '#engine/games/battle/effects/relics.js';
import { ROLE_NAMES, type Role } from '#engine/games/battle/effects/roles.js';
import { SCHOOL_RULE_NAMES } from '#engine/games/battle/effects/schools.js';
import { enlist, parseNinjas } from '#engine/games/battle/fighters.js';
import { CENTRE, sectionName, SECTIONS } from '#engine/games/battle/grid.js';
import { chunk } from '#engine/util/lists.js';
import type { Boon, Castle, Clan, Offer } from '../setup.js';

// Reads the tables in assets/road/. What a run draws from them goes into its setup.

export function oneOf<Name extends string>(names: readonly Name[], word: string): Name {
  const name = names.find((known) => known === word);
  if (!name) throw new Error(`assets/road/ names "${word}", which is none of ${names.join(', ')}`);
  return name;
}

const rolesIn = (text: string): Role[] => text.split(',').map((word) => oneOf(ROLE_NAMES, word));

export function clansIn(dealer: Dealer): Clan[] {
  return tableOf(dealer, 'road/clans.txt').map(([name, team, relic, line]) => ({
    name,
    line,
    team: enlist(parseNinjas(team)),
    relic: oneOf(RELIC_NAMES, relic),
  }));
}

/** Who holds a castle, and how they man it. */
export interface Holder extends Pick<Castle, 'school' | 'story' | 'rule' | 'ending'> {
  name: string;
  roles: Role[];
  /** The sections that are always occupied. */
  posts: number[];
  lord?: Role;
}

/** By school, its castles. */
export function schoolsIn(dealer: Dealer): Holder[][] {
  const castles = tableOf(dealer, 'road/castles.txt');
  return tableOf(dealer, 'road/schools.txt').map(([school, rule, roles, posts]) =>
    castles
      .filter(([ruled]) => ruled === rule)
      .map(([, name, story]) => ({
        name,
        school,
        story,
        rule: oneOf(SCHOOL_RULE_NAMES, rule),
        roles: rolesIn(roles),
        posts: SECTIONS.filter((section) => posts.split(',').includes(sectionName(section))),
      })),
  );
}

export function lordsIn(dealer: Dealer): Holder[] {
  return tableOf(dealer, 'road/lords.txt').map(([role, school, name, roles, story, ending]) => ({
    name,
    school,
    story,
    ending,
    roles: rolesIn(roles),
    posts: [CENTRE],
    lord: oneOf(ROLE_NAMES, role),
  }));
}

export function recruitsIn(dealer: Dealer): Offer[] {
  return tableOf(dealer, 'road/recruits.txt').map(([name, scores, line]) => ({
    label: name,
    line,
    boon: { recruit: { name, ...parseNinjas(scores)[0] } },
  }));
}

export interface Find {
  line: string;
  /** What comes with it as a prize, to even out the strong and the weak. */
  extras: Boon;
}

export function findsIn(dealer: Dealer, draws: Draws): (found: Art | Relic) => Find {
  const rows = new Map(tableOf(dealer, 'road/finds.txt').map(([name, ...rest]) => [name, rest]));
  return (found) => {
    const [line = '', extras] = rows.get(found) ?? [];
    return { line, extras: extras ? parseBoon(extras, draws) : {} };
  };
}

/** What the tables leave to the deal. */
export interface Draws {
  anyRelic(): Relic;
  /** The ID of the ninja whom a cost strikes, and how much it is raised by. */
  victim(): number;
  harsher: number;
}

/** Terms such as `performance +5 rider +2`. */
function parseBoon(terms: string, { anyRelic, victim, harsher }: Draws): Boon {
  const boon: Boon = {};
  for (const [term, value] of chunk(terms.split(/\s+/), 2)) {
    if (term === 'art') boon.art = oneOf(ART_NAMES, value);
    else if (term === 'relic') boon.relic = value === 'any' ? anyRelic() : oneOf(RELIC_NAMES, value);
    else if (term.startsWith('all.'))
      boon.all = { ...boon.all, [oneOf(['performance', 'ability'], term.slice(4))]: Number(value) };
    else if (/^(toll|later)\./.test(term))
      boon[oneOf(['toll', 'later'], term.split('.')[0])] = {
        ninja: victim(),
        [oneOf(['performance', 'ability'], term.split('.')[1])]: Number(value) - harsher,
      };
    else
      boon[oneOf(['performance', 'ability', 'rider', 'captains', 'guards', 'lanterns'] as const, term)] =
        Number(value);
  }
  return boon;
}

export interface Crossroads {
  title: string;
  line: string;
  offers: Offer[];
}

export function crossroadsIn(dealer: Dealer, draws: Draws): Crossroads[] {
  return tableOf(dealer, 'road/crossroads.txt').map(([title, line, ...choices]) => ({
    title,
    line,
    offers: choices.map((choice) => {
      const [label, terms, outcome] = choice.split(' : ');
      return { label, line: outcome, boon: parseBoon(terms, draws) };
    }),
  }));
}

export function campIn(dealer: Dealer, draws: Draws): Offer[] {
  return tableOf(dealer, 'road/camp.txt').map(([label, terms, line]) => ({
    label,
    line,
    boon: parseBoon(terms, draws),
  }));
}

/** The tiles that trade now against later. */
export function tradesIn(dealer: Dealer, draws: Draws): { name: string; boon: Boon }[] {
  return tableOf(dealer, 'road/tiles.txt').map(([name, terms]) => ({ name, boon: parseBoon(terms, draws) }));
}
