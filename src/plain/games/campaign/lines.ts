import type { Advice } from '../../../engine/advice.js';
import { formatInFull } from '../../../engine/games/battle/fighters.js';
import { ninjaById } from '../../../engine/games/battle/queries.js';
import type { CampaignMove, Dilemma, Giving, Run } from '../../../engine/games/campaign/model.js';
import { castleAhead, castlesOn } from '../../../engine/games/campaign/road.js';
import { afterBoon } from '../../../engine/games/campaign/rules/boons.js';
import { battleAhead } from '../../../engine/games/campaign/rules/castles.js';
import { legalRunMoves } from '../../../engine/games/campaign/rules/decide.js';
import { startTactics } from '../../../engine/games/tactics/stronghold.js';
import { range } from '../../../engine/util/lists.js';
import { parFigure } from '../../../narration/games/battle/measure.js';
import { effectHelp } from '../../../narration/games/battle/names.js';
import {
  castleFacts,
  factsOf,
  factsSentence,
  optionLabels,
  personalEffect,
} from '../../../narration/games/campaign/boons.js';
import { changedPar, dieConsequences } from '../../../narration/games/campaign/choices.js';
import { lanternsLine } from '../../../narration/games/campaign/events.js';
import { castleSentence, legTiles } from '../../../narration/games/campaign/summary.js';
import { counted, percent } from '../../../narration/words.js';
import { garrisonLines } from '../battle/lines.js';

export function teamLine({ team }: Run): string {
  return `Team: ${team.map(formatInFull).join(', ')}.`;
}

export function castleLine(run: Run, { chance, par }: Partial<Advice> = {}): string {
  const { map, space, days } = castleAhead(run);
  if (run.rules.hasLanterns)
    return `${map.name}, on space ${space}, is fought for ${counted(days, 'day')}.${par === undefined ? '' : ` Par is ${parFigure(par)}.`}`;
  const odds = typeof chance === 'number' ? ` Best play takes it ${percent(chance)} of the time.` : '';
  return `${map.name}, on space ${space}, must be taken in ${counted(days, 'day')}.${odds}`;
}

export function livesLine(run: Run): string {
  return run.rules.hasLanterns ? lanternsLine(run) : `You have ${counted(run.retries, 'retry', 'retries')}.`;
}

function parAfterWords(advice: Advice<CampaignMove> | undefined, move: CampaignMove): string {
  const par = changedPar(advice, move);
  return par ? ` Par would be ${par}.` : '';
}

export function castleLines(run: Run, advice?: Advice): string[] {
  const facts = factsSentence(castleFacts(run, castleAhead(run)));
  return [
    teamLine(run),
    castleLine(run, advice),
    ...(facts ? [facts] : []),
    ...garrisonLines(startTactics(battleAhead(run))),
  ];
}

export function positionLine(run: Run): string {
  return `You are on space ${run.space} and the rider is on ${run.rider}.`;
}

export function diceLines(run: Run, dice: [number, number], advice?: Advice<CampaignMove>): string[] {
  return legalRunMoves(run).flatMap((move) =>
    move.type === 'takeDie'
      ? `With the ${move.face}: ${dieConsequences(run, dice, move.face).join(' ')}${parAfterWords(advice, move)}`
      : [],
  );
}

export function givingLines(run: Run, { boon, takers }: Giving): string[] {
  const choices = takers
    .map((id) => ninjaById(run.team, id))
    .map(
      (ninja) =>
        `Ninja ${ninja.id} would go from ${formatInFull(ninja)} to ${formatInFull(afterBoon(ninja, boon))}.`,
    );
  return [
    `Someone must take ${personalEffect(boon)}.`,
    ...(boon.art ? [effectHelp(boon.art)] : []),
    ...choices,
  ];
}

function optionLines(run: Run, step: Dilemma): string[][] {
  if (step.phase === 'clan') {
    return step.clans.map(({ line, team, relic }) => [
      line,
      `Team: ${team.map(formatInFull).join(', ')}.`,
      ...[...team.flatMap(({ arts }) => arts ?? []), relic].map(effectHelp),
    ]);
  }
  if (step.phase !== 'fork') return step.offers.map(({ boon }) => [factsSentence(factsOf(boon, run))]);
  return step.castles.map((castle) => [
    `Held by ${castle.school}, ${counted(castle.days, 'day')}. ${factsSentence(castleFacts(run, castle))}`,
    ...garrisonLines(startTactics(battleAhead(run, castle))),
  ]);
}

export function dilemmaLines(run: Run, step: Dilemma, advice?: Advice<CampaignMove>): string[] {
  const labels = optionLabels(step);
  return optionLines(run, step).flatMap(([first, ...rest], option) => [
    `${option + 1}: ${labels[option]}. ${first}`.trimEnd() +
      parAfterWords(advice, { type: 'choose', option }),
    ...rest.map((line) => `  ${line}`),
  ]);
}

/** Every tile and castle still to come. */
export function roadLines(run: Run): string[] {
  return range(run.forks.length)
    .slice(run.leg)
    .flatMap((leg) => [legTiles(run, leg), ...castlesOn(run, leg).map(castleSentence)]);
}

/** What each art and relic of the team's does. */
export function gearLines({ team, relics }: Run): string[] {
  return [...new Set([...team.flatMap(({ arts }) => arts ?? []), ...relics])].map(effectHelp);
}
