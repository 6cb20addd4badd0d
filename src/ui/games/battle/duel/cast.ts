import { EFFECTS, isRole, type EffectName } from '#engine/games/battle/effects/list.js';
import type { Battle, Section, Send, Visit } from '#engine/games/battle/model.js';
import { visitOnShow, type BattleMotion } from '../focus.js';
import { rankOf, type Rank } from '../opponents.js';
import type { DuelCast, Stance } from './duelScene.js';

export const BLOW_TIMING = { lead: 3, hold: 5 };
export const BANNER_FRAMES = 4;
export const MISSILE_TIMING = { lead: 4, hold: 6 };

const STAND: Stance = { pose: 'stand' };

function stances({ hasLanded, frame }: BattleMotion, isMiss: boolean): [striker: Stance, struck: Stance] {
  const leap: Stance = { pose: 'cheer', lunge: -0.4, lift: 2 };
  if (!hasLanded) return [{ pose: 'strike', lunge: (frame + 1) / (BLOW_TIMING.lead + 1) }, STAND];
  if (frame === 0) return [{ pose: 'strike', lunge: 1 }, isMiss ? leap : { ...STAND, isFlashing: true }];
  if (frame === 1) return [{ pose: 'strike', lunge: 0.7 }, isMiss ? leap : { ...STAND, lunge: -0.15 }];
  return [{ ...STAND, lunge: frame === 2 ? 0.25 : 0 }, STAND];
}

interface Poses extends Omit<DuelCast, 'sky' | 'ninja' | 'opponent'> {
  ninja?: Stance;
  opponent?: Stance & { rank?: Rank };
}

/** An arrow flies at her. Any other effect shows whoever it comes from. */
function effectPoses({ hasLanded, frame }: BattleMotion, effect: EffectName, section: Section): Poses {
  const { arrows, captainPerformance, captainAbility } = EFFECTS[effect].gives ?? {};
  const isFlashing = hasLanded && frame === 0;
  if (arrows) {
    const missile = hasLanded
      ? undefined
      : ({ kind: 'arrow', at: 1 - (frame + 1) / MISSILE_TIMING.lead } as const);
    return { ninja: { ...STAND, isFlashing }, opponent: STAND, missile };
  }
  if (!captainPerformance && !captainAbility)
    return { ninja: { pose: hasLanded ? 'strike' : 'stand', isFlashing }, opponent: STAND };
  return {
    ninja: STAND,
    opponent: { ...STAND, isFlashing, rank: hasLanded || !isRole(effect) ? rankOf(section) : effect },
  };
}

function posesOf(motion: BattleMotion, visit: Visit): Poses {
  const { event, before, hasLanded, frame } = motion;
  const walkingOn: Stance = { ...STAND, lunge: Math.min(0, frame - 2) * 0.5 };
  switch (event.type) {
    case 'entered':
      return { ninja: walkingOn, opponent: STAND };
    case 'effect':
      return effectPoses(motion, event.effect, before.sections[visit.section]);
    case 'guardLost':
      if (event.section === visit.section)
        return { ninja: STAND, opponent: { ...STAND, lunge: hasLanded ? -0.4 * (frame + 1) : 0 } };
      if (hasLanded) return { ninja: STAND, opponent: { pose: 'down' } };
      return {
        ninja: { pose: 'strike' },
        opponent: STAND,
        missile: { kind: 'star', at: (0.7 * (frame + 1)) / MISSILE_TIMING.lead },
      };
    case 'duelStarted':
      return { ninja: STAND, opponent: STAND };
    case 'blow': {
      const [striker, struck] = stances(motion, event.damage === 0);
      return event.striker === 'ninja'
        ? { ninja: striker, opponent: struck }
        : { ninja: struck, opponent: striker };
    }
    case 'opponentDefeated':
      return { ninja: STAND, opponent: { pose: 'down' } };
    case 'ninjaDefeated':
      return { ninja: { pose: 'down' }, opponent: STAND };
    default:
      return {
        ninja: event.type === 'claimed' ? { pose: 'cheer', lift: frame % 2 } : STAND,
        opponent: { pose: 'down' },
      };
  }
}

/** Who stands where, in which pose, at one frame of an event. */
export function castOf(battle: Battle, motion: BattleMotion): DuelCast {
  const visit = visitOnShow(battle, motion);
  if (!visit) return { sky: 'dawn' };
  const { ninja, opponent, ...rest } = posesOf(motion, visit);
  const section = battle.sections[visit.section];
  const isCaptain = (visit.duel ?? motion.before.visit?.duel)?.isCaptain ?? section.numOpponents <= 1;
  return {
    ...rest,
    sky: 'night',
    ninja: ninja && { ...ninja, look: visit.ninja - 1 },
    opponent: opponent && { rank: isCaptain ? rankOf(section) : 'guard', ...opponent },
  };
}

/** Between fights: the match-up under the cursor. */
export function previewCast(battle: Battle, { ninja, section: index }: Send): DuelCast {
  const section = battle.sections[index];
  return {
    sky: battle.sent.length === 0 ? 'dawn' : 'night',
    ninja: { ...STAND, look: ninja - 1 },
    opponent: section.numOpponents > 0 ? { ...STAND, rank: rankOf(section) } : undefined,
    showsBanner: section.playerOwns,
  };
}
