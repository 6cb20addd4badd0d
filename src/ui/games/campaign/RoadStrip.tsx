import { Box } from 'ink';
import type { ReactNode } from 'react';
import { EFFECTS } from '../../../engine/games/battle/effects/list.js';
import type { Run } from '../../../engine/games/campaign/model.js';
import { castleAhead, legStart, tileAt } from '../../../engine/games/campaign/road.js';
import { boonOf } from '../../../engine/games/campaign/rules/boons.js';
import { otherDie, stride } from '../../../engine/games/campaign/rules/dice.js';
import type { Tile } from '../../../engine/games/campaign/setup.js';
import { range } from '../../../engine/util/lists.js';
import { signed } from '../../../narration/words.js';
import { Panel } from '../../components/Panel.js';
import { Rows } from '../../components/Rows.js';
import { centered, dim, joined, strong, tint, toneOfChange, type Row, type Span } from '../../text/row.js';
import type { Tone } from '../../theme/palettes.js';

export const STRIP_HEIGHT = 4;

/** `+4 P`, or with room `+4 perf`. */
export function tileLabel(run: Run, tile: Tile, room: number): Span {
  if ('offers' in tile) return strong('accent', room >= 4 ? ' ? ' : '?');
  if ('art' in tile)
    return tint('ours', EFFECTS[tile.art].label.length <= room ? EFFECTS[tile.art].label : 'Art');
  const change = boonOf(run, tile)[tile.score] ?? 0;
  const score =
    [tile.score, tile.score.slice(0, 4)].find((word) => word.length + 3 <= room) ??
    tile.score[0].toUpperCase();
  return tint(toneOfChange(change), `${signed(change)} ${score}`);
}

function tokens(hasYou: boolean, hasRider: boolean, room: number): Row {
  const token = (tone: Tone, text: string): Span => ({ ...strong(tone, text), inverse: true });
  if (hasYou && hasRider && room < 9) return token('accent', 'BOTH');
  return joined(
    [hasYou && token('ours', 'YOU'), hasRider && token('theirs', room >= 5 ? 'RIDER' : 'RDR')],
    ' ',
  );
}

interface RoadStripProps {
  width: number;
  run: Run;
  you: number;
  rider: number;
  /** The die under the cursor. The strip marks where it leads, for both. */
  face?: number;
}

/** The spaces of this leg. */
export function RoadStrip({ width, run, you, rider, face }: RoadStripProps): ReactNode {
  const start = legStart(run);
  const gate = castleAhead(run).space;
  const count = gate - start + 1;
  const room = Math.floor(width / count) - 2;
  const ahead =
    face !== undefined && run.step.phase === 'dice'
      ? stride(run, face, otherDie(run.step.dice, face))
      : undefined;
  return (
    <Box>
      {range(count).map((index) => {
        const space = start + index;
        const cellWidth = Math.floor(((index + 1) * width) / count) - Math.floor((index * width) / count);
        const tile = tileAt(run, space);
        const landmark = space === gate ? strong('accent', room >= 6 ? 'CASTLE' : 'GATE') : dim('GO');
        const label = tile ? tileLabel(run, tile, room) : landmark;
        const isRiderBound = ahead?.rider === space && ahead.space !== space;
        return (
          <Panel
            key={space}
            width={cellWidth}
            height={STRIP_HEIGHT}
            title={dim(String(space))}
            footer={tile && room >= 6 && dim(tile.name.length <= room ? tile.name : 'Choice')}
            isSelected={ahead?.space === space}
            tone={isRiderBound ? 'theirs' : undefined}
          >
            <Rows
              width={cellWidth - 2}
              rows={[space < you ? dim(label.text) : label, tokens(space === you, space === rider, room)].map(
                centered,
              )}
            />
          </Panel>
        );
      })}
    </Box>
  );
}
