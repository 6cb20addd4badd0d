import type { ReactNode } from 'react';
import type { Run } from '#engine/games/campaign/model.js';
import { gateOf, legStart, tileAt } from '#engine/games/campaign/road.js';
import type { CampaignTypes } from '#engine/games/campaign/types.js';
import { range } from '#engine/util/lists.js';
import type { GameScreen } from '#ui/gameScreen/view.js';
import { hopping } from '#ui/hooks/gameState/playhead.js';
import { dim, DIM, GAP, SELECTED, strong, type Row, type Span } from '#ui/rows/row.js';
import { Rows } from '#ui/rows/Rows.js';
import { useTheme } from '#ui/theme/theme.js';

export const STRIP_HEIGHT = 3;

/** Where the team and the rider are drawn, which may be on their way. */
export function walkersOf({ state, motion }: GameScreen<CampaignTypes>['moment']): {
  you: number;
  rider: number;
} {
  if (motion?.event.type !== 'advanced' || motion.hasLanded) return { you: state.space, rider: state.rider };
  const { event, frame } = motion;
  return { you: hopping(state.space, event.space, frame), rider: hopping(state.rider, event.rider, frame) };
}

interface RoadStripProps {
  width: number;
  run: Run;
  you: number;
  rider: number;
  /** The space that the die under the cursor leads to. */
  landing?: number;
}

/** The present leg as a line. The names of its tiles stand above and below it in turn, so that each has room. */
export function RoadStrip({ width, run, you, rider, landing }: RoadStripProps): ReactNode {
  const { glyphs } = useTheme();
  const spaces = range(gateOf(run) - legStart(run) + 1).map((step) => legStart(run) + step);
  const each = Math.floor((width - 6) / spaces.length);
  const line: Span = { text: glyphs.border.top, tone: 'frame', stretches: true };

  const markOf = (space: number): Span => {
    if (space === you) return strong('ours', space === rider ? 'you+rider' : 'you');
    if (space === rider) return strong('theirs', 'rider');
    return space === landing ? strong('accent', glyphs.lit) : dim(glyphs.unlit);
  };
  const nameOfSpace = (space: number): Span => {
    const name = space === gateOf(run) ? 'Castle' : (tileAt(run, space)?.name ?? '');
    return { text: space > you ? name : '', ...(space === landing ? SELECTED : DIM) };
  };
  /** Each span is centred on its space, and the room between them is filled. */
  const along = (spans: Span[], fill: Span): Row => {
    let used = 0;
    return spans.map((span, place) => {
      if (span.text === '') return false;
      const start = Math.max(used, 3 + Math.floor((place + 0.5) * each - span.text.length / 2));
      const gap = { tone: fill.tone, text: (used === 0 ? ' ' : fill.text).repeat(start - used) };
      used = start + span.text.length;
      return [gap, span];
    });
  };
  const names = (side: number): Row =>
    along(
      spaces.map((space, place) => (place % 2 === side ? nameOfSpace(space) : dim(''))),
      GAP,
    );
  return <Rows width={width} rows={[names(1), along(spaces.map(markOf), line), names(0)]} />;
}
