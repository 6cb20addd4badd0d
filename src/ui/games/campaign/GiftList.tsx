import type { ReactNode } from 'react';
import type { Advice } from '#engine/advice.js';
import { EFFECTS } from '#engine/games/battle/effects/list.js';
import { formatFighter } from '#engine/games/battle/fighters.js';
import type { Ninja } from '#engine/games/battle/model.js';
import type { CampaignMove, Giving, Run } from '#engine/games/campaign/model.js';
import { castlesOn } from '#engine/games/campaign/road.js';
import { afterBoon, barTo } from '#engine/games/campaign/rules/boons.js';
import { artsOf, nameOf } from '#narration/games/battle/names.js';
import { capNote } from '#narration/games/campaign/boons.js';
import { choiceFor } from '#narration/games/campaign/choices.js';
import { parChange, roundedPar } from '#narration/games/campaign/par.js';
import { fullestFit, rowWidth } from '#ui/rows/layOut.js';
import { List, listHeightFor } from '#ui/rows/List.js';
import { column, DIM, dim, GAP, joined, rightColumn, SELECTED, tint, type Row } from '#ui/rows/row.js';
import { useTheme } from '#ui/theme/theme.js';
import { CHANGE_TONES } from './cards.js';

const BARS = {
  performance: 'too weak to lose that',
  ability: 'too frail to lose that',
  knows: 'knows it already',
  full: 'has two arts already',
};

export function giftHeight({ team }: Run): number {
  return listHeightFor(team.length);
}

interface GiftListProps {
  width: number;
  run: Run;
  step: Giving;
  advice?: Advice<CampaignMove>;
  chosen?: number;
  onPick?(ninja: number): void;
}

/** Each ninja as the gift would leave her, and what that would do to the castle ahead. */
export function GiftList({
  width,
  run,
  step: { boon, takers },
  advice,
  chosen,
  onPick,
}: GiftListProps): ReactNode {
  const { right } = useTheme().glyphs;
  const rowOf = (ninja: Ninja, isSelected: boolean): Row => {
    const mayTake = takers.includes(ninja.id);
    const look = mayTake ? {} : DIM;
    const name = column(`${ninja.id} ${nameOf(ninja)}`, 8, isSelected ? SELECTED : look);
    const now = rightColumn(formatFighter(ninja), 5, look);
    if (!mayTake) return [name, now, GAP, dim(`${BARS[barTo(ninja, boon) ?? 'full']} `)];
    const after = afterBoon(ninja, boon);
    const becomes = formatFighter(after) !== formatFighter(ninja) && [
      dim(` ${right} `),
      column(formatFighter(after), 5, { tone: 'accent' }),
    ];
    const forecast = choiceFor(advice, { type: 'giveTile', ninja: ninja.id })?.forecast;
    const change = forecast && advice?.baseline && parChange(advice.baseline, forecast);
    const effect = change && [tint(CHANGE_TONES[change], change), dim(`, par ${roundedPar(forecast.par)} `)];
    const notes = [
      capNote(ninja, boon) && tint('theirs', 'at the limit'),
      tint('ours', artsOf(ninja).join(', ')),
      isSelected && boon.art && tint('accent', `+ ${EFFECTS[boon.art].label}`),
    ];
    const start = [name, now, becomes, '  '];
    return [
      start,
      fullestFit(width - 4 - rowWidth([start, effect]), joined(notes, ' '), notes[0], false),
      GAP,
      effect,
    ];
  };
  const heading = castlesOn(run, run.leg).length > 1 ? 'The easier next castle ' : 'The castle ahead ';
  return (
    <List
      width={width}
      height={giftHeight(run)}
      title="Team"
      header={[dim('  Performance/ability'), GAP, advice?.baseline && dim(heading)]}
      items={run.team}
      index={(chosen ?? 0) - 1}
      rowOf={rowOf}
      onPick={onPick && ((index) => onPick(index + 1))}
    />
  );
}
