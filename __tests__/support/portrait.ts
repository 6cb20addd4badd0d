import { expect } from '@jest/globals';
import { formatFighters } from '#engine/games/battle/fighters.js';

// The facts of a position, in a shape that the frozen fixtures hold and the engine's own state need not keep.

function ofBattle({ day, sent, team, sections, effects, result }) {
  return {
    day,
    sent: sent.join(),
    team: formatFighters(team),
    opponents: sections.map(({ numOpponents }) => numOpponents).join(''),
    captains: formatFighters(sections.flatMap(({ captain }) => captain ?? [])),
    effects: effects.join(),
    result,
  };
}

function ofRun({ step, team, relics, castles, leg, space, rider, alarms }) {
  return {
    phase: step.phase,
    where: `leg ${leg}, space ${space}, rider ${rider}, alarms ${alarms}`,
    team: formatFighters(team),
    relics: relics.join(),
    castles: castles.map(({ map, captains }) => `${map.name} ${formatFighters(captains)}`).slice(-1),
    offers: step.offers?.map(({ label }) => label),
    boon: step.boon,
    battle: step.battle && ofBattle(step.battle),
    result: step.result,
  };
}

function ofWalk({ boardSpace, score, seat, round, hand, gone }) {
  return { boardSpace, score, seat, round, hand, gone };
}

const PORTRAITS = { campaign: ofRun, tactics: ofBattle, race: ofWalk, trail: ofWalk };

/** A frozen portrait, without what the road no longer has: its retries, and the questions that asked only to go on. */
export function withoutRetired(portrait) {
  if (!portrait.where) return portrait;
  return {
    ...portrait,
    where: portrait.where.replace(/, retries \d+/, ''),
    // Of two dice that lead to the same place, only the first is now offered.
    answers: expect.stringMatching(
      `^${portrait.answers.replace(/^(attack|march|retry retire)$/, 'goOn').replace(/ takeDie\d/, '($&)?')}$`,
    ),
  };
}

export function portraitOf({ save, state, game }) {
  const answers = game.legalMoves(state).map((move) => Object.values(move.move ?? move).join(''));
  return JSON.parse(JSON.stringify({ ...PORTRAITS[save.game](state), answers: answers.join(' ') }));
}
