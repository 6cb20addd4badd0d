import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { BELTS } from '#engine/belts.js';
import { assetLines } from '#engine/content/assets.js';
import { ART_NAMES } from '#engine/games/battle/effects/arts.js';
import { EFFECTS } from '#engine/games/battle/effects/list.js';
import { DEALT_RELICS, relicOf } from '#engine/games/battle/effects/relics.js';
import { ROLE_NAMES } from '#engine/games/battle/effects/roles.js';
import { campaign } from '#engine/games/campaign/campaign.js';
import { dealStronghold } from '#engine/games/campaign/deal/castles.js';
import {
  clansIn,
  crossroadsIn,
  findsIn,
  lordsIn,
  recruitsIn,
  schoolsIn,
  tradesIn,
} from '#engine/games/campaign/deal/content.js';
import { hardshipsAt } from '#engine/games/campaign/deal/hardships.js';
import { battleInPlay, NO_PRIZE } from '#engine/games/campaign/road.js';
import { afterRoadMove } from '#engine/games/campaign/rules/walk.js';
import { chunk, maxBy, range } from '#engine/util/lists.js';
import { LESSON_COUNT } from '#narration/lessonsAndPuzzles.js';
import { jobs, runJob } from '#play/jobs/jobs.js';
import { Match } from '#play/matches/match.js';
import { Visitor } from '#play/room/visitor.js';
import { serializeSave } from '#saves/format.js';
import { SETTINGS } from '#saves/settings.js';
import { HELP_PAGES } from '#ui/screens/help/pages.js';
import { mountApp, unmountApps } from '../support/app.js';
import { clippedIn } from '../support/clipping.js';
import { castle, dealerFor, fixtureSave, matchOf, rememberingRunner, team } from '../support/games.js';
import { KEY } from '../support/keys.js';
import { greedyPlayer, playOut, wildPlayer } from '../support/players.js';
import { scratch } from '../support/program.js';
import { begin, closeRooms, roomOf } from '../support/room.js';

afterEach(() => {
  unmountApps();
  closeRooms();
});

const dealer = dealerFor('a');
const DRAWS = { anyRelic: () => 'caltrops', victim: () => 1, harsher: 0 };
const longest = (lines: string[]) => maxBy(lines, ({ length }) => length);
const FORTUNES = { good: [longest(assetLines('good.txt'))], bad: [longest(assetLines('bad.txt'))] };
const LOADED =
  '28/38+shuriken+breaker,18/28+rooftop+stealth,19/29+shelter+ambush,20/20+pincer+hush,21/21+evade+tide,22/22+ghost+iron';

/** A run at its first dice, with the fullest team there can be. Nothing in its castles is slow to solve. */
function roadState() {
  const setup = campaign.deal({ belt: 'black', dan: 9, hard: false, ...FORTUNES }, dealer);
  const match = playOut(matchOf('campaign', 'a', setup), (each) => campaign.legalMoves(each.state)[0], 2);
  return {
    setup,
    run: {
      ...match.state,
      team: team(LOADED),
      relics: ['bones', 'sandals', 'bell', 'flint'],
      lanterns: 6,
      mostLanterns: 7,
    },
  };
}

const { setup: ROAD, run: RUN } = roadState();
const holders = [...schoolsIn(dealer).flat(), ...lordsIn(dealer)];
const CASTLES = holders.map((holder) => ({
  ...ROAD.castles[0],
  ...dealStronghold(
    { belt: 'black', leg: 3, holder, hardships: hardshipsAt(0, dealer) },
    dealer.random(holder.name),
  ),
  ...holder,
  rule: holder.rule,
  prize: holder.lord ? undefined : ROAD.castles.find(({ prize }) => prize.kind === 'relic').prize,
}));
const find = findsIn(dealer, DRAWS);
const offerOf = (kind: string) => (name) => ({
  label: EFFECTS[name].label,
  line: find(name).line,
  boon: { [kind]: name, ...find(name).extras },
});
const PRIZES = [
  ...DEALT_RELICS.map(offerOf('relic')),
  ...ART_NAMES.map(offerOf('art')),
  ...recruitsIn(dealer),
];
const TILES = [
  ...tradesIn(dealer, DRAWS),
  ...ART_NAMES.map((art) => ({ name: 'Scroll', boon: { art }, line: find(art).line })),
  ...crossroadsIn(dealer, DRAWS).map((tale) => ({ name: 'Crossroads', ...tale })),
];

/** Sensei's figures take room, but these screens need no true ones. */
const QUICK_SENSEI = {
  async run(name, input) {
    if (name === 'prospects') return campaign.legalMoves(input.run).map(() => longestProspect(input.run));
    return name === 'advise' && input.game === 'campaign' && !battleInPlay(input.state)
      ? { chance: null, choices: campaign.legalMoves(input.state).map((move) => ({ move, chance: null })) }
      : runJob(name, input);
  },
};

function longestProspect({ step, lanterns }) {
  const change = { ninja: 1, section: 4, from: 0.2, to: 0.9, isUnaided: false, others: 0 };
  return {
    before: { par: 1.25, lanterns },
    after: { par: 2.75, lanterns },
    castle: step.phase === 'prize' ? 'The Unblinking Tower' : undefined,
    chance: step.phase === 'camp' ? 0.85 : null,
    changes: [change, { ...change, from: 0.9, to: 0.2, isUnaided: true }],
    later: step.phase === 'camp' ? 0 : -1.2,
    prizes: [1.2, 1.2, 1.2],
  };
}

describe.each([
  [60, 20],
  [80, 24],
  [120, 40],
])('at %ix%i no word of the game is cut short', (columns, rows) => {
  let faults: string[];
  beforeEach(() => {
    faults = [];
    clippedIn('');
  });
  afterEach(() => expect([...new Set(faults)]).toEqual([]));

  /** Looks at a screen, and at it again after each of these keys. */
  async function look(app, ...keys: string[]) {
    for (const key of ['', ...keys]) {
      app.press(key);
      await nextTurn();
      // Players' own names may be cut.
      const screen = app.text().replace(/(Jane|Aiko, )[\w ,]*…/g, '');
      faults.push(...clippedIn(screen).map((line) => `${screen.slice(0, 24)}: ${line}`));
    }
    return app;
  }

  const open = (first, options = {}) =>
    mountApp(first, { columns, rows, runner: rememberingRunner, ...options });
  const times = (count: number, key: string) => Array(count).fill(key);

  async function lookAtRun(run, ...keys: string[]) {
    const match = matchOf('campaign', 'a', ROAD);
    match.timeline.states[0] = run;
    await look(open({ to: 'play', match }, { runner: QUICK_SENSEI }), ...keys);
    unmountApps();
  }

  test('in the menus and the help', async () => {
    await look(
      open({ to: 'menu' }),
      ...times(12, KEY.down),
      '?',
      ...times(Object.keys(HELP_PAGES).length, KEY.right),
    );
    await look(open({ to: 'settings' }), ...times(SETTINGS.length, KEY.down));
    await look(open({ to: 'daily' }), KEY.down);
    await look(open({ to: 'keys' }), ...times(4, KEY.pageDown));
    await look(open({ to: 'lesson' }), KEY.end);
    await look(open({ to: 'puzzle' }), ...times(29, KEY.down));
    await look(open({ to: 'new', game: 'quest', given: {} }), ...times(7, KEY.down), 'o');
    await look(open({ to: 'new', game: 'tactics', given: {} }), '\r', ...times(6, KEY.down));
    await look(open({ to: 'new', game: 'campaign', given: {} }), '5');
    for (const game of ['trail', 'race']) await look(open({ to: 'new', game, given: {} }), 'b', '3');
    await look(open({ to: 'host' }), KEY.down, ...times(6, KEY.right), ...times(6, KEY.down));
    await look(open({ to: 'edit' }), '\r', KEY.escape, '\t', '\r');
  });

  test('in lessons and puzzles', async () => {
    for (const number of range(LESSON_COUNT))
      await look(open({ to: 'lesson', number: number + 1 }), 's', '\r', 's', '\r', 's', '\r');
    for (const number of range(30)) {
      await look(open({ to: 'puzzle', number: number + 1 }), 's');
      unmountApps();
    }
  });

  test('in a battle with every role, art and relic', async () => {
    for (const roles of chunk(
      ROLE_NAMES.filter((role) => role !== 'gatekeeper'),
      7,
    )) {
      const cells = ['3@30/60+gatekeeper', ...roles.map((role) => `1@28/55+${role}`), '1@9/9'].join(' ');
      const effects = [
        'foxfire',
        ...DEALT_RELICS.filter((relic) => !relicOf(relic).road && !EFFECTS[relic].cancels),
      ];
      const match = matchOf('tactics', 'a', {
        ...castle(cells, LOADED, { belt: 'black', days: 2 }),
        effects,
      });
      await look(
        open({ to: 'play', match }, { flags: { showOdds: false } }),
        ...'llj\thhj\tl\tlpkp',
        'i',
        KEY.end,
      );
    }
    const save = fixtureSave('tactics-black', 2);
    await look(
      open({ to: 'play', match: new Match({ ...save, turns: [] }) }),
      ...'lljhhjlls',
      'p',
      '\t',
      'k',
      'p',
    );
  });

  test('among the clans, forks and prizes of the road', async () => {
    const atFork = { ...RUN, castles: [] };
    for (const clans of chunk(clansIn(dealer), 3))
      await lookAtRun({ ...atFork, team: [], step: { phase: 'clan', clans } }, 's', 'i');
    for (const castles of chunk([...CASTLES, CASTLES[0]], 2))
      await lookAtRun(
        { ...atFork, forks: RUN.forks.with(0, castles), step: { phase: 'fork', castles } },
        'm',
      );
    const battles = [{ castle: 0, result: 'lost', open: 2, claimed: 3, stakes: { lanterns: 8 } }];
    for (const offers of chunk([...ROAD.camp, ROAD.camp[0]], 3))
      await lookAtRun({ ...RUN, step: { phase: 'camp', title: 'Camp', line: '', offers } });
    for (const offers of chunk(PRIZES, 3))
      await lookAtRun(
        {
          ...RUN,
          leg: 1,
          battles,
          step: { phase: 'prize', title: 'The Unblinking Tower', line: '', offers: [...offers, NO_PRIZE] },
        },
        '\r',
      );
  });

  test('on its tiles', async () => {
    for (const pair of chunk(TILES, 2)) {
      const tiles = RUN.tiles.map((tile, index) => ({
        ...(pair[index] ?? tile),
        ...(index < 2 && { space: tile.space }),
      }));
      const run = { ...RUN, tiles, rider: 7, step: { phase: 'dice', dice: [1, 2], mayReroll: true } };
      await lookAtRun(run);
      for (const face of [1, 2]) {
        const there = afterRoadMove(run, { type: 'takeDie', face });
        await lookAtRun({ ...there, step: { ...there.step, line: there.step.line || FORTUNES.bad[0] } });
      }
    }
  });

  test('at its gates and endings', async () => {
    for (const keep of CASTLES) {
      const run = { ...RUN, castles: [keep] };
      await lookAtRun({ ...run, step: { phase: 'gate' } });
      if (keep.lord) await lookAtRun({ ...run, step: { phase: 'over', result: 'won' } }, KEY.pageDown);
    }
  });

  test('in the endings, reviews and records of every game', async () => {
    const home = scratch();
    mkdirSync(join(home, 'games'));
    for (const [format, names] of Object.entries({
      1: ['quest', 'trail', 'campaign', 'daily'],
      2: ['race', 'tactics-black'],
      3: ['campaign-lanterns', 'contest'],
      4: ['campaign'],
    })) {
      for (const name of names) {
        const save = fixtureSave(name, Number(format));
        writeFileSync(join(home, 'games', `${name}-${format}.json`), serializeSave(save));
        await look(open({ to: 'play', match: new Match(save) }), '', 'r', '', KEY.end, '\t');
        unmountApps();
      }
    }
    const records = open({ to: 'records' }, { home });
    await records.waitFor(/Wins and best scores/);
    await look(records, ...times(4, '\t'));
  });

  test('in the dice games', async () => {
    for (const id of ['trail', 'race']) {
      const setup = jobs.deal({
        game: id,
        options: { names: ['Mei'], bots: [...BELTS, ...BELTS], ...FORTUNES },
        seed: 'a',
      });
      await look(
        open(
          { to: 'replay', save: playOut(matchOf(id, 'a', setup), wildPlayer, 10).save },
          { flags: { showOdds: false } },
        ),
        ...times(10, KEY.right),
      );
    }
    const save = fixtureSave('race', 2);
    await look(open({ to: 'play', match: new Match({ ...save, turns: [] }) }), 's', '\r', 's');
  });

  test('at a table', async () => {
    const {
      room,
      people: [mei, taro],
    } = roomOf(['Mei', 'Taro', 'Yui']);
    new Visitor(room, 'join', {});
    const host = await look(
      open({ to: 'room', visitor: mei }),
      KEY.down,
      ...times(6, KEY.right),
      ...times(9, KEY.down),
    );
    const guest = open({ to: 'room', visitor: taro });
    for (const plan of [
      { game: 'race', given: FORTUNES },
      { game: 'tactics', given: castle('1@1/1 1@1/1', '9/9', { days: 2 }) },
    ]) {
      const { match } = await begin(room, plan);
      await look(guest, 's', 'e');
      await look(host, 'o', KEY.down, 'o');
      playOut(match, greedyPlayer);
      await look(guest);
      await look(host, 'q', 'n');
    }
    const contest = await begin(room, {
      game: 'tactics',
      given: castle('1@1/1 1@1/1', '9/9'),
      isContest: true,
    });
    playOut(mei.match, greedyPlayer);
    await look(guest);
    await look(host);
    contest.callTime('Time.');
    await host.waitFor(/Accuracy/);
    await look(host, 'y', 'n', 'r', KEY.right, KEY.down);
  });
});
