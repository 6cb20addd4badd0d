import { memo, type ReactNode } from 'react';
import { formatFighter } from '../../../engine/games/battle/fighters.js';
import type { Section } from '../../../engine/games/battle/model.js';
import { sectionName } from '../../../engine/games/battle/queries.js';
import { counted, percent } from '../../../narration/words.js';
import type { Bitmap } from '../../art/bitmap.js';
import { garrisonScene } from '../../art/duelScene.js';
import { sprite } from '../../art/sprites.js';
import { Panel, type Area } from '../../components/Panel.js';
import { Picture } from '../../components/Picture.js';
import { Rows } from '../../components/Rows.js';
import { centered, dim, joined, strong, tint, toneOfChance, type Row } from '../../text/row.js';
import type { Glyphs } from '../../theme/glyphs.js';
import { useTheme } from '../../theme/theme.js';

/** A mark for each guard, or one mark and their number if that would not fit, and then the captain. */
function garrisonRow({ numOpponents, captain }: Section, width: number, glyphs: Glyphs): Row {
  const leader = captain && `${glyphs.captain}${formatFighter(captain)}`;
  const guards = captain ? numOpponents - 1 : numOpponents;
  const room = width - (leader ? leader.length + 1 : 0);
  const spellings = [
    Array<string>(guards)
      .fill(glyphs.guard)
      .join(leader ? '' : ' '),
    glyphs.guard.repeat(guards),
  ];
  const marks = spellings.find((text) => text.length <= room) ?? `${glyphs.guard}${guards}`;
  return joined([guards > 0 && tint('theirs', marks), leader && strong('theirs', leader)], ' ');
}

interface SectionCellProps extends Area {
  index: number;
  section: Section;
  isCursor: boolean;
  chance?: number;
}

function rowsOf({ section, chance }: SectionCellProps, inner: Area, glyphs: Glyphs): Row[] {
  const { playerOwns, numOpponents } = section;
  if (playerOwns) return [strong('ours', `${glyphs.claimed} CLAIMED`)];
  const odds = chance !== undefined && strong(toneOfChance(chance), percent(chance));

  const count = inner.width >= 18 ? counted(numOpponents, 'foe') : String(numOpponents);
  const garrison = numOpponents > 0 ? garrisonRow(section, Math.min(inner.width, 12), glyphs) : dim('empty');
  const figures = joined([count, odds], dim(` ${glyphs.dot} `));
  if (inner.height === 1) return [figures];
  // In a wide cell one row is enough, which leaves room for the largest pictures.
  return inner.width >= 30 ? [[garrison, '  ', figures]] : [garrison, figures];
}

function pictureOf({ playerOwns, numOpponents, captain }: Section, width: number, pixels: number): Bitmap {
  if (playerOwns) return sprite('banner', width, pixels);
  return numOpponents > 0
    ? garrisonScene(width, pixels, numOpponents, captain !== undefined)
    : sprite('lantern', width, pixels);
}

export const SectionCell = memo(function SectionCell(props: SectionCellProps): ReactNode {
  const { width, height, index, section, isCursor } = props;
  const { glyphs } = useTheme();
  const inner = { width: width - 2, height: height - 2 };
  const rows = rowsOf(props, inner, glyphs);
  // With a single row inside, the captain moves to the border.
  const captain = inner.height === 1 && !section.playerOwns && section.captain;
  return (
    <Panel
      width={width}
      height={height}
      title={isCursor ? strong('accent', sectionName(index)) : dim(sectionName(index))}
      footer={captain && tint('theirs', `${glyphs.captain}${formatFighter(captain)}`)}
      tone={section.playerOwns && !isCursor ? 'ours' : undefined}
      isSelected={isCursor}
      isCentered
    >
      <Picture bitmap={pictureOf(section, inner.width, (inner.height - rows.length) * 2)} />
      <Rows width={inner.width} rows={rows.map(centered)} />
    </Panel>
  );
});
