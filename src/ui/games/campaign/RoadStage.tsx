import { Box } from 'ink';
import type { ReactNode } from 'react';
import { EFFECTS } from '../../../engine/games/battle/effects/list.js';
import type { CampaignMove, Giving, Run } from '../../../engine/games/campaign/model.js';
import { canReroll, tileAt } from '../../../engine/games/campaign/road.js';
import { isLoss } from '../../../engine/games/campaign/rules/boons.js';
import { areDiceAlike, otherDie, stride } from '../../../engine/games/campaign/rules/dice.js';
import type { CampaignTypes } from '../../../engine/games/campaign/types.js';
import { fortuneSentence } from '../../../narration/fortune.js';
import { personalEffect, tileEffect } from '../../../narration/games/campaign/boons.js';
import { riderNews } from '../../../narration/games/campaign/choices.js';
import { passedSentence } from '../../../narration/games/campaign/events.js';
import { campaignNarrator } from '../../../narration/games/campaign/narrator.js';
import { sentencesFor } from '../../../narration/narrator.js';
import { Clickable } from '../../components/Clickable.js';
import { Die, dieWidth } from '../../components/Die.js';
import { Face, faceWidth } from '../../components/Face.js';
import { Panel, type Area } from '../../components/Panel.js';
import { Rows } from '../../components/Rows.js';
import type { Motion } from '../../hooks/playhead.js';
import { clipped, wrapped } from '../../text/paragraph.js';
import { centered, dim, strong, tint, toneOfChange, toneOfMood, type Row } from '../../text/row.js';
import { useTheme } from '../../theme/theme.js';

interface RoadStageProps extends Area {
  run: Run;
  motion?: Motion<CampaignTypes>;
  choice?: CampaignMove;
  onPlay?(move: CampaignMove): void;
}

const ROOMY_TEXT = 22;
const REROLL_WIDTH = 7;

function consequenceRows(run: Run, dice: [number, number], face: number, isRoomy: boolean): Row[] {
  const { space, rider, raisesAlarm } = stride(run, face, otherDie(dice, face));
  const tile = tileAt(run, space);
  const yours = tile
    ? [
        [`${isRoomy && tile.name.length < 9 ? 'You reach' : 'To'} ${space}: `, strong('text', tile.name)],
        tint('change' in tile ? toneOfChange(tile.change) : 'accent', tileEffect(run, tile)),
      ]
    : [strong('accent', isRoomy ? 'You reach the castle' : 'To the castle'), ''];
  const alarm = isRoomy
    ? [strong('theirs', 'Rider warns the castle'), tint('theirs', `Captains +${run.alarm} perf`)]
    : [strong('theirs', `Rider: captains +${run.alarm}`)];
  const his = raisesAlarm ? alarm : [dim(`Rider ${riderNews(run, rider)}`)];
  return [...yours, ...(isRoomy ? [''] : []), ...his];
}

function Dice({
  width,
  height,
  run,
  motion,
  choice,
  onPlay,
  dice,
}: RoadStageProps & { dice: [number, number] }): ReactNode {
  const tumble = motion?.event.type === 'diceRolled' ? motion.frame : undefined;
  const chosenFace =
    motion?.event.type === 'advanced' ? motion.event.face : choice?.type === 'takeDie' ? choice.face : 0;
  // Where it makes no difference, one die stands for both.
  const shown = tumble === undefined && areDiceAlike(run, dice) ? dice.slice(0, 1) : dice;
  const room = width - (canReroll(run) ? REROLL_WIDTH : 0);
  const panels = shown.map((face, index) => {
    const panelWidth = (index === 0 ? Math.floor : Math.ceil)(room / shown.length);
    const dieHeight = Math.min(height - 2, Math.floor(room / 12));
    const textWidth = Math.min(ROOMY_TEXT, panelWidth - 4 - dieWidth(dieHeight));
    const isRoomy = height >= 7 && textWidth === ROOMY_TEXT;
    return (
      <Clickable key={index} onClick={() => onPlay?.({ type: 'takeDie', face })}>
        <Panel
          width={panelWidth}
          height={height}
          title={
            tumble === undefined && dim(shown.length > 1 ? `Take the ${face}` : `A ${dice.join(' and a ')}`)
          }
          isSelected={shown.length > 1 ? face === chosenFace : chosenFace !== 0}
          isCentered
        >
          <Box alignItems="center" columnGap={isRoomy ? 2 : 1}>
            <Die
              face={face}
              height={dieHeight}
              tumble={tumble === undefined ? undefined : tumble + 3 * index}
            />
            <Box width={textWidth}>
              <Rows
                width={textWidth}
                rows={tumble === undefined ? consequenceRows(run, dice, face, isRoomy) : []}
              />
            </Box>
          </Box>
        </Panel>
      </Clickable>
    );
  });
  return (
    <>
      {panels}
      {canReroll(run) && (
        <Clickable onClick={() => onPlay?.({ type: 'reroll' })}>
          <Panel width={REROLL_WIDTH} height={height} isSelected={choice?.type === 'reroll'} isCentered>
            <Rows width={REROLL_WIDTH - 2} rows={['Roll', 'again'].map(centered)} />
          </Panel>
        </Clickable>
      )}
    </>
  );
}

function TileNews({ width, height, step, isPassed }: Area & { step: Giving; isPassed: boolean }): ReactNode {
  const { name, line, boon } = step;
  const isGood = !isLoss(boon);
  const tone = isGood ? 'ours' : 'theirs';
  const textWidth = Math.min(64, width - 7 - faceWidth(height - 2, useTheme()));
  const gain = boon.art
    ? `${EFFECTS[boon.art].label}: ${EFFECTS[boon.art].gist}.`
    : `${personalEffect(boon)} for the ninja you choose.`;
  const effect = strong('text', isPassed ? passedSentence(boon) : gain);
  const news = clipped(
    wrapped(boon.art ? line : fortuneSentence(isGood, line), textWidth, { tone }),
    height - 3,
  );
  return (
    <Panel width={width} height={height} title={strong(tone, name)} tone={tone} isCentered>
      <Box alignItems="center" columnGap={3}>
        <Face isGood={isGood} height={height - 2} />
        <Rows width={textWidth} rows={[...news, ...(news.length + 4 <= height ? [''] : []), effect]} />
      </Box>
    </Panel>
  );
}

/** The middle of the road screen: the two dice, the tile just reached, or what has just happened. */
export function RoadStage(props: RoadStageProps): ReactNode {
  const { width, height, run, motion } = props;
  const { right } = useTheme().glyphs;
  const { step } = run;
  if (motion?.event.type === 'diceRolled') return <Dice {...props} dice={motion.event.dice} />;
  if (step.phase === 'dice') return <Dice {...props} dice={step.dice} />;
  if (step.phase === 'tile')
    return (
      <TileNews width={width} height={height} step={step} isPassed={motion?.event.type === 'tilePassed'} />
    );
  const sentences = motion
    ? sentencesFor('screen', campaignNarrator.tell(motion.event, motion.before, run))
    : [];
  const rows = sentences.flatMap(({ text, mood, figures = [] }) => [
    ...wrapped(text, width - 4, { tone: toneOfMood(mood), bold: true }),
    figures.join(` ${right} `),
  ]);
  return (
    <Panel width={width} height={height} isCentered>
      <Rows width={width - 2} rows={rows.map(centered)} />
    </Panel>
  );
}
