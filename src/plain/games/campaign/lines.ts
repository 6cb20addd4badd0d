import type { Advice, Forecast } from '#engine/advice.js';
import { formatInFull } from '#engine/games/battle/fighters.js';
import { ninjaById } from '#engine/games/battle/queries.js';
import type { CampaignMove, Dilemma, Giving, Run } from '#engine/games/campaign/model.js';
import { castleAhead, castlesOn, spaceOnLeg, tileAt } from '#engine/games/campaign/road.js';
import { afterBoon } from '#engine/games/campaign/rules/boons.js';
import { battleAhead } from '#engine/games/campaign/rules/castles.js';
import { facesOnOffer } from '#engine/games/campaign/rules/dice.js';
import { onArrival } from '#engine/games/campaign/rules/walk.js';
import { isRuin } from '#engine/games/campaign/sensei/advice.js';
import { startTactics } from '#engine/games/tactics/stronghold.js';
import { range } from '#engine/util/lists.js';
import { parFigure } from '#narration/games/battle/measure.js';
import { effectHelp } from '#narration/games/battle/names.js';
import {
  capNote,
  castleFacts,
  factsOf,
  factsSentence,
  optionLabels,
  personalEffect,
  prizeGroups,
  tileSentence,
} from '#narration/games/campaign/boons.js';
import { choiceFor, relicFacts, riderFact } from '#narration/games/campaign/choices.js';
import { baselineSentence, campPhrase, lordSentences } from '#narration/games/campaign/par.js';
import { castleSentence, legTiles } from '#narration/games/campaign/summary.js';
import { counted, percent } from '#narration/words.js';
import { garrisonLines } from '../battle/lines.js';

export function teamLine({ team }: Run): string {
  return `Team: ${team.map(formatInFull).join(', ')}.`;
}

export function castleLine(run: Run, par?: number): string {
  const { map, space, days } = castleAhead(run);
  return `${map.name}, on space ${spaceOnLeg(run, space)}, is fought for ${counted(days, 'day')}.${par === undefined ? '' : ` ${baselineSentence(run, par)}`}`;
}

/** Only if the move would change it, or would end the run. */
function parAfterWords(run: Run, advice: Advice<CampaignMove> | undefined, move: CampaignMove): string {
  const { forecast, chance } = choiceFor(advice, move) ?? {};
  if (!forecast) return '';
  const { par, offer, taker } = forecast;
  const ruin = isRuin(forecast) ? ' That is as good as the end of the run.' : '';
  const way = offer && move.type === 'takeDie' ? ` after ${offer}` : campPhrase(run, forecast);
  if (typeof chance === 'number')
    return ` Best play would win ${percent(chance)}${way}, and par would be ${parFigure(par)}.${ruin}`;
  if (!ruin && advice?.baseline && parFigure(par) === parFigure(advice.baseline.par)) return '';
  return ` Par would be ${parFigure(par)}${way}${taker ? `, in the hands of ninja ${taker}` : ''}.${ruin}`;
}

export function castleLines(run: Run, advice?: Advice): string[] {
  return [
    teamLine(run),
    castleLine(run, advice?.baseline?.par),
    ...castleFacts(castleAhead(run)).map((fact) => factsSentence([fact])),
    ...garrisonLines(startTactics(battleAhead(run))),
  ];
}

export function positionLine(run: Run): string {
  return `You are on space ${spaceOnLeg(run, run.space)} and the rider is on ${spaceOnLeg(run, run.rider)}.`;
}

export function diceLines(run: Run, dice: [number, number], advice?: Advice<CampaignMove>): string[] {
  return facesOnOffer(run, dice).map((face) => {
    const there = onArrival(run, dice, face);
    const tile = tileAt(run, there.space);
    const move = { type: 'takeDie', face } as const;
    const you = tile
      ? `You reach ${spaceOnLeg(run, there.space)}: ${tile.name}. ${tileSentence(there, tile)}`
      : 'You reach the castle.';
    const rest = factsSentence([riderFact(run, dice, face), ...relicFacts(run, dice, face)]);
    return `With the ${face}: ${you} ${rest}${parAfterWords(run, advice, move)}`;
  });
}

export function givingLines(run: Run, { boon, takers }: Giving, advice?: Advice<CampaignMove>): string[] {
  const choices = takers.map((id) => {
    const ninja = ninjaById(run.team, id);
    const capped = capNote(ninja, boon);
    const change = `Ninja ${id} would go from ${formatInFull(ninja)} to ${formatInFull(afterBoon(ninja, boon))}.`;
    return `${change}${capped ? ` ${capped}.` : ''}${parAfterWords(run, advice, { type: 'giveTile', ninja: id })}`;
  });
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
  if (step.phase !== 'fork')
    return step.offers.map(({ boon }) => [factsSentence(factsOf(boon, run)) || 'Nothing changes.']);
  return step.castles.map((castle) => [
    `Held by ${castle.school}, ${counted(castle.days, 'day')}. ${factsSentence(castleFacts(castle))}`,
    ...garrisonLines(startTactics(battleAhead(run, castle))),
    ...prizeGroups(run, castle).flatMap(([terms, prizes]) => [
      `${terms}:`,
      ...prizes.map((prize) => `  ${prize}.`),
    ]),
  ]);
}

export function dilemmaLines(run: Run, step: Dilemma, advice?: Advice<CampaignMove>): string[] {
  const labels = optionLabels(step);
  return optionLines(run, step).flatMap(([first, ...rest], option) => [
    `${option + 1}: ${labels[option]}. ${first}`.trimEnd() +
      parAfterWords(run, advice, { type: 'choose', option }),
    ...rest.map((line) => `  ${line}`),
  ]);
}

export function lordLines(run: Run, forecasts?: Forecast[]): string[] {
  const lords = lordSentences(run, forecasts);
  return lords.length > 0 ? ["At the road's end:", ...lords.map((line) => `  ${line}`)] : [];
}

/** Every tile and castle still to come. */
export function roadLines(run: Run): string[] {
  const legs = range(run.forks.length).slice(run.leg);
  return [
    ...legs.flatMap((leg) => [legTiles(run, leg), ...castlesOn(run, leg).map(castleSentence)]),
    ...lordLines(run),
  ];
}

/** What each art and relic of the team's does. */
export function gearLines({ team, relics }: Run): string[] {
  return [...new Set([...team.flatMap(({ arts }) => arts ?? []), ...relics])].map(effectHelp);
}
