import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Run } from '../../../engine/games/campaign/model.js';
import { gateOf, legStart, tileAt } from '../../../engine/games/campaign/road.js';
import { otherDie, stride } from '../../../engine/games/campaign/rules/dice.js';
import { range } from '../../../engine/util/lists.js';
import { Panel, type Area } from '../../components/Panel.js';
import { Rows } from '../../components/Rows.js';
import { fullestFit } from '../../text/layOut.js';
import { centered, dim, strong, type Row, type Span } from '../../text/row.js';
import type { Tone } from '../../theme/palettes.js';
import { useTheme } from '../../theme/theme.js';
import { castleLabel, teamLabel } from './tileLabels.js';

const START_WIDTH = 5;

function token(tone: Tone, text: string): Span {
  return { ...strong(tone, text), inverse: true };
}

interface RoadStripProps extends Area {
  run: Run;
  you: number;
  rider: number;
  /** The die under the cursor. The strip marks where it leads, for both. */
  face?: number;
}

/** The spaces of this leg. Whoever stands on one has the place of its number. */
export function RoadStrip({ width, height, run, you, rider, face }: RoadStripProps): ReactNode {
  const { glyphs } = useTheme();
  const start = legStart(run);
  const count = gateOf(run) - start;
  const edge = (index: number): number => Math.floor((index * (width - START_WIDTH)) / count);
  const room = edge(1) - 2;
  const ahead =
    face !== undefined && run.step.phase === 'dice'
      ? stride(run, face, otherDie(run.step.dice, face))
      : undefined;
  const yours = token('ours', 'YOU');
  const his = (most: number): Row => fullestFit(most, token('theirs', 'RIDER'), token('theirs', 'RDR'));

  const spaces = range(count).map((index) => {
    const space = start + index + 1;
    const cellWidth = edge(index + 1) - edge(index);
    const tile = tileAt(run, space);
    const gate = fullestFit(room, strong('accent', 'CASTLE'), strong('accent', 'GATE'));
    const [ours, theirs] = tile
      ? [teamLabel(run, tile, room), castleLabel(tile, room, glyphs)]
      : [gate, false as const];
    const name = tile && fullestFit(room, dim(tile.name), false);
    const both = fullestFit(room, [yours, ' ', his(room - 4)], token('accent', 'BOTH'));
    const title =
      space === you ? (space === rider ? both : yours) : space === rider ? his(room) : dim(String(space));
    const isPassed = space < you;
    return (
      <Panel
        key={space}
        width={cellWidth}
        height={height}
        title={title}
        footer={!isPassed && (height > 3 ? name : theirs)}
        isSelected={ahead?.space === space}
        tone={ahead?.rider === space && ahead.space !== space ? 'theirs' : undefined}
      >
        {!isPassed && (
          <Rows width={cellWidth - 2} rows={(height > 3 ? [ours, theirs] : [ours]).map(centered)} />
        )}
      </Panel>
    );
  });
  return (
    <Box>
      <Panel
        width={START_WIDTH}
        height={height}
        title={you === start && yours}
        footer={rider === start && his(START_WIDTH - 2)}
      >
        <Rows width={START_WIDTH - 2} rows={[dim('GO')]} />
      </Panel>
      {spaces}
    </Box>
  );
}
