import { Box } from 'ink';
import type { ReactNode } from 'react';
import { MAP_SIDE } from '../../../engine/games/battle/grid.js';
import type { Battle } from '../../../engine/games/battle/model.js';
import { Clickable } from '../../components/Clickable.js';
import type { Area } from '../../components/Panel.js';
import { useTheme } from '../../theme/theme.js';
import { marksText, type Companions } from './company.js';
import { chanceSpan, linksOf, type Focus } from './focus.js';
import { SectionCell } from './SectionCell.js';

interface GridProps {
  battle: Battle;
  cell: Area;
  focus: Partial<Focus>;
  /** The sections that an effect on show comes from. */
  sources?: number[];
  /** By section, the place of its move among those pencilled in, from 1. */
  pencilled?: Partial<Record<number, number>>;
  marks?: Companions['marks'];
  onPick?(section: number): void;
}

export function Grid({
  battle,
  cell,
  focus,
  sources = [],
  pencilled = {},
  marks = {},
  onPick,
}: GridProps): ReactNode {
  const { glyphs } = useTheme();
  const links = focus.section === undefined ? {} : linksOf(battle, focus.section, focus.ninja, glyphs);
  const { ninja, showsOdds } = focus;
  return (
    <Clickable
      onClick={({ column, row }) =>
        onPick?.(Math.floor(row / cell.height) * MAP_SIDE + Math.floor(column / cell.width))
      }
    >
      <Box width={cell.width * MAP_SIDE} flexWrap="wrap">
        {battle.sections.map((section, index) => {
          const odds =
            ninja === undefined || section.playerOwns
              ? undefined
              : chanceSpan(battle, { ninja, section: index });
          const shown = showsOdds || odds?.text === 'shut' ? odds : undefined;
          // Plain values only, so that a cell that has not changed is not drawn again.
          return (
            <SectionCell
              key={index}
              {...cell}
              index={index}
              section={section}
              isCursor={index === focus.section}
              isSource={sources.includes(index)}
              pencilled={pencilled[index]}
              marks={marksText(marks[index] ?? [], cell.width - 2)}
              odds={shown?.text}
              oddsTone={shown?.tone}
              link={links[index]?.text}
              linkTone={links[index]?.tone}
            />
          );
        })}
      </Box>
    </Clickable>
  );
}
