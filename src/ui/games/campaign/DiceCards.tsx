import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { CampaignMove, Run } from '../../../engine/games/campaign/model.js';
import { canReroll, tileAt } from '../../../engine/games/campaign/road.js';
import { boonOf } from '../../../engine/games/campaign/rules/boons.js';
import { areDiceAlike, facesOnOffer, otherDie, stride } from '../../../engine/games/campaign/rules/dice.js';
import { priced } from '../../../engine/games/campaign/rules/offers.js';
import type { Tile } from '../../../engine/games/campaign/setup.js';
import type { CampaignTypes } from '../../../engine/games/campaign/types.js';
import { factsOf, type Fact } from '../../../narration/games/campaign/boons.js';
import { relicFacts, riderNews } from '../../../narration/games/campaign/choices.js';
import { Clickable } from '../../components/Clickable.js';
import { Die, dieWidth } from '../../components/Die.js';
import { Panel, type Area } from '../../components/Panel.js';
import { Rows } from '../../components/Rows.js';
import { takesClicks } from '../../table/controls.js';
import type { Table } from '../../table/view.js';
import { fullestFit, fullestRows } from '../../text/layOut.js';
import { centered, dim, strong, tint, type Row } from '../../text/row.js';
import { useTheme } from '../../theme/theme.js';
import { factRow, factRows, parChange } from './factRows.js';

interface DiceCardsProps extends Area {
  table: Table<CampaignTypes>;
  dice: [number, number];
  choice?: CampaignMove;
}

const TEXT_WIDTHS = { usual: { least: 22, most: 30 }, wordy: { least: 36, most: 44 } };
const REROLL_WIDTH = 7;

/** One way out of a crossroads: its first gain, and its price, or at least that it has one. */
function offerRow(facts: Fact[], lead: Row, width: number): Row {
  const gain = [lead, factRow(facts[0], 0)];
  const prices = facts.filter(({ isGood }) => !isGood).map((fact) => [dim(', '), factRow(fact, 0)]);
  return fullestFit(width, [gain, prices], [gain, tint('theirs', ' at a cost')], gain);
}

function landingRows(run: Run, tile: Tile | undefined, area: Area): Row[] {
  if (!tile) return [];
  if (!('offers' in tile)) {
    const facts = factsOf(boonOf(run, tile), run);
    return facts.length > 0 ? factRows(facts, area) : [dim('Harmless')];
  }
  return tile.offers.map((offer, index) => {
    const { label, boon } = priced(run, offer);
    const lead = index > 0 && dim('or ');
    const facts = factsOf(boon, run);
    return facts.length > 0 ? offerRow(facts, lead, area.width) : [lead, dim(label)];
  });
}

function consequenceRows(run: Run, dice: [number, number], face: number, { width, height }: Area): Row[] {
  const { space, rider, raisesAlarm } = stride(run, face, otherDie(dice, face));
  const alarms = [`Rider's alarm: captains +${run.alarm}`, `Alarm: captains +${run.alarm}`];
  const his = raisesAlarm
    ? fullestFit(width, ...alarms.map((text) => strong('theirs', text)))
    : dim(`Rider ${riderNews(run, rider)}`);
  const relics = relicFacts(run, dice, face).map((fact) => factRow(fact, width));
  const there = { ...run, space, rider, alarms: run.alarms + Number(raisesAlarm) };
  const landing = landingRows(there, tileAt(run, space), { width, height: height - 1 });
  return fullestRows(height, [...landing, his, ...relics], [...landing, his]);
}

function titleOf(run: Run, dice: [number, number], face: number, width: number): Row {
  const tile = tileAt(run, stride(run, face, otherDie(dice, face)).space);
  const place = strong('text', !tile ? 'the castle' : 'offers' in tile ? tile.title : tile.name);
  const lead = areDiceAlike(run, dice) ? `A ${dice.join(' and a ')}` : `Take the ${face}`;
  return fullestFit(width, [dim(`${lead}: `), place], [dim(`${face}: `), place]);
}

/** The two dice, each with where it leads. Where that makes no difference, one stands for both. */
export function DiceCards({ width, height, table, dice, choice }: DiceCardsProps): ReactNode {
  const { glyphs } = useTheme();
  const { state: run, motion } = table.moment;
  const tumble = motion?.event.type === 'diceRolled' && !motion.hasLanded ? motion.frame : undefined;
  const chosenFace =
    motion?.event.type === 'advanced' ? motion.event.face : choice?.type === 'takeDie' ? choice.face : 0;
  const play = (move: CampaignMove): void => void (takesClicks(table) && table.play(move));
  const shown = tumble === undefined ? facesOnOffer(run, dice) : dice;
  const room = width - (canReroll(run) ? REROLL_WIDTH : 0);
  const dieHeight = Math.min(height - 2, Math.floor(room / 12));
  const inner = Math.floor(room / shown.length) - 2;

  const cards = shown.map((face, index) => {
    const move = { type: 'takeDie', face } as const;
    const tile = tileAt(run, stride(run, face, otherDie(dice, face)).space);
    const { least, most } =
      tile && ('offers' in tile || 'art' in tile) ? TEXT_WIDTHS.wordy : TEXT_WIDTHS.usual;
    const besideDie = inner - dieWidth(dieHeight) - 2;
    const hasDie = tumble !== undefined || besideDie >= least;
    const textWidth = Math.min(most, hasDie ? besideDie : inner);
    return (
      <Clickable key={index} onClick={() => play(move)}>
        <Panel
          width={(index === 0 ? Math.floor : Math.ceil)(room / shown.length)}
          height={height}
          title={tumble === undefined && titleOf(run, dice, face, inner)}
          footer={!motion && parChange(run, table.odds?.advice, move, glyphs)}
          isSelected={face === chosenFace}
          isCentered
        >
          <Box alignItems="center" columnGap={1}>
            {hasDie && (
              <Die
                face={face}
                height={dieHeight}
                tumble={tumble === undefined ? undefined : tumble + 3 * index}
              />
            )}
            <Box width={textWidth}>
              <Rows
                width={textWidth}
                rows={
                  tumble === undefined
                    ? consequenceRows(run, dice, face, { width: textWidth, height: height - 2 })
                    : []
                }
              />
            </Box>
          </Box>
        </Panel>
      </Clickable>
    );
  });
  return (
    <>
      {cards}
      {canReroll(run) && (
        <Clickable onClick={() => play({ type: 'reroll' })}>
          <Panel width={REROLL_WIDTH} height={height} isSelected={choice?.type === 'reroll'} isCentered>
            <Rows width={REROLL_WIDTH - 2} rows={['Roll', 'again'].map(centered)} />
          </Panel>
        </Clickable>
      )}
    </>
  );
}
