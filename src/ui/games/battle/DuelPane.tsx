import { Box } from 'ink';
import { memo, type ReactNode } from 'react';
import type { Battle, BattleTypes } from '../../../engine/games/battle/model.js';
import { duelScene, type DuelCast } from '../../art/duelScene.js';
import { Panel, type Area } from '../../components/Panel.js';
import { Picture } from '../../components/Picture.js';
import { Rows } from '../../components/Rows.js';
import type { Motion } from '../../hooks/playhead.js';
import { strong } from '../../text/row.js';
import { useTheme } from '../../theme/theme.js';
import { fightCaption, previewCaption, type Preview } from './captions.js';
import { castOf } from './cast.js';

interface DuelPaneProps extends Area, Preview {
  battle: Battle;
  motion?: Motion<BattleTypes>;
}

function previewCast(battle: Battle, section: number): DuelCast {
  const { playerOwns, numOpponents, captain } = battle.sections[section];
  return {
    sky: battle.sent.length === 0 ? 'dawn' : 'night',
    ninja: { pose: 'stand' },
    opponent: numOpponents > 0 ? { pose: 'stand', isCaptain: captain !== undefined } : undefined,
    showsBanner: playerOwns,
  };
}

/** Most cursor moves leave the cast as it was, and then the picture need not be drawn again. */
const Stage = memo(
  function Stage({ width, height, cast }: Area & { cast: DuelCast }): ReactNode {
    return <Picture bitmap={duelScene(width, height * 2, cast)} />;
  },
  (before, after) => JSON.stringify(before) === JSON.stringify(after),
);

/** Plays each blow. Between fights, it shows the match-up under the cursor. */
export function DuelPane({ width, height, battle, motion, ...preview }: DuelPaneProps): ReactNode {
  const { glyphs } = useTheme();
  const inner = width - 2;
  const room = { width: inner - 2, height: height >= 17 ? 3 : 2 };
  const { title, rows } = motion
    ? fightCaption(battle, motion, room, glyphs)
    : previewCaption(battle, preview, room, glyphs);
  const stageHeight = height - 2 - room.height;
  const blow = motion?.event.type === 'blow' && motion.hasLanded ? motion.event : undefined;

  return (
    <Panel width={width} height={height} title={title}>
      <Box height={stageHeight} flexShrink={0}>
        <Stage
          width={inner}
          height={stageHeight}
          cast={motion ? castOf(motion) : previewCast(battle, preview.section)}
        />
      </Box>
      <Rows width={inner} rows={rows.map((row) => [' ', row, ' '])} />
      {blow && (
        <Box
          position="absolute"
          marginLeft={Math.round(inner * (blow.striker === 'ninja' ? 0.92 : 0.06)) - 2}
          marginTop={motion?.frame === 0 ? 1 : 0}
        >
          <Rows
            width={6}
            rows={[
              {
                ...strong(blow.striker === 'ninja' ? 'accent' : 'theirs', ` -${blow.damage} `),
                inverse: true,
              },
            ]}
          />
        </Box>
      )}
    </Panel>
  );
}
