import { formatFighter } from '../../../engine/games/battle/fighters.js';
import type { Dilemma, Giving, Run } from '../../../engine/games/campaign/model.js';
import { NO_PRIZE } from '../../../engine/games/campaign/road.js';
import type { Clan, Offer } from '../../../engine/games/campaign/setup.js';
import { artsOf, effectLabel, nameOf } from '../../../narration/games/battle/names.js';
import { factsOf } from '../../../narration/games/campaign/boons.js';
import { wrapped } from '../../text/paragraph.js';
import { column, DIM, tint, type Row } from '../../text/row.js';
import { gistRows } from '../battle/gistRows.js';
import { factVersions } from './factRows.js';

export interface Card {
  title: string;
  /** Fullest first. The first that fits is shown. */
  versions: Row[][];
}

function clanCard({ name, line, team, relic }: Clan, width: number): Card {
  const members = team.map((ninja): Row => [
    width > 19 && column(nameOf(ninja), 6),
    column(formatFighter(ninja), 6),
    tint('ours', artsOf(ninja).join()),
  ]);
  const gear = [...team.flatMap(({ arts }) => arts ?? []), relic].flatMap((effect) =>
    gistRows(effect, width),
  );
  const motto = wrapped(line, width, DIM);
  return {
    title: `${name} clan`,
    versions: [
      [...motto, '', ...members, '', ...gear],
      [...members, ...gear],
      [...members, ...gistRows(relic, width)],
      [...members, tint('ours', effectLabel(relic))],
    ],
  };
}

function offerCard({ label, boon }: Offer, run: Run, width: number): Card {
  const facts = factsOf(boon, run);
  const airy = facts.flatMap((fact) => ['', ...factVersions([fact], width)[0]]).slice(1);
  return { title: label, versions: [airy, ...factVersions(facts, width)] };
}

/** The facts of each option, and no verdict on it. A boon that waits for its ninja has one card. */
export function cardsFor(
  run: Run,
  step: Exclude<Dilemma, { phase: 'fork' }> | Giving,
  width: number,
): Card[] {
  if (step.phase === 'clan') return step.clans.map((clan) => clanCard(clan, width));
  if (step.phase !== 'tile')
    return step.offers
      .filter(({ label }) => label !== NO_PRIZE.label)
      .map((offer) => offerCard(offer, run, width));
  const { performance, ability, art, recruit } = step.boon;
  return [
    offerCard(
      { label: step.name, line: step.line, boon: { performance, ability, art, recruit } },
      run,
      width,
    ),
  ];
}
