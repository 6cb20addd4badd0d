import type { Advice } from '../../../engine/advice.js';
import type { CampaignMove, Run } from '../../../engine/games/campaign/model.js';
import { afterRoadMove } from '../../../engine/games/campaign/rules/walk.js';
import { parFigure } from '../../../narration/games/battle/measure.js';
import type { Fact } from '../../../narration/games/campaign/boons.js';
import { changedPar, isRuin, parOfMove } from '../../../narration/games/campaign/choices.js';
import type { Area } from '../../components/Panel.js';
import { fullestFit, fullestRows } from '../../text/layOut.js';
import { wrapped } from '../../text/paragraph.js';
import { dim, strong, tint, toneOfChange, type Row } from '../../text/row.js';
import type { Glyphs } from '../../theme/glyphs.js';
import type { Tone } from '../../theme/palettes.js';

function spellingsOf({ text, shorter }: Fact): string[] {
  return [text, ...shorter];
}

function toneOf({ isGood }: Fact): Tone {
  return isGood ? 'ours' : 'theirs';
}

/** A fact on one line, as fully as that allows. */
export function factRow(fact: Fact, width: number): Row {
  return fullestFit(width, ...spellingsOf(fact).map((text) => tint(toneOf(fact), text)));
}

/** Three ways to set out some facts, the fullest first. */
export function factVersions(facts: Fact[], width: number): Row[][] {
  const at = (level: number): Row[] =>
    facts.flatMap((fact) =>
      wrapped(
        spellingsOf(fact)
          .slice(0, level + 1)
          .at(-1) ?? '',
        width,
        { tone: toneOf(fact) },
      ),
    );
  return [at(0), at(1), facts.map((fact) => factRow(fact, width))];
}

export function factRows(facts: Fact[], { width, height }: Area): Row[] {
  return fullestRows(height, ...factVersions(facts, width));
}

function leadsToChoice({ step }: Run): boolean {
  return step.phase === 'crossroads' || (step.phase === 'tile' && step.takers.length > 1);
}

/** What a move would make of par. One that leads to a further choice is taken at its best. */
export function parChange(
  run: Run,
  advice: Advice<CampaignMove> | undefined,
  move: CampaignMove,
  { right }: Glyphs,
): Row {
  const figure = parOfMove(advice, move);
  if (figure === undefined || advice?.par === undefined) return false;
  const par = changedPar(advice, move);
  const after = afterRoadMove(run, move);
  return [
    par
      ? [dim(`par ${parFigure(advice.par)} ${right} `), strong(toneOfChange(advice.par - figure), par)]
      : dim(`par stays ${parFigure(figure)}`),
    isRuin(after, figure) ? strong('theirs', ': ruin') : leadsToChoice(after) && dim(' at best'),
  ];
}
