import { describe, expect, test } from '@jest/globals';
import { ART_NAMES, ARTS } from '#engine/games/battle/effects/arts.js';
import { EFFECT_NAMES, EFFECTS, isRole, roleOf } from '#engine/games/battle/effects/list.js';
import { RELIC_NAMES, relicOf, RELICS } from '#engine/games/battle/effects/relics.js';
import { ROLE_NAMES, ROLES } from '#engine/games/battle/effects/roles.js';
import { SCHOOL_RULE_NAMES, SCHOOL_RULES } from '#engine/games/battle/effects/schools.js';
import { formatFighters, parseCaptains, parseTeam } from '#engine/games/battle/fighters.js';
import { QUEST_LIMITS } from '#engine/games/battle/model.js';
import { unclaimedSections } from '#engine/games/battle/queries.js';
import { afterSuccess } from '#engine/games/battle/rules.js';
import { claimChance, oddsOfSending } from '#engine/games/battle/sensei/fight.js';
import { termsOf } from '#engine/games/battle/terms.js';
import { checkStronghold } from '#engine/games/tactics/stronghold.js';
import { tactics } from '#engine/games/tactics/tactics.js';
import { randomFor } from '#engine/luck/random.js';
import { range } from '#engine/util/lists.js';
import { castle, Scenario, send, team } from '../support/games.js';

const blows = (events) =>
  events
    .filter(({ type }) => type === 'blow')
    .map(({ striker, ability }) => `${striker[0]}${ability}`)
    .join(' ');
const start = (rows: string, ninjas: string, options?) =>
  new Scenario(tactics, castle(rows, ninjas, options));
const entering = (game, ninja: number, section: number) => {
  const terms = termsOf(game.state, { ninja, section });
  return formatFighters([terms.ninja, terms.captain]);
};

test('the worked example, figure by figure', () => {
  const game = start('0 1@12/38+armoured 0 / 0 1@5/5+archer 0 / 0 0 0', '16/20+ambush');
  expect(entering(game, 1, 1)).toBe('20/15,12/38');
  expect(blows(game.play(send(1, 1)))).toBe('n8 o3 n-7');
  expect(game.state.team[0]).toMatchObject({ performance: 16, ability: 3 });
});

describe('flanking', () => {
  test('counts sections that began empty and those claimed since, but no diagonal', () => {
    const game = start('0 1@1/1 0 / 1@1/1 1@9/9 0 / 0 0 0', '10/10,10/10+pincer');
    expect(entering(game, 1, 4)).toBe('14/10,9/9');
    expect(entering(game, 2, 4)).toBe('20/10,9/9');
    game.play(send(3, 1));
    expect(entering(game, 1, 4)).toBe('16/10,9/9');
    expect(entering(game, 2, 4)).toBe('25/10,9/9');
  });

  test('is all that white belt lacks', () => {
    const game = start('1@9/9 1@1/1+drummer 0 / 0 0 0 / 0 0 0', '10/10,10/10+pincer', { belt: 'white' });
    expect(entering(game, 1, 0)).toBe('10/10,13/9');
    expect(entering(game, 2, 0)).toBe('13/10,13/9');
  });
});

describe('roles', () => {
  const WHITE = { belt: 'white' };

  test.each([
    ['archer', '10/2,9/9', '10/7,9/9'],
    ['drummer', '10/12,17/9', '10/12,13/9'],
    ['monk', '10/12,9/25', '10/12,9/17'],
  ])('two %ss add up, and each works until his section is claimed', (role, both, one) => {
    const game = start(`1@1/1+${role} 1@9/9 1@1/1+${role} / 0 0 0 / 0 0 0`, '10/12', WHITE);
    expect(entering(game, 1, 1)).toEqual(both);
    expect(entering(game, 1, 0)).toBe('10/12,1/1');
    game.play(send(2, 0));
    expect(entering(game, 1, 1)).toBe(one);
  });

  test.each([
    ['drummer', '12/15,9/9'],
    ['monk', '12/15,9/9'],
    ['sentry', '12/15,9/9'],
    ['archer', '12/10,9/9'],
  ])('hush beside a %s', (role, scores) => {
    expect(entering(start(`1@1/1+${role} 1@9/9 1@1/1 / 0 0 0 / 0 0 0`, '10/12+hush'), 1, 1)).toBe(scores);
  });

  test('arrows leave at least 1, and are no blows for evade to dodge', () => {
    const game = start('1@1/1+archer 1@9/20 0 / 0 0 0 / 0 0 0', '10/3+evade', WHITE);
    expect(blows(game.play(send(1, 1)))).toBe('n10 o1 n0');
  });

  test('a gatekeeper shuts his neighbours to all but a ghost', () => {
    const game = start('1@1/1+gatekeeper 1@1/1 1@1/1+archer / 0 1@1/1 0 / 0 0 0', '10/12,10/12+ghost', WHITE);
    const open = (ninja: number) =>
      tactics.legalMoves(game.state).flatMap((move) => (move.ninja === ninja ? move.section : []));
    expect(open(1)).toEqual([0, 2, 4]);
    expect(open(2)).toEqual([0, 1, 2, 4]);
    expect(entering(game, 2, 1)).toBe('10/12,1/1');
    expect(() => game.play(send(1, 1))).toThrow('Section 1 2 is shut. Take 1 1 first.');
    game.play(send(3, 0));
    expect(open(1)).toEqual([1, 2, 4]);
  });

  test.each([
    ['1@7/20+swift', '10/20', [], 'o13 n10 o6 n0'],
    ['2@7/10+swift', '10/20', [3, 10], 'n0 o13 n0'],
    ['1@1/3+armoured', '4/20', [], 'n2 o19 n1 o18 n0'],
    ['2@7/30', '10/20+ambush', [1, 20], 'n10 o19 n0 n10 o12 n0'],
    ['2@7/20', '10/20+evade', [9, 10], 'n0 n10 o20 n0'],
    ['2@7/20', '10/20+evade', [9, 20], 'n10 o20 n0 n10 o13 n0'],
    ['2@12/20', '10/20+iron', [3, 20], 'n10 o19 n0 n10 o12 n0'],
    ['3@1/1', '10/20+stealth', [1, 1], 'n-9 n-9'],
    ['1@1/1', '10/20+stealth', [], 'n-9'],
    ['1@7/45+fencer', '25/20+ambush', [], 'n25 o13 n5 o6 n-15'],
    ['1@7/30+fencer', '15/20+ambush', [], 'n10 o13 n-5'],
  ])('%s against %s, with guards %j', (section, ninja, guards, expected) => {
    expect(blows(start(section, ninja, WHITE).play(send(1, 0), ...guards))).toBe(expected);
  });
});

describe("relics and schools' rules", () => {
  const under = (effect: string, rows: string, ninjas = '10/20') =>
    new Scenario(tactics, { ...castle(rows, ninjas, { days: 2 }), effects: [effect] });
  const FULL = '1@9/9 1@9/9 1@9/9 / 1@9/9 1@9/9 1@9/9 / 1@9/9 1@9/9 1@9/9';
  /** A full castle in which these sections are held. */
  const holding = (...held: number[]) => {
    let section = -1;
    return FULL.replaceAll('1@9/9', (cell) => (held.includes(++section) ? '0' : cell));
  };

  test.each([
    ['compass', [0, 8, 1], 4, '16/20,9/9'],
    ['compass', [0], 8, '10/20,9/9'],
    ['standard', [1, 3, 0], 4, '14/22,9/9'],
    ['ladder', [], 2, '16/20,9/9'],
    ['ladder', [], 3, '10/20,9/9'],
    ['moat', [], 5, '10/16,9/9'],
    ['moat', [], 6, '10/20,9/9'],
    ['vigil', [1], 4, '10/20,9/9'],
    ['vigil', [1, 3], 4, '14/20,9/9'],
    ['flock', [1], 4, '12/20,15/9'],
    ['flock', [1, 3], 0, '14/20,9/9'],
    ['foxfire', [], 0, '10/20,9/16'],
    ['foxfire', [], 4, '10/20,9/9'],
    ['foxfire', [4], 0, '10/20,9/9'],
  ])('%s, holding %j, in section %i', (effect, held, section, scores) => {
    expect(entering(under(effect, holding(...held)), 1, section)).toBe(scores);
  });

  test.each([
    ['mask', [1], 4, { flees: 0 }],
    ['mask', [1, 0], 4, { flees: 0 }],
    ['mask', [1, 7], 4, { flees: 1 }],
    ['noose', [1, 3], 4, { ambush: 0 }],
    ['noose', [1, 3, 5], 4, { ambush: 1 }],
    ['noose', [0, 2, 4], 1, { ambush: 0 }],
    ['mail', [], 0, { armour: 2 }],
    ['screen', [], 0, { dodges: 1 }],
    ['thread', [4], 1, { ambush: 1 }],
    ['thread', [0, 2], 1, { ambush: 0 }],
    ['thread', [7], 4, { ambush: 0 }],
    ['needle', [], 0, { performance: 6 }],
    ['powder', [], 0, { splash: 1 }],
    ['charge', [], 4, { captainStrikesFirst: 1 }],
    ['charge', [7], 4, { captainStrikesFirst: 0 }],
    ['charge', [], 7, { captainStrikesFirst: 0 }],
  ])('%s, holding %j, in section %i', (effect, held, section, changes) => {
    expect(termsOf(under(effect, holding(...held)).state, { ninja: 1, section }).changes).toMatchObject(
      changes,
    );
  });

  test.each([
    ['cloak', 'archer', '10/20,9/9'],
    ['cloak', 'monk', '10/20,9/17'],
    ['gong', 'monk', '10/20,9/9'],
    ['gong', 'drummer', '10/20,9/9'],
    ['gong', 'tyrant', '10/20,9/9'],
    ['gong', 'archer', '10/15,9/9'],
  ])('%s beside a %s', (effect, role, scores) => {
    expect(entering(under(effect, FULL.replace('9/9', `9/9+${role}`)), 1, 1)).toBe(scores);
  });
});

test('the needle does nothing while a guard stands', () => {
  const game = new Scenario(tactics, { ...castle('2@9/9', '10/20', { belt: 'white' }), effects: ['needle'] });
  expect(entering(game, 1, 0)).toBe('10/20,9/9');
});

test.each([
  ['1@7/30', '10/20', [], 'n20 o20 n10 o13 n0'],
  ['1@7/30', '10/20+evade', [], 'n20 o20 n10 o20 n0'],
  ['2@7/30', '10/20', [1, 1], 'n-9 n20 o13 n10 o6 n0'],
])('the screen in %s, for %s, with guards %j', (section, ninja, guards, expected) => {
  const game = new Scenario(tactics, { ...castle(section, ninja, { belt: 'white' }), effects: ['screen'] });
  expect(blows(game.play(send(1, 0), ...guards))).toBe(expected);
});

test('the spider draws on each open corner, the storm hails on the rest, and the mirror guards the corners', () => {
  const under = (lord: string) =>
    start(`1@9/9 1@9/9 1@9/9 / 0 1@9/9+${lord} 0 / 0 0 0`, '10/20', { belt: 'white' });
  expect(entering(under('spider'), 1, 4)).toBe('10/20,13/17');
  expect(entering(under('storm'), 1, 0)).toBe('10/16,9/9');
  expect(entering(under('storm'), 1, 4)).toBe('10/20,9/9');
  expect(
    [0, 1, 4].map((section) => termsOf(under('mirror').state, { ninja: 1, section }).changes.parries),
  ).toEqual([1, 0, 1]);
});

test('a guard who flees stays gone even if she falls', () => {
  const game = start('2@30/60', '1/1+stealth');
  game.play(send(1, 0));
  expect(game.state.sections[0].numOpponents).toBe(1);
});

test('a shuriken fells one guard in each neighbour, never a captain, and only on a claim', () => {
  const counts = (ninja: string) => {
    const game = start('3@9/9 1@20/30 1@9/9 / 2@9/9 2@9/9 0 / 0 0 0', ninja);
    game.play(send(1, 1));
    return game.state.sections.map(({ numOpponents }) => numOpponents).join('');
  };
  expect(counts('30/30+shuriken')).toBe('201210000');
  expect(counts('1/1+shuriken')).toBe('311220000');
});

describe("each effect's odds are those of fights through the real rules", () => {
  const FIGHTS = 3000;
  // The centre has a captain to its left, who may have a role, and one held flank.
  const deal = (effect: string) => {
    const role = effect in ROLES ? `+${effect}` : '';
    const art = effect in ARTS ? `+${effect}` : '';
    const isAtHome = role && roleOf(effect).reach(4).includes(4);
    const next = isAtHome ? '' : role || (EFFECTS[effect].cancels?.find(isRole) ?? '').replace(/^./, '+$&');
    const setup = castle(
      `1@1/1 0 0 / 2@9/9${next} 3@9/28${isAtHome ? role : ''} 1@1/1 / 0 1@1/1 0`,
      `13/26${art}`,
      { days: 2 },
    );
    if (!(effect in RELICS || effect in SCHOOL_RULES)) return setup;
    // Some need more flanks than one.
    const rows = ['mask', 'noose'].includes(effect)
      ? castle('0 0 0 / 2@9/9 3@9/28 0 / 0 0 0', '13/26')
      : setup;
    return { ...rows, effects: [effect] };
  };

  test.each([
    ...ROLE_NAMES.filter((role) => role !== 'gatekeeper'),
    ...ART_NAMES,
    ...RELIC_NAMES.filter((relic) => !relicOf(relic).road),
    ...SCHOOL_RULE_NAMES,
    'flanking',
  ])('%s', (effect) => {
    const { state } = new Scenario(tactics, deal(effect));
    const random = randomFor(effect, 'fights');
    const kills = range(FIGHTS).map(
      () =>
        3 - tactics.decide(state, send(1, 4), random).reduce(tactics.evolve, state).sections[4].numOpponents,
    );
    const { claims, falls } = oddsOfSending(state, send(1, 4));
    for (const [count, chance] of [...falls, claims].entries()) {
      const share = kills.filter((killed) => killed === count).length / FIGHTS;
      expect(Math.abs(share - chance)).toBeLessThanOrEqual(4 * Math.sqrt((chance * (1 - chance)) / FIGHTS));
    }
  });
});

// Sensei's pruning takes this for granted.
test.each(EFFECT_NAMES.filter((effect) => !(effect in RELICS && relicOf(effect).road)))(
  'with %s at work, holding one more section never lowers a chance',
  (effect) => {
    const role = effect in ROLES ? `+${effect}` : '';
    const setup = castle(
      `1@9/9 0 0 / 2@9/9${role} 3@9/28 1@9/9 / 0 1@9/9 1@9/9`,
      `13/26${effect in ARTS ? `+${effect}` : ''}`,
    );
    const isRule = effect in RELICS || effect in SCHOOL_RULES;
    const open = [0, 3, 4, 5, 7, 8];
    const claim = (battle, section) => ({
      ...afterSuccess(battle, send(1, section)),
      sent: [],
      result: undefined,
    });
    const check = (battle, from: number) => {
      for (const section of open.slice(from)) {
        const after = claim(battle, section);
        for (const target of unclaimedSections(after))
          expect(claimChance(after, send(1, target))).toBeGreaterThanOrEqual(
            claimChance(battle, send(1, target)) - 1e-12,
          );
        check(after, open.indexOf(section) + 1);
      }
    };
    check(new Scenario(tactics, isRule ? { ...setup, effects: ['flanking', effect] } : setup).state, 0);
  },
);

describe('flags', () => {
  test('read and print arts and roles, in any case and spacing', () => {
    expect(formatFighters(team('9/27 + Ambush+IRON, 12/24,1/1,1/1,1/1,1/1')).slice(0, 22)).toBe(
      '9/27+ambush+iron,12/24',
    );
    expect(parseCaptains('12/60+archer')).toEqual([{ performance: 12, ability: 60, role: 'archer' }]);
  });

  test.each([
    [() => team('9/27+ambsh'), /no art "ambsh"\. The arts are ambush, evade, iron/],
    [() => team('9/27+archer'), /no art "archer"/],
    [() => team('9/27+iron+evade+ghost'), /has 3 arts, and the most is 2/],
    [() => team('9/27+iron+iron'), /same art twice/],
    [() => parseCaptains('9/27+iron'), /no role "iron"\. The roles are archer, drummer/],
    [() => parseCaptains('9/27+monk+swift'), /has 2 roles/],
    [() => parseCaptains('9/61'), /ability must be from 1 to 60/],
    [() => parseTeam('9/27+iron', QUEST_LIMITS, 0), /is not performance\/ability/],
    [
      () => checkStronghold(castle('1@1/1+gatekeeper 1@1/1+gatekeeper', '1/1')),
      /gatekeepers may not be neighbours.*1 1 and 1 2/,
    ],
  ])('refuse a slip by name (%#)', (parse, message) => expect(parse).toThrow(message));
});
