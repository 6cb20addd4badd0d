import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { CampaignMove, CampaignTypes, Run, Tile } from '../../../engine/games/campaign/model.js';
import { isGoodTile, otherDie, stride, tileAt } from '../../../engine/games/campaign/road.js';
import { fortuneSentence } from '../../../narration/fortune.js';
import { campaignNarrator, riderNews, tileEffect } from '../../../narration/games/campaign/narrator.js';
import { sentencesFor } from '../../../narration/narrator.js';
import { Clickable } from '../../components/Clickable.js';
import { Die, dieWidth } from '../../components/Die.js';
import { Face, faceWidth } from '../../components/Face.js';
import { Panel, type Area } from '../../components/Panel.js';
import { Rows } from '../../components/Rows.js';
import type { Motion } from '../../hooks/playhead.js';
import { clipped, wrapped } from '../../text/layOut.js';
import { centered, dim, strong, tint, toneOfMood, type Row } from '../../text/row.js';
import { useTheme } from '../../theme/theme.js';

interface RoadStageProps extends Area {
  run: Run;
  motion?: Motion<CampaignTypes>;
  choice?: CampaignMove;
  onPlay?(move: CampaignMove): void;
}

const ROOMY_TEXT = 22;

function consequenceRows(run: Run, dice: [number, number], face: number, isRoomy: boolean): Row[] {
  const { space, rider, raisesAlarm } = stride(run, face, otherDie(dice, face));
  const tile = tileAt(run, space);
  const yours = tile
    ? [
        [`${isRoomy ? 'You reach' : 'To'} ${space}: `, strong('text', tile.name)],
        tint(isGoodTile(tile) ? 'ours' : 'theirs', tileEffect(tile)),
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
  return dice.map((face, index) => {
    const panelWidth = index === 0 ? Math.floor(width / 2) : Math.ceil(width / 2);
    const dieHeight = Math.min(height - 2, Math.floor(panelWidth / 6));
    const textWidth = Math.min(ROOMY_TEXT, panelWidth - 4 - dieWidth(dieHeight));
    const isRoomy = height >= 7 && textWidth === ROOMY_TEXT;
    return (
      <Clickable key={index} onClick={() => onPlay?.({ type: 'takeDie', face })}>
        <Panel
          width={panelWidth}
          height={height}
          title={tumble === undefined && dim(`Take the ${face}`)}
          isSelected={dice.indexOf(chosenFace) === index}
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
}

function TileNews({
  width,
  height,
  tile,
  line,
  isPassed,
}: Area & { tile: Tile; line: string; isPassed: boolean }): ReactNode {
  const isGood = isGoodTile(tile);
  const tone = isGood ? 'ours' : 'theirs';
  const textWidth = Math.min(64, width - 7 - faceWidth(height - 2, useTheme()));
  const news = clipped(wrapped(fortuneSentence(isGood, line), textWidth, { tone }), height - 3);
  const effect = strong(
    'text',
    `${tileEffect(tile)} ${isPassed ? 'is more than anyone can lose.' : 'for the ninja you choose.'}`,
  );
  return (
    <Panel width={width} height={height} title={strong(tone, tile.name)} tone={tone} isCentered>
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
      <TileNews width={width} height={height} {...step} isPassed={motion?.event.type === 'tilePassed'} />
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
