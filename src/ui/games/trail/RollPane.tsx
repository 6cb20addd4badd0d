import { Box, Spacer } from 'ink';
import type { ReactNode } from 'react';
import type { Roll, Trail, TrailTypes } from '#engine/games/trail/model.js';
import { TRAIL_GIST, TRAIL_WELCOME } from '#narration/games/trail/narrator.js';
import { Clickable } from '#ui/components/Clickable.js';
import { Die } from '#ui/components/Die.js';
import { Face } from '#ui/components/Face.js';
import { Panel } from '#ui/components/Panel.js';
import { Paragraph } from '#ui/components/Paragraph.js';
import { PlayerName } from '#ui/components/Player.js';
import { Text } from '#ui/components/Text.js';
import type { Motion } from '#ui/hooks/gameState/playhead.js';
import { fullest } from '#ui/text/fitting.js';
import { FortuneWords } from './Fortune.js';

interface RollPaneProps {
  trail: Trail;
  motion?: Motion<TrailTypes>;
  width: number;
  /** The rows of the die and the face. */
  pictureRows: number;
  onRoll?(): void;
}

/** The longest of the game's own events, with its points, in the narrowest pane. */
const EVENT_ROWS = 5;

/** The latest roll: first the die tumbles, then the player walks, and then come the event and the face. */
export function RollPane({ trail, motion, width, pictureRows, onRoll }: RollPaneProps): ReactNode {
  const rolling = motion?.event.type === 'rolled' && !motion.hasLanded ? motion.event : undefined;
  const roll: Roll | undefined = rolling ? { ...rolling, hasMoved: false } : trail.roll;
  const padding = width > 24 ? 1 : 0;
  const inner = width - 2 - 2 * padding;
  const rows = inner > 40 ? EVENT_ROWS - 2 : EVENT_ROWS;
  if (!roll) {
    return (
      <Clickable onClick={onRoll}>
        <Panel
          title={
            <Text tone="accent" bold>
              {fullest(width - 6, TRAIL_WELCOME, 'WELCOME!')}
            </Text>
          }
          minHeight={pictureRows + rows + 2}
          justifyContent="center"
        >
          <Paragraph>{`Each roll brings good or bad fortune.\n\n${TRAIL_GIST}`}</Paragraph>
        </Panel>
      </Clickable>
    );
  }

  const name = <PlayerName name={trail.names[roll.player]} seat={roll.player} width={width - 16} />;
  return (
    <Clickable onClick={onRoll}>
      <Panel
        title={
          <>
            {name}
            {rolling ? ' rolls...' : ` rolled a ${roll.face}`}
          </>
        }
        minHeight={pictureRows + rows + 2}
        paddingX={padding}
        justifyContent="space-between"
      >
        {roll.fortune && !rolling && (
          <FortuneWords fortune={roll.fortune} width={inner} rows={rows + padding} />
        )}
        <Spacer />
        <Box
          columnGap={inner > 24 ? 2 : 1}
          alignItems="flex-end"
          paddingLeft={1 - padding}
          marginRight={-padding}
        >
          <Die
            face={roll.face}
            rows={pictureRows}
            tumble={rolling && motion?.frame}
            room={rolling && { width: inner - 1 + padding, height: pictureRows + rows }}
          />
          {roll.fortune && !rolling && <Face isGood={roll.fortune.points >= 0} rows={pictureRows} />}
        </Box>
      </Panel>
    </Clickable>
  );
}
