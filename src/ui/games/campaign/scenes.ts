import type { Run } from '#engine/games/campaign/model.js';
import { gateOf, legStart, lordOf } from '#engine/games/campaign/road.js';
import type { Castle } from '#engine/games/campaign/setup.js';
import { range } from '#engine/util/lists.js';
import { memoize } from '#engine/util/memoize.js';
import type { Result } from '#engine/util/schemas.js';
import { composed, drawBitmap, recolored, widthOf, type Placed } from '#ui/art/bitmap.js';
import { ninjaFigure } from '#ui/art/figures.js';
import { headroom, landscape, staged } from '#ui/art/landscape.js';
import {
  castle,
  figureSize,
  gateScene,
  leftOf,
  lineUp,
  pines,
  teamFigureSize,
  type Scene,
} from '#ui/art/scenes.js';
import { sprite, spriteSizeFor, type SpriteName } from '#ui/art/sprites.js';
import { opponentFigure } from '../battle/opponents.js';

/** Each school and each lord has a crest, named for its rule. */
function crestOf(held: Castle): SpriteName | undefined {
  const rule = held.rule ?? lordOf(held);
  return rule && `crest-${rule}`;
}

/** The team before a castle, under its holder's crest. A lord comes out to meet them. */
export function siegeScene(held: Castle, teamSize: number): Scene {
  const crest = crestOf(held);
  if (!crest) return gateScene;
  return (width, height) => {
    const size = figureSize(width, height);
    const keep = castle(width, height, 'theirs', 0.26);
    const emblem = sprite(crest, width * 0.24, headroom(height));
    const banner = {
      bitmap: emblem,
      x: leftOf(keep) - widthOf(emblem) / 2 - 1,
      lift: Math.floor((headroom(height) - emblem.length) / 2),
    };
    const figure = opponentFigure(
      lordOf(held) ?? held.captains.find(({ role }) => role)?.role ?? 'captain',
      'stand',
      size,
    );
    const leader = { bitmap: figure, x: leftOf(banner) - widthOf(figure) / 2 - 1 };
    return staged(landscape(width, height, 'night', 0.97), [
      ...pines(width, height, [0.03]),
      keep,
      banner,
      leader,
      ...lineUp('stand', size, leftOf(leader) - 1, teamSize),
    ]);
  };
}

/** Each lord's fall has a picture of its own, and so have a last castle with no lord and a run that is lost. */
export function endingScene(last: Castle, result: Result, teamSize: number): Scene {
  const isWon = result === 'won';
  return (width, height) => {
    const bitmap = sprite(
      `ending-${isWon ? (lordOf(last) ?? 'road') : 'lost'}`,
      width * 0.34,
      headroom(height),
    );
    const subject = { bitmap, x: width * (isWon ? 0.83 : 0.4) };
    if (isWon)
      return staged(landscape(width, height, 'dawn', 0.6), [
        subject,
        ...lineUp('cheer', teamFigureSize(width * 0.66, height, teamSize), width * 0.66, teamSize),
      ]);
    return staged(landscape(width, height, 'night', 0.15), [
      ...pines(width, height, [0.05, 0.6]),
      castle(width, height, 'theirs', 0.3),
      subject,
    ]);
  };
}

/** A crest has no smaller drawing, so in a lower picture it loses its feet. */
const LEAST_CREST = 11;

/** For a fork: a castle beside its holder's crest. The two of a fork stand under different skies. */
export const holdScene = memoize(
  8,
  (held: Castle, side: number) => `${held.school} ${side}`,
  (held, side): Scene =>
    (width, height) => {
      const crest = crestOf(held);
      const keep = castle(width, height, 'theirs', 0.55);
      const emblem = crest
        ? [
            {
              bitmap: sprite(crest, width * 0.4, Math.max(LEAST_CREST, headroom(height))).slice(
                0,
                headroom(height),
              ),
              x: width * 0.22,
            },
          ]
        : [];
      return staged(landscape(width, height, side === 0 ? 'night' : 'dawn', -1), [
        { ...keep, x: keep.x - width * 0.08 },
        ...emblem,
      ]);
    },
);

/** One of a clan, under its emblem. */
export const clanScene = memoize(
  8,
  (name: string, place: number) => `${name} ${place}`,
  (name, place): Scene =>
    (width, height) => {
      const ninja = ninjaFigure(
        place + 1,
        'stand',
        spriteSizeFor('ninja-stand', width * 0.7, headroom(height)),
      );
      const emblem = sprite(`clan-${name.toLowerCase()}`, width * 0.5, headroom(height));
      const lift = Math.max(0, headroom(height) - emblem.length - Math.ceil(height / 12));
      return staged(landscape(width, height, place % 2 === 0 ? 'night' : 'dawn', -1), [
        { bitmap: emblem, x: width - widthOf(emblem) / 2 - 1, lift },
        { bitmap: ninja, x: width * 0.32 },
      ]);
    },
);

/** The team round a lantern, under the lord's walls. */
export function campScene(teamSize: number): Scene {
  return (width, height) =>
    staged(landscape(width, height, 'night', 0.6), [
      castle(width, height, 'theirs', 0.25),
      ...lineUp('stand', figureSize(width, height), width * 0.66, teamSize),
      { bitmap: sprite('lantern', width / 8, headroom(height) * 0.6), x: width * 0.71 },
    ]);
}

/** The whole road from above: each fork, its castles, the way that was taken, and where the team stands. */
export function chartScene(run: Run): Scene {
  return (width, height) => {
    const keep = sprite('keep', Math.max(5, width / 16), Math.max(5, height / 2 - 1));
    const span = (width - 6) / run.forks.length;
    const middle = Math.floor(height / 2);
    const road: Placed[] = [];
    const keeps: Placed[] = [];
    let token: Placed[] = [];
    for (const [leg, fork] of run.forks.entries()) {
      for (const [side, option] of fork.entries()) {
        const isTaken = run.castles[leg]?.map.name === option.map.name;
        const swing =
          fork.length > 1 ? (side * 2 - 1) * height * 0.26 : Math.sin(leg * 2 + 1) * height * 0.15;
        // A leg swings out to its castle, and back to the next fork.
        const at = (share: number): { x: number; y: number } => ({
          x: 3 + (leg + share) * span,
          y: middle + swing * Math.min(1, share * 3.5, (1 - share) * 5),
        });
        const walked =
          leg < run.leg ? 1 : (CASTLE_AT * (run.space - legStart(run))) / (gateOf(run) - legStart(run));
        const isOpen = isTaken || leg >= run.castles.length;
        const unwalked = isOpen ? 'n' : 'p';
        for (const step of range(Math.ceil(span * 2 * (leg === run.forks.length - 1 ? CASTLE_AT : 1)))) {
          const share = step / (span * 2);
          road.splice(isTaken ? road.length : 0, 0, {
            bitmap: [isTaken && share <= walked ? 'G' : unwalked],
            ...at(share),
          });
        }
        const { x, y } = at(CASTLE_AT);
        const theirRoof = lordOf(option) ? 'V' : 'R';
        const colors: Record<string, string> = isOpen
          ? { j: leg < run.leg ? 'J' : theirRoof }
          : { j: 'p', P: 'i' };
        keeps.push({ bitmap: recolored(keep, colors), x: x - widthOf(keep) / 2, y: y - keep.length / 2 });
        if (leg === run.leg && isOpen) token = [{ bitmap: TOKEN, x: at(walked).x - 1, y: at(walked).y - 1 }];
      }
    }
    return composed(
      drawBitmap(width, height, () => 'h'),
      [...road, ...keeps, ...token],
    );
  };
}

const CASTLE_AT = 0.68;
const TOKEN = ['.w.', 'wJw', '.w.'];

const FADING = { w: 'G', G: 'g', g: 'r' };
const OUT = { w: 'i', G: 'i', g: 'n' };

/** The run's lanterns in a row. While one is going out, `lit` is not a whole number. */
export function lanternsScene(lit: number, all: number): Scene {
  return (width, height) => {
    const lantern = sprite('lantern', width / (all + 1), headroom(height));
    const flameOf = (index: number): Record<string, string> => {
      if (index >= lit) return OUT;
      return index + 1 > lit ? FADING : {};
    };
    return staged(
      landscape(width, height, 'night', 0.95),
      range(all).map((index) => ({
        bitmap: recolored(lantern, flameOf(index)),
        x: (width * (index + 1)) / (all + 1),
      })),
    );
  };
}
