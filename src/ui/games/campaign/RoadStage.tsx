import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { CampaignMove, Giving, Run } from '../../../engine/games/campaign/model.js';
import { isGoodTile, tileAt } from '../../../engine/games/campaign/road.js';
import { isLoss } from '../../../engine/games/campaign/rules/boons.js';
import type { CampaignTypes } from '../../../engine/games/campaign/types.js';
import { fortuneSentence } from '../../../narration/fortune.js';
import { factsOf } from '../../../narration/games/campaign/boons.js';
import { isTrade, passedSentence } from '../../../narration/games/campaign/events.js';
import { campaignNarrator } from '../../../narration/games/campaign/narrator.js';
import { sentencesFor } from '../../../narration/narrator.js';
import { Face, faceWidth } from '../../components/Face.js';
import { Panel, type Area } from '../../components/Panel.js';
import { Rows } from '../../components/Rows.js';
import type { Table } from '../../table/view.js';
import { fullestRows } from '../../text/layOut.js';
import { clipped, wrapped } from '../../text/paragraph.js';
import { centered, strong, toneOfMood } from '../../text/row.js';
import { useTheme } from '../../theme/theme.js';
import { DiceCards } from './DiceCards.js';
import { factRows } from './factRows.js';

function TileNews({ width, height, run, step }: Area & { run: Run; step: Giving }): ReactNode {
  const { name, line, boon, takers } = step;
  const tile = tileAt(run, run.space);
  const isGood = tile && 'boon' in tile ? isGoodTile(tile) : !isLoss(boon);
  const tone = isGood ? 'ours' : 'theirs';
  const textWidth = Math.min(64, width - 7 - faceWidth(height - 2, useTheme()));
  const isPassed = takers.length === 0 && !isTrade(boon);
  const effects = isPassed
    ? wrapped(passedSentence(boon), textWidth)
    : factRows(factsOf(boon, run), { width: textWidth, height: 2 });
  const news = clipped(
    wrapped(boon.art ? line : fortuneSentence(isGood, line), textWidth),
    height - 2 - effects.length,
  );
  return (
    <Panel width={width} height={height} title={strong(tone, name)} tone={tone} isCentered>
      <Box alignItems="center" columnGap={3}>
        <Face isGood={isGood} height={height - 2} />
        <Rows
          width={textWidth}
          rows={fullestRows(height - 2, [...news, '', ...effects], [...news, ...effects])}
        />
      </Box>
    </Panel>
  );
}

interface RoadStageProps extends Area {
  table: Table<CampaignTypes>;
  choice?: CampaignMove;
}

/** The middle of the road screen: the two dice, the tile just reached, or what has just happened. */
export function RoadStage(props: RoadStageProps): ReactNode {
  const { width, height, table } = props;
  const { state: run, motion } = table.moment;
  const { right } = useTheme().glyphs;
  const { step } = run;
  if (motion?.event.type === 'diceRolled') return <DiceCards {...props} dice={motion.event.dice} />;
  if (step.phase === 'dice') return <DiceCards {...props} dice={step.dice} />;
  if (step.phase === 'tile') return <TileNews width={width} height={height} run={run} step={step} />;

  const sentences = motion
    ? sentencesFor('screen', campaignNarrator.tell(motion.event, motion.before, run))
    : [];
  const rows = sentences.flatMap(({ text, mood, figures }) => [
    ...wrapped(text, width - 4, { tone: toneOfMood(mood), bold: true }),
    ...(figures ? [figures.join(` ${right} `)] : []),
  ]);
  return (
    <Panel width={width} height={height} isCentered>
      <Rows width={width - 2} rows={rows.map(centered)} />
    </Panel>
  );
}
