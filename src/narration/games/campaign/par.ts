import type { Forecast } from '#engine/advice.js';
import { EFFECTS } from '#engine/games/battle/effects/list.js';
import type { Run } from '#engine/games/campaign/model.js';
import { lordOf, lordsAhead } from '#engine/games/campaign/road.js';
import { isRuin, NEXT_TO_NOTHING } from '#engine/games/campaign/sensei/advice.js';
import { counted } from '#narration/words.js';
import { parFigure } from '../battle/measure.js';

// What a castle would cost, in words.

/** For a card, where a second decimal would only be noise. */
export function roundedPar(par: number): string {
  return par.toFixed(1);
}

/** To follow the name of a castle, or "It". */
function costPhrase(forecast: Forecast): string {
  const { lanterns, par } = forecast;
  if (isRuin(forecast)) return `would put out ${lanterns === 1 ? 'your last lantern' : 'every lantern'}`;
  return par < NEXT_TO_NOTHING ? 'should cost no lantern' : `costs about ${roundedPar(par)} lanterns`;
}

/** The camp that a lord's figure counts on, with what it does to the lanterns. */
export function campPhrase(run: Run, { offer, lanterns }: Forecast): string {
  if (!offer) return '';
  const change = lanterns - run.lanterns;
  const price =
    change === 0 ? '' : `, ${change > 0 ? 'lighting' : 'for'} ${counted(Math.abs(change), 'lantern')}`;
  return ` after the camp (${offer}${price})`;
}

/** The figure that a choice is held against. */
export function baselineSentence({ beforeChoice }: Run, par: number): string {
  return beforeChoice ? `Par was ${parFigure(par)} before this choice.` : `Par is ${parFigure(par)}.`;
}

/** Both lords, with what each would cost the team as it stands. */
export function lordSentences(run: Run, lords?: Forecast[]): string[] {
  return lordsAhead(run).map((castle, index) => {
    const forecast = lords?.[index];
    const cost =
      forecast && ` As the team stands, that castle ${costPhrase(forecast)}${campPhrase(run, forecast)}.`;
    return `${castle.school}, at ${castle.map.name}: ${EFFECTS[lordOf(castle) ?? 'tyrant'].gist}.${cost ?? ''}`;
  });
}
