import type { Advice, Choice } from '#engine/advice.js';
import { EFFECTS } from '#engine/games/battle/effects/list.js';
import { relicOf, type Relic } from '#engine/games/battle/effects/relics.js';
import { adviceThrough } from '#engine/games/battle/lens.js';
import { CASTLE_BATTLE } from '#engine/games/campaign/lens.js';
import type { CampaignMove, Dilemma, Run } from '#engine/games/campaign/model.js';
import {
  battleInPlay,
  gateOf,
  hasDice,
  isDilemma,
  isLastLeg,
  spaceOnLeg,
} from '#engine/games/campaign/road.js';
import { legalRunMoves } from '#engine/games/campaign/rules/decide.js';
import { otherDie, stride } from '#engine/games/campaign/rules/dice.js';
import { walk } from '#engine/games/campaign/rules/walk.js';
import type { Boon } from '#engine/games/campaign/setup.js';
import { parFigure } from '../battle/measure.js';
import { describeMove, ninjaName } from '../battle/names.js';
import { battleReason } from '../battle/reason.js';
import { tacticsNarrator } from '../tactics/narrator.js';
import { factsOf, optionLabels, type Fact } from './boons.js';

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

/** What Sensei has said of one move. */
export function choiceFor(
  advice: Advice<CampaignMove> | undefined,
  move: CampaignMove,
): Choice<CampaignMove> | undefined {
  return advice?.choices.find((choice) => roadAnswer(choice.move) === roadAnswer(move));
}

/** What the rider does if this die is taken. */
export function riderFact(run: Run, dice: [number, number], face: number): Fact {
  const { space, rider, raisesAlarm } = stride(run, face, otherDie(dice, face));
  if (raisesAlarm)
    return {
      text: `The rider warns the castle: its captains gain ${run.alarm} performance`,
      brief: `The rider warns it: captains hit ${run.alarm} harder`,
      isGood: false,
      when: 'atCastle',
    };
  if (space === gateOf(run)) return { text: 'The rider can do no more', isGood: true, when: 'aside' };
  return {
    text: `The rider moves ${rider - run.rider}`,
    brief: rider === run.rider ? 'The rider stays put' : `The rider goes on to ${spaceOnLeg(run, rider)}`,
    isGood: true,
    when: 'aside',
  };
}

export function roadAnswer(move: CampaignMove): string {
  if (move.type === 'takeDie') return String(move.face);
  if (move.type === 'choose') return String(move.option + 1);
  if (move.type === 'giveTile') return String(move.ninja);
  if (move.type === 'goOn') return 'go on';
  return move.type === 'fight' ? tacticsNarrator.answer(move.move) : move.type;
}

const DILEMMAS: Record<Dilemma['phase'], string> = {
  clan: 'Which clan will you lead?',
  fork: 'Which road do you take?',
  prize: 'Which prize do you take?',
  crossroads: 'What do you do?',
  camp: 'How do you spend the night?',
};

/** A move on the road in a few words. */
export function describeRoadMove(run: Run, move: CampaignMove): string | undefined {
  const { step } = run;
  if (move.type === 'fight')
    return step.phase === 'battle' ? describeMove(step.battle, move.move) : undefined;
  if (move.type === 'choose') return isDilemma(step) ? optionLabels(step)[move.option] : undefined;
  if (move.type === 'giveTile') return ninjaName(run, move.ninja);
  if (move.type === 'takeDie') return `the ${move.face}`;
  return move.type === 'reroll' ? 'rolling again' : undefined;
}

export function roadQuestion({ step }: Run): string {
  if (isDilemma(step)) return DILEMMAS[step.phase];
  if (step.phase === 'dice') return 'Which die do you take?';
  if (step.phase === 'tile') {
    if (step.boon.recruit) return `Whose place does ${step.name} take?`;
    if (step.boon.art) return `Which ninja learns ${EFFECTS[step.boon.art].label}?`;
    return 'Which ninja takes it?';
  }
  return 'Ready to go on?';
}

export function roadPrompt(run: Run): string {
  const battle = battleInPlay(run);
  if (battle) return tacticsNarrator.prompt(battle);
  return `${roadQuestion(run)} (${legalRunMoves(run).map(roadAnswer).join(', ')}, or hint)`;
}

export function roadReason(run: Run, advice: Advice<CampaignMove>): string {
  const battle = battleInPlay(run);
  if (battle) return battleReason(battle, adviceThrough(CASTLE_BATTLE, advice));
  const [best, next] = advice.choices;
  if (!next) return 'There is no other choice.';
  if (isLastLeg(run) && !hasDice(run, run.leg))
    return 'It gives the best mix of a chance to beat the lord and lanterns to bring home.';
  if (!best.forecast || !next.forecast)
    return 'By my estimate, it keeps the most lanterns over the castles to come.';
  const [ours, theirs] = [best.forecast.par, next.forecast.par].map(parFigure);
  const other = describeRoadMove(run, next.move);
  if (ours === theirs)
    return `The castle costs ${ours} lanterns with ${other} too, but by my estimate this does more for the run.`;
  const costs = `The castle costs ${ours} lanterns, against ${theirs} for ${other}`;
  return best.forecast.par < next.forecast.par
    ? `${costs}, and by my estimate nothing later makes up for that.`
    : `${costs}, but by my estimate it pays that back later.`;
}
