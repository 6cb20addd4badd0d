import { EFFECTS } from '../../../engine/games/battle/effects/list.js';
import type { Run } from '../../../engine/games/campaign/model.js';
import { lordOf, lordsAhead } from '../../../engine/games/campaign/road.js';

// What a castle would cost, in words.

const NEXT_TO_NOTHING = 0.05;

/** Whether best play would all but surely lose every lantern. */
export function isRuin(lanterns: number, par: number): boolean {
  return par > lanterns - NEXT_TO_NOTHING;
}

/** For a card, where a second decimal would only be noise. */
export function roundedPar(par: number): string {
  return par.toFixed(1);
}

/** To follow the name of a castle, or "It". */
export function costPhrase(lanterns: number, par: number): string {
  if (isRuin(lanterns, par)) return `would put out ${lanterns === 1 ? 'your last lantern' : 'every lantern'}`;
  return par < NEXT_TO_NOTHING ? 'should cost no lantern' : `costs about ${roundedPar(par)} lanterns`;
}

export type ParChange = 'easier' | 'harder' | 'no different';

export function parChange(before: number, after: number): ParChange {
  if (roundedPar(before) === roundedPar(after)) return 'no different';
  return after < before ? 'easier' : 'harder';
}

/** Both lords, with what each would cost the team as it stands. */
export function lordSentences(run: Run, lordPars?: number[]): string[] {
  return lordsAhead(run).map((castle, index) => {
    const cost = lordPars && ` As the team stands, that castle ${costPhrase(run.lanterns, lordPars[index])}.`;
    return `${castle.school}, at ${castle.map.name}: ${EFFECTS[lordOf(castle) ?? 'tyrant'].gist}.${cost ?? ''}`;
  });
}
