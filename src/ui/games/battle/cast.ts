import type { Battle, BattleTypes, Visit } from '../../../engine/games/battle/model.js';
import type { DuelCast, Stance } from '../../art/duelScene.js';
import type { Motion } from '../../hooks/playhead.js';

export const BLOW_BEAT = { lead: 2, hold: 4 };

const STAND: Stance = { pose: 'stand' };

/** The event that ends a visit is still being shown when the state has moved on. */
export function visitOnShow(battle: Battle, motion?: Motion<BattleTypes>): Visit | undefined {
  return battle.visit ?? motion?.before.visit;
}

function stances({ hasLanded, frame }: Motion<BattleTypes>): [striker: Stance, struck: Stance] {
  if (!hasLanded) return [{ pose: 'strike', lunge: (frame + 1) / (BLOW_BEAT.lead + 1) }, STAND];
  if (frame === 0)
    return [
      { pose: 'strike', lunge: 1 },
      { ...STAND, isFlashing: true },
    ];
  if (frame === 1)
    return [
      { pose: 'strike', lunge: 0.7 },
      { ...STAND, lunge: -0.15 },
    ];
  return [{ ...STAND, lunge: frame === 2 ? 0.25 : 0 }, STAND];
}

/** Who stands where, in which pose, at one frame of an event. */
export function castOf(motion: Motion<BattleTypes>): DuelCast {
  const { event, before, frame } = motion;
  const sky = 'night';
  const isCaptain = before.visit?.duel?.isCaptain ?? false;
  const walkingOn: Stance = { ...STAND, lunge: Math.min(0, frame - 2) * 0.5 };
  switch (event.type) {
    case 'entered':
      return { sky, ninja: walkingOn };
    case 'duelStarted':
      return { sky, ninja: STAND, opponent: { ...walkingOn, isCaptain: event.isCaptain } };
    case 'blow': {
      const [striker, struck] = stances(motion);
      const [ninja, opponent] = event.striker === 'ninja' ? [striker, struck] : [struck, striker];
      return { sky, ninja, opponent: { ...opponent, isCaptain } };
    }
    case 'opponentDefeated':
      return { sky, ninja: STAND, opponent: { pose: 'down', isCaptain } };
    case 'ninjaDefeated':
      return { sky, ninja: { pose: 'down' }, opponent: { ...STAND, isCaptain } };
    case 'claimed':
      return { sky, ninja: { pose: 'cheer' }, showsBanner: true };
    case 'alreadyOwned':
      return { sky, ninja: STAND, showsBanner: true };
    default:
      return { sky: 'dawn' };
  }
}
