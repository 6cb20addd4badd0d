import { Box } from 'ink';
import { useMemo, type ReactNode } from 'react';
import { MAP_SIDE } from '#engine/games/battle/grid.js';
import type { Battle } from '#engine/games/battle/model.js';
import { Clickable } from '#ui/components/Clickable.js';
import { useTheme } from '#ui/theme/theme.js';
import type { Area } from '#ui/windowSizes.js';
import { giversTo, heldRows, openRows } from './cellWords.js';
import type { Focus } from './focus.js';
import type { OthersOnBoard } from './othersOnBoard.js';
import { SectionCell } from './SectionCell.js';

interface GridProps {
  battle: Battle;
  cell: Area;
  focus: Partial<Focus>;
  /** The sections that an effect on show comes from. Otherwise they are those that bear on the move in focus. */
  sources?: number[];
  /** By section, the place of its move among those pencilled in, from 1. */
  pencilled?: Partial<Record<number, number>>;
  labels?: OthersOnBoard['labels'];
  onPick?(section: number): void;
}

export function Grid({
  battle,
  cell,
  focus,
  sources,
  pencilled = {},
  labels = {},
  onPick,
}: GridProps): ReactNode {
  const { glyphs } = useTheme();
  const { ninja, showsOdds } = focus;
  const width = cell.width - 2;
  const height = cell.height - 2;
  // These are the slow part, and do not change as the cursor moves.
  const open = useMemo(
    () =>
      battle.sections.map(
        ({ playerOwns }, index) =>
          !playerOwns && openRows(battle, index, { ninja, showsOdds }, { width, height }, glyphs),
      ),
    [battle, ninja, showsOdds, width, height, glyphs],
  );

  const givers = sources ?? giversTo(battle, focus);
  const helpedBy = (index: number): number | undefined =>
    givers.includes(index) ? focus.section : undefined;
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
            rows={open[index] || heldRows(helpedBy(index), { width, height }, glyphs, pencilled[index])}
            isCursor={index === focus.section}
            isSource={givers.includes(index)}
            isPencilled={index in pencilled}
            labels={labels[index] ?? []}
          />
        ))}
      </Box>
    </Clickable>
  );
}
