import { Box } from 'ink';
import { useMemo, type ReactNode } from 'react';
import type { Forecast } from '#engine/advice.js';
import type { Run } from '#engine/games/campaign/model.js';
import { hasDice } from '#engine/games/campaign/road.js';
import { lordSentences } from '#narration/games/campaign/par.js';
import { useBody } from '#ui/components/Frame.js';
import { Paragraph } from '#ui/components/Paragraph.js';
import { Backdrop } from '#ui/components/Picture.js';
import { Line } from '#ui/components/Text.js';
import { linesOf } from '#ui/text/fitting.js';
import type { Tone } from '#ui/theme/palettes.js';
import { isLow } from '#ui/windowSizes.js';
import { RoadStrip } from './Road.js';
import { chartScene } from './scenes.js';

/** The names of one side of each fork, each over or under its own leg. */
function Names({ run, side }: { run: Run; side: number }): ReactNode {
  const each = Math.floor(useBody().width / run.forks.length);
  const toneAt = (leg: number, name: string): Tone => {
    if (leg < run.castles.length && run.castles[leg].map.name !== name) return 'frame';
    if (leg === run.leg) return 'accent';
    return leg < run.leg ? 'ours' : 'text';
  };
  return (
    <Box flexShrink={0}>
      {run.forks.map((fork, leg) => {
        const name = fork.at(side)?.map.name ?? '';
        return (
          <Box key={leg} width={each} paddingLeft={1} flexDirection="column" alignItems="center">
            {linesOf(name, each - 1).map((line) => (
              <Line key={line} tone={toneAt(leg, name)}>
                {line}
              </Line>
            ))}
          </Box>
        );
      })}
    </Box>
  );
}

/** The whole road as a picture, with the lords at its end, and only the present leg in detail. */
export function RoadMap({ run, forecasts }: { run: Run; forecasts?: Forecast[] }): ReactNode {
  const body = useBody();
  const scene = useMemo(() => chartScene(run), [run]);
  return (
    <>
      <Names run={run} side={0} />
      <Backdrop scene={scene} />
      <Names run={run} side={1} />
      {hasDice(run, run.leg) && !isLow(body) && <RoadStrip run={run} you={run.space} rider={run.rider} />}
      <Box flexDirection="column" paddingX={1} flexShrink={0}>
        {lordSentences(run, forecasts).map((sentence) => (
          <Paragraph key={sentence} leadTone="theirs">
            {sentence}
          </Paragraph>
        ))}
      </Box>
    </>
  );
}
