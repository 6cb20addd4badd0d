import { Box } from 'ink';
import { memo, type ReactNode } from 'react';
import type { Battle } from '#engine/games/battle/model.js';
import { ninjaById } from '#engine/games/battle/queries.js';
import type { BattleTypes } from '#engine/games/battle/types.js';
import { memoize } from '#engine/util/memoize.js';
import { signed } from '#narration/words.js';
import type { Motion } from '#ui/hooks/gameState/playhead.js';
import { Die, dieWidth } from '#ui/rows/Die.js';
import { Panel } from '#ui/rows/Panel.js';
import { Picture } from '#ui/rows/Picture.js';
import { strong } from '#ui/rows/row.js';
import { Rows } from '#ui/rows/Rows.js';
import { useTheme } from '#ui/theme/theme.js';
import type { Area } from '#ui/windowSizes.js';
import { castOf, previewCast } from './cast.js';
import { duelScene, type DuelCast } from './duelScene.js';
import { fightCaption, isRolling } from './fightCaption.js';
import type { Focus } from './focus.js';
import { previewCaption } from './previewCaption.js';

interface DuelPaneProps extends Area {
  battle: Battle;
  motion?: Motion<BattleTypes>;
  focus: Focus;
  /** The rows kept for words. */
  captionHeight: number;
}

/** The smallest figures need this many rows. */
const LEAST_STAGE = 4;

/** A fight needs fewer words than the choice of one. */
const FIGHT_CAPTION = 4;

/** A cursor goes back and forth among the same few match-ups. */
const stageFor = memoize(24, (...scene: Parameters<typeof duelScene>) => JSON.stringify(scene), duelScene);

/** Most cursor moves leave the cast as it was, and then the picture need not be drawn again. */
const Stage = memo(
  function Stage({ width, height, cast }: Area & { cast: DuelCast }): ReactNode {
    return <Picture bitmap={stageFor(width, height * 2, cast)} />;
  },
  (before, after) => JSON.stringify(before) === JSON.stringify(after),
);

/** The figure that floats over whoever an event has just touched. */
function tagOf({
  event,
  before,
  hasLanded,
}: Motion<BattleTypes>): { text: string; isOnNinja: boolean; isGood: boolean } | undefined {
  if (!hasLanded || !before.visit) return undefined;
  if (event.type === 'blow') {
    const isOnNinja = event.striker === 'opponent';
    return {
      text: event.damage === 0 ? 'miss' : `-${event.damage}`,
      isOnNinja,
      isGood: !isOnNinja || event.damage === 0,
    };
  }
  if (event.type !== 'effect' || !event.ninja) return undefined;
  const was = ninjaById(before.team, before.visit.ninja);
  const change = event.ninja.performance - was.performance || event.ninja.ability - was.ability;
  return { text: signed(change), isOnNinja: true, isGood: change > 0 };
}

/** Plays each blow and each effect. Between fights, it spells out the match-up under the cursor. */
export function DuelPane({ width, height, battle, motion, focus, captionHeight }: DuelPaneProps): ReactNode {
  const { glyphs } = useTheme();
  const inner = width - 2;
  const room = { width: inner - 2, height: height - 2 };
  const cosyHeight = Math.min(captionHeight, Math.max(room.height - LEAST_STAGE, 2));
  const { title, rows } = motion
    ? fightCaption(battle, motion, room, glyphs)
    : previewCaption(battle, focus, room, cosyHeight, glyphs);
  // The words come first. The picture gives way to them, and goes if it is left too little.
  const kept = motion ? Math.min(cosyHeight, FIGHT_CAPTION) : cosyHeight;
  const spare = room.height - Math.max(kept, rows.length);
  const stageHeight = spare >= LEAST_STAGE ? spare : 0;
  const dieHeight = Math.min(stageHeight, Math.max(6, Math.floor(stageHeight * 0.6)));
  const tag = motion && stageHeight > 0 && tagOf(motion);

  return (
    <Panel width={width} height={height} title={title}>
      {stageHeight > 0 && (
        <Box height={stageHeight} flexShrink={0}>
          <Stage
            width={inner}
            height={stageHeight}
            cast={motion ? castOf(battle, motion) : previewCast(battle, focus)}
          />
        </Box>
      )}
      <Rows width={inner} rows={rows.map((row) => [' ', row, ' '])} />
      {motion && stageHeight > 0 && isRolling(motion) && (
        <Box
          position="absolute"
          marginLeft={Math.floor(inner * 0.78 - dieWidth(dieHeight) / 2)}
          marginTop={stageHeight - dieHeight}
        >
          <Die face={1} height={dieHeight} tumble={motion.frame} />
        </Box>
      )}
      {tag && (
        <Box
          position="absolute"
          marginLeft={tag.isOnNinja ? 0 : inner - 6}
          marginTop={motion.frame === 0 ? 1 : 0}
        >
          <Rows
            width={6}
            rows={[{ ...strong(tag.isGood ? 'accent' : 'theirs', ` ${tag.text} `), inverse: true }]}
          />
        </Box>
      )}
    </Panel>
  );
}
