import { formatInFull } from '../../../engine/games/battle/fighters.js';
import type { Dilemma, Giving, Run } from '../../../engine/games/campaign/model.js';
import { castleAhead, castlesOn } from '../../../engine/games/campaign/road.js';
import { afterBoon, takersOf } from '../../../engine/games/campaign/rules/boons.js';
import { battleAhead } from '../../../engine/games/campaign/rules/castles.js';
import { startTactics } from '../../../engine/games/tactics/stronghold.js';
import { range } from '../../../engine/util/lists.js';
import { effectHelp } from '../../../narration/games/battle/names.js';
import {
  castleFacts,
  factsOf,
  factsSentence,
  optionLabels,
  personalEffect,
} from '../../../narration/games/campaign/boons.js';
import { dieConsequences } from '../../../narration/games/campaign/choices.js';
import { castleSentence, legTiles } from '../../../narration/games/campaign/summary.js';
import { counted, percent } from '../../../narration/words.js';
import { garrisonLines } from '../battle/lines.js';

export function teamLine({ team }: Run): string {
  return `Team: ${team.map(formatInFull).join(', ')}.`;
}

export function castleLine(run: Run, chance?: number | null): string {
  const { map, space, days } = castleAhead(run);
  const odds = typeof chance === 'number' ? ` Best play takes it ${percent(chance)} of the time.` : '';
  return `${map.name}, on space ${space}, must be taken in ${counted(days, 'day')}.${odds}`;
}

export function castleLines(run: Run, chance?: number | null): string[] {
  const facts = factsSentence(castleFacts(castleAhead(run)));
  return [
    teamLine(run),
    castleLine(run, chance),
    ...(facts ? [facts] : []),
    ...garrisonLines(startTactics(battleAhead(run))),
  ];
}

export function positionLine(run: Run): string {
  return `You are on space ${run.space} and the rider is on ${run.rider}.`;
}

export function diceLines(run: Run, dice: [number, number]): string[] {
  return [...new Set(dice)].map((face) => `With the ${face}: ${dieConsequences(run, dice, face).join(' ')}`);
}

export function givingLines(run: Run, { boon }: Giving): string[] {
  const choices = takersOf(run.team, boon).map(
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
    `Held by ${castle.school}, ${counted(castle.days, 'day')}. ${factsSentence(castleFacts(castle))}`,
    ...garrisonLines(startTactics(battleAhead(run, castle))),
  ]);
}

export function dilemmaLines(run: Run, step: Dilemma): string[] {
  const labels = optionLabels(step);
  return optionLines(run, step).flatMap(([first, ...rest], option) => [
    `${option + 1}: ${labels[option]}. ${first}`,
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
