import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Run } from '#engine/games/campaign/model.js';
import { gateOf, legStart, spaceOnLeg, tileAt } from '#engine/games/campaign/road.js';
import type { CampaignTypes } from '#engine/games/campaign/types.js';
import { clamp, range } from '#engine/util/lists.js';
import { shorten } from '#terminal/width.js';
import { widthOf } from '#ui/art/bitmap.js';
import { headroom, landscape, staged } from '#ui/art/landscape.js';
import type { Scene } from '#ui/art/scenes.js';
import { inTheirColors, sprite, spriteAt, spriteSizeFor } from '#ui/art/sprites.js';
import { useBody } from '#ui/components/Frame.js';
import { Line, selectedIf } from '#ui/components/Text.js';
import type { GameScreen } from '#ui/gameScreen/view.js';
import { hopping } from '#ui/hooks/gameState/playhead.js';
import { fullest } from '#ui/text/fitting.js';
import { useTheme } from '#ui/theme/theme.js';
import type { Toned } from '#ui/theme/tones.js';

/** Where the team and the rider are drawn, which may be on their way. */
export function walkersOf({ state, motion }: GameScreen<CampaignTypes>['moment']): {
  you: number;
  rider: number;
} {
  if (motion?.event.type !== 'advanced' || motion.hasLanded) return { you: state.space, rider: state.rider };
  const { event, frame } = motion;
  return { you: hopping(state.space, event.space, frame), rider: hopping(state.rider, event.rider, frame) };
}

interface RoadProps {
  run: Run;
  you: number;
  rider: number;
  /** The spaces that the dice lead to. */
  landings?: number[];
  /** The one of them that is under the cursor. */
  selected?: number;
}

function spacesOfLeg(run: Run): number[] {
  return range(gateOf(run) - legStart(run) + 1).map((step) => legStart(run) + step);
}

/** In fewer columns, names would run together, so only the spaces that the dice lead to have theirs. */
const LEAST_FOR_NAMES = 7;

/** The numbered spaces of the present leg, with what is on each. */
export function RoadStrip({ run, you, rider, landings = [], selected }: RoadProps): ReactNode {
  const { width } = useBody();
  const { drawsPlaces, colorOfPixel } = useTheme();
  const spaces = spacesOfLeg(run);
  const each = Math.floor(width / spaces.length);
  const markOf = (space: number): Toned => {
    const number = String(spaceOnLeg(run, space));
    if (space === you)
      return { text: space === rider ? fullest(each, 'You+Rider', 'Both') : 'You', tone: 'ours' };
    if (space === rider) return { text: fullest(each, `${number} Rider`, 'Rider'), tone: 'theirs' };
    return { text: landings.includes(space) ? `[${number}]` : number, tone: space < you ? 'dim' : 'text' };
  };
  const nameAt = (space: number): string => {
    const tile = tileAt(run, space);
    if (space <= you || (each < LEAST_FOR_NAMES && !landings.includes(space))) return '';
    if (!tile) return space === gateOf(run) ? 'Castle' : '';
    return shorten('offers' in tile ? 'Choice' : tile.name, each, '');
  };
  return (
    <Box justifyContent="center" flexShrink={0} backgroundColor={drawsPlaces ? colorOfPixel('z') : undefined}>
      {spaces.map((space) => {
        const { text, tone } = markOf(space);
        const isSelected = space === selected;
        return (
          <Box key={space} width={each} flexDirection="column" alignItems="center">
            <Line tone={isSelected ? 'accent' : tone} inverse={isSelected} bold>
              {isSelected && text.length + 2 <= each ? ` ${text} ` : text}
            </Line>
            <Line {...selectedIf(isSelected, landings.includes(space) ? 'text' : 'dim')}>
              {nameAt(space) || ' '}
            </Line>
          </Box>
        );
      })}
    </Box>
  );
}

const TILE_ART = ['dojo', 'shrine', 'trap', 'poison', 'scroll'];

/** The same spaces as a place: the ninja, the rider, what stands by the road, and the castle at its end. */
export function roadScene({ run, you, rider }: RoadProps): Scene {
  return (width, height) => {
    const spaces = spacesOfLeg(run);
    const each = Math.floor(width / spaces.length);
    const placeOf = (space: number): number =>
      (width - each * spaces.length) / 2 + (spaces.indexOf(space) + 0.5) * each;
    const size = spriteSizeFor('rider', each * 2.4, headroom(height));
    const horse = inTheirColors(spriteAt('rider', size));
    const ninja = spriteAt('ninja-stand', size);
    const bitmap = inTheirColors(sprite('castle', each * 2.4, headroom(height)));
    const keep = { bitmap, x: width - widthOf(bitmap) / 2 };

    // Figures are wider than spaces, so two that are close stand side by side, about the point between them.
    const apart = (widthOf(ninja) + widthOf(horse)) / 2 - 1;
    const ahead = rider >= you ? 1 : -1;
    const gap = Math.max(apart, Math.abs(placeOf(rider) - placeOf(you)));
    const least = gap / 2 + widthOf(ninja) / 2 - 1;
    const middle = clamp((placeOf(you) + placeOf(rider)) / 2, least, width - least - 2);
    const figures = [
      { bitmap: horse, x: middle + (ahead * gap) / 2 },
      { bitmap: ninja, x: middle - (ahead * gap) / 2 },
    ];
    const props = spaces.flatMap((space) => {
      const tile = tileAt(run, space);
      const name =
        tile && ('offers' in tile ? 'crossroads' : TILE_ART.find((art) => art === tile.name.toLowerCase()));
      const isHidden = [...figures, keep].some(
        (actor) => Math.abs(actor.x - placeOf(space)) < widthOf(actor.bitmap) / 2 + 1,
      );
      return name && space > you && !isHidden
        ? { bitmap: sprite(`tile-${name}`, each + 1, headroom(height)), x: placeOf(space) }
        : [];
    });
    return staged(landscape(width, height, 'night', height < 20 ? -1 : 0.62), [keep, ...props, ...figures]);
  };
}
