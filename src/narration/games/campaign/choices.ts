import type { Advice } from '../../../engine/advice.js';
import { EFFECTS } from '../../../engine/games/battle/effects/list.js';
import { relicOf, type Relic } from '../../../engine/games/battle/effects/relics.js';
import { adviceThrough } from '../../../engine/games/battle/lens.js';
import { CASTLE_BATTLE } from '../../../engine/games/campaign/lens.js';
import type { CampaignMove, Dilemma, Run } from '../../../engine/games/campaign/model.js';
import { battleInPlay, gateOf, isDilemma, tileAt } from '../../../engine/games/campaign/road.js';
import { legalRunMoves } from '../../../engine/games/campaign/rules/decide.js';
import { otherDie, stride } from '../../../engine/games/campaign/rules/dice.js';
import { walk } from '../../../engine/games/campaign/rules/walk.js';
import type { Boon } from '../../../engine/games/campaign/setup.js';
import { percent, percentPair } from '../../words.js';
import { parFigure } from '../battle/measure.js';
import { describeMove, ninjaName } from '../battle/names.js';
import { battleReason } from '../battle/reason.js';
import { tacticsNarrator } from '../tactics/narrator.js';
import { factsOf, factsSentence, optionLabels, tileEffect, type Fact } from './boons.js';

/** Below this, a castle at a fork is as good as the end of the run, which its card cannot show. */
const HOPELESS = 0.05;

/** Whether best play would all but surely lose every lantern. */
export function isRuin({ lanterns }: Run, par: number): boolean {
  return par > lanterns - HOPELESS;
}

/** The one verdict that is given unasked, since that choice cannot be made good. */
export function forkWarning(run: Run, option: number, advice?: Advice<CampaignMove>): string | undefined {
  const { step } = run;
  const choice = advice?.choices.find(({ move }) => move.type === 'choose' && move.option === option);
  if (step.phase !== 'fork' || !choice) return undefined;
  const isHopeless =
    choice.par === undefined ? choice.chance !== null && choice.chance < HOPELESS : isRuin(run, choice.par);
  return isHopeless ? `Your team as it is cannot hope to take ${step.castles[option].map.name}.` : undefined;
}

/** What becomes of the rider on a turn when he raises no alarm. */
export function riderNews(run: Run, space: number): string {
  if (space < gateOf(run)) return `reaches ${space}`;
  return run.alarms > 0 ? 'warns no more' : 'raises no alarm';
}

/** What a relic does when it works, as a boon. */
export function relicBoon(relic: Relic): Boon {
  const { relights = 0, sparks = 0, surprise = 0, drill } = relicOf(relic).road ?? {};
  return { lanterns: relights + sparks, captains: -surprise, all: { ability: drill } };
}

/** What the team's relics would do if this die were taken. */
export function relicFacts(run: Run, dice: [number, number], face: number): Fact[] {
  return walk(run, dice, face, () => '').flatMap((event) =>
    event.type === 'relicWorked' ? factsOf(relicBoon(event.relic), run) : [],
  );
}

/** Par after a move, if Sensei has given it. */
export function parOfMove(advice: Advice<CampaignMove> | undefined, move: CampaignMove): number | undefined {
  return advice?.choices.find((choice) => roadAnswer(choice.move) === roadAnswer(move))?.par;
}

/** The same, but only if the move would change it. */
export function changedPar(advice: Advice<CampaignMove> | undefined, move: CampaignMove): string | undefined {
  const par = parOfMove(advice, move);
  return par !== undefined && (advice?.par === undefined || parFigure(par) !== parFigure(advice.par))
    ? parFigure(par)
    : undefined;
}

/** Where taking a die leads: for you, then for the rider. */
export function dieConsequences(
  run: Run,
  dice: [number, number],
  face: number,
): [you: string, rider: string] {
  const { space, rider, raisesAlarm } = stride(run, face, otherDie(dice, face));
  const tile = tileAt(run, space);
  const you = tile ? `You reach ${space}: ${tile.name}, ${tileEffect(run, tile)}.` : 'You reach the castle.';
  const relics = factsSentence(relicFacts(run, dice, face));
  const his = raisesAlarm
    ? `The rider warns the castle: captains +${run.alarm} performance.`
    : `The rider ${riderNews(run, rider)}.`;
  return [you, `${his} ${relics}`.trim()];
}

export const DICE_ALIKE = 'Both dice lead to the same place.';

export function roadAnswer(move: CampaignMove): string {
  if (move.type === 'takeDie') return String(move.face);
  if (move.type === 'choose') return String(move.option + 1);
  if (move.type === 'giveTile') return String(move.ninja);
  return move.type === 'fight' ? tacticsNarrator.answer(move.move) : move.type;
}

const DILEMMAS: Record<Dilemma['phase'], string> = {
  clan: 'Which clan will you lead?',
  fork: 'Which road do you take?',
  prize: 'Which prize do you take?',
  crossroads: 'What do you do?',
};

/** A move on the road in a few words. */
export function describeRoadMove(run: Run, move: CampaignMove): string | undefined {
  const { step } = run;
  if (move.type === 'fight')
    return step.phase === 'battle' ? describeMove(step.battle, move.move) : undefined;
  if (move.type === 'choose') return isDilemma(step) ? optionLabels(step)[move.option] : undefined;
  if (move.type === 'giveTile') return ninjaName(run, move.ninja);
  return move.type === 'takeDie' ? `the ${move.face}` : move.type === 'reroll' ? 'rolling again' : undefined;
}

export function roadQuestion({ step }: Run): string {
  if (isDilemma(step)) return DILEMMAS[step.phase];
  if (step.phase === 'dice') return 'Which die do you take?';
  if (step.phase === 'tile') {
    if (step.boon.recruit) return `Whose place does ${step.name} take?`;
    if (step.boon.art) return `Which ninja learns ${EFFECTS[step.boon.art].label}?`;
    return step.from ? 'Which ninja takes it?' : `Which ninja takes the ${step.name}?`;
  }
  if (step.phase !== 'battle') return 'Ready to attack?';
  return step.battle.result === 'won' ? 'Ready to march on?' : 'Will you spend your retry?';
}

export function roadPrompt(run: Run): string {
  const battle = battleInPlay(run);
  if (battle) return tacticsNarrator.prompt(battle);
  return `${roadQuestion(run)} (${legalRunMoves(run).map(roadAnswer).join(', ')}, or hint)`;
}

function lanternReason(run: Run, { choices: [best, next] }: Advice<CampaignMove>): string {
  if (best.par === undefined || next.par === undefined)
    return 'By my estimate, it keeps the most lanterns over the castles to come.';
  const [ours, theirs] = [best.par, next.par].map(parFigure);
  const other = describeRoadMove(run, next.move);
  if (ours === theirs)
    return `Par is ${ours} with ${other} too, but by my estimate this does more for the run.`;
  const pars = `${ours}, against ${theirs} for ${other}`;
  return best.par < next.par
    ? `Par is ${pars}, and by my estimate nothing later makes up for that.`
    : `Par is ${pars}, but by my estimate it pays that back later.`;
}

export function roadReason(run: Run, advice: Advice<CampaignMove>): string {
  const { step } = run;
  const [best, next] = advice.choices;
  const chance = best.chance ?? 0;
  const battle = battleInPlay(run);
  if (battle) return battleReason(battle, adviceThrough(CASTLE_BATTLE, advice));
  if (run.rules.hasLanterns) return lanternReason(run, advice);
  if (step.phase === 'gate' || step.phase === 'battle')
    return `Best play takes the castle ahead ${percent(chance)} of the time.`;
  if (!next) return `There is no other choice, and the estimate for the castle is ${percent(chance)}.`;

  const [ours, theirs] = percentPair(chance, next.chance ?? 0);
  const other = describeRoadMove(run, next.move);
  const odds = `castle odds of ${ours}, against ${theirs} for ${other}`;
  if (chance < (next.chance ?? 0))
    return `By my estimate it builds the team for later castles, though it leaves ${odds}.`;
  if (ours === theirs)
    return `The castle odds are ${ours} with ${other} too, but by my estimate this builds the team better.`;
  return `As an estimate: ${odds}.`;
}
