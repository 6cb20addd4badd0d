import { Box } from 'ink';
import type { ReactNode } from 'react';
import { MAP_SIDE, type Battle } from '../../../engine/games/battle/model.js';
import { oddsOfSending } from '../../../engine/games/battle/sensei/fight.js';
import { Clickable } from '../../components/Clickable.js';
import type { Area } from '../../components/Panel.js';
import { SectionCell } from './SectionCell.js';

interface GridProps {
  battle: Battle;
  cell: Area;
  cursor: number;
  /** The ninja whose claim chances the cells show. */
  oddsFor?: number;
  onPick?(section: number): void;
}

export function Grid({ battle, cell, cursor, oddsFor, onPick }: GridProps): ReactNode {
  return (
    <Clickable
      onClick={({ column, row }) =>
        onPick?.(Math.floor(row / cell.height) * MAP_SIDE + Math.floor(column / cell.width))
      }
    >
      <Box width={cell.width * MAP_SIDE} flexWrap="wrap">
        {battle.sections.map((section, index) => (
          <SectionCell
            key={index}
            {...cell}
            index={index}
            section={section}
            isCursor={index === cursor}
            chance={
              oddsFor === undefined
                ? undefined
                : oddsOfSending(battle, { ninja: oddsFor, section: index }).claims
            }
          />
        ))}
      </Box>
    </Clickable>
  );
}
