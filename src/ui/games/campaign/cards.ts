import { formatFighter } from '../../../engine/games/battle/fighters.js';
import type { Dilemma, Giving, Run } from '../../../engine/games/campaign/model.js';
import { lordOf } from '../../../engine/games/campaign/road.js';
import type { Castle, Clan, Offer } from '../../../engine/games/campaign/setup.js';
import { artsOf, nameOf } from '../../../narration/games/battle/names.js';
import { effectFact, factsOf, optionLabels, PRIZE_WORDS } from '../../../narration/games/campaign/boons.js';
import { capitalized, counted } from '../../../narration/words.js';
import type { SpriteName } from '../../art/sprites.js';
import { clipped, wrapped } from '../../text/paragraph.js';
import { column, dim, DIM, tint, type Row } from '../../text/row.js';
import type { Glyphs } from '../../theme/glyphs.js';
import { gistRows } from '../battle/gistRows.js';
import { factRows, layoutRows } from './layoutRows.js';
import { crestOf } from './scenes.js';

export interface Card {
  title: string;
  footer?: string;
  crest?: SpriteName;
  /** Fullest first. The first that fits is shown. */
  versions: Row[][];
}

function clanCard({ line, team, relic }: Clan, width: number): Omit<Card, 'title'> {
  const members = team.map((ninja): Row => [
    width > 17 && column(nameOf(ninja), 6),
    column(formatFighter(ninja), 6),
    tint('ours', artsOf(ninja).join()),
  ]);
  const gear = [...team.flatMap(({ arts }) => arts ?? []), relic];
  const motto = wrapped(line, width, DIM);
  const gists = gear.flatMap((effect) => gistRows(effect, width));
  return {
    versions: [
      [...motto, '', ...members, '', ...gists],
      [...motto, ...members, ...gists],
      [...members, ...gists],
    ],
  };
}

function castleCard(castle: Castle, width: number, glyphs: Glyphs): Omit<Card, 'title'> {
  const rule = castle.rule ?? lordOf(castle);
  const holder = dim(`${capitalized(castle.school)}, ${counted(castle.days, 'day')}`);
  const [tall, flat] = [6, 3].map((height) => layoutRows(castle, { width, height }, glyphs));
  const [help, gist] = rule ? [factRows([effectFact(rule)], width), gistRows(rule, width)] : [[], []];
  return {
    footer: castle.prize && `prize: ${PRIZE_WORDS[castle.prize.kind]}`,
    crest: crestOf(castle),
    versions: [
      [holder, ...help, '', ...tall],
      [holder, ...help, ...tall],
      [holder, ...gist, ...tall],
      [...gist, ...tall],
      [...clipped(gist, 1), ...tall],
      [...gist, ...flat],
    ],
  };
}

function offerCard({ boon }: Offer, run: Run, width: number): Omit<Card, 'title'> {
  const facts = factsOf(boon, run);
  const effects = [...(boon.recruit?.arts ?? []), boon.art, boon.relic].filter(
    (effect) => effect !== undefined,
  );
  const short = facts.flatMap((fact) => {
    const effect = effects.find((name) => effectFact(name).text === fact.text);
    return effect ? gistRows(effect, width) : factRows([fact], width);
  });
  return {
    versions: [
      joinedBy(
        '',
        facts.map((fact) => factRows([fact], width)),
      ),
      factRows(facts, width),
      short,
    ],
  };
}

function joinedBy(gap: Row, groups: Row[][]): Row[] {
  return groups.flatMap((rows, index) => (index > 0 ? [gap, ...rows] : rows));
}

/** The facts of each option, and no verdict on it. */
export function cardsFor(run: Run, step: Dilemma, width: number, glyphs: Glyphs): Card[] {
  const bodies =
    step.phase === 'clan'
      ? step.clans.map((clan) => clanCard(clan, width))
      : step.phase === 'fork'
        ? step.castles.map((castle) => castleCard(castle, width, glyphs))
        : step.offers.map((offer) => offerCard(offer, run, width));
  return optionLabels(step).map((title, option) => ({ title, ...bodies[option] }));
}

/** A boon that has been chosen, and waits for its ninja. */
export function givingCard(run: Run, { name, line, boon }: Giving, width: number): Card {
  const { performance, ability, art, recruit } = boon;
  const { versions } = offerCard(
    { label: name, line, boon: { performance, ability, art, recruit } },
    run,
    width,
  );
  return { title: name, versions: versions.slice(1) };
}
