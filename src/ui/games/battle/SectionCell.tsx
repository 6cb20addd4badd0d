import { memo, type ReactNode } from 'react';
import { EFFECTS } from '../../../engine/games/battle/effects/list.js';
import { formatFighter } from '../../../engine/games/battle/fighters.js';
import { sectionName } from '../../../engine/games/battle/grid.js';
import type { Section } from '../../../engine/games/battle/model.js';
import { counted } from '../../../narration/words.js';
import type { Bitmap } from '../../art/bitmap.js';
import { sprite } from '../../art/sprites.js';
import { Panel, type Area } from '../../components/Panel.js';
import { Picture } from '../../components/Picture.js';
import { Rows } from '../../components/Rows.js';
import { rowWidth } from '../../text/layOut.js';
import { centered, dim, joined, strong, tint, type Row } from '../../text/row.js';
import type { Glyphs } from '../../theme/glyphs.js';
import type { Tone } from '../../theme/palettes.js';
import { useTheme } from '../../theme/theme.js';
import { garrisonScene } from './duelScene.js';
import { rankOf } from './opponents.js';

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
  isSource: boolean;
  pencilled?: number;
  /** The others' cursors and pencil marks, at a hosted table. */
  marks: string;
  odds?: string;
  oddsTone?: Tone;
  link?: string;
  linkTone?: Tone;
}

function rowsOf(props: SectionCellProps, inner: Area, glyphs: Glyphs): Row[] {
  const { section, pencilled, odds, oddsTone = 'dim', link, linkTone = 'dim' } = props;
  const { playerOwns, numOpponents } = section;
  const mark = link && strong(linkTone, link);
  if (playerOwns) {
    const held = pencilled
      ? strong('accent', `pencil ${pencilled}`)
      : strong('ours', `${glyphs.claimed} CLAIMED`);
    return inner.width >= 16 ? [joined([held, mark], ' ')] : [held, mark].slice(0, inner.height);
  }

  const count = inner.width >= 18 ? counted(numOpponents, 'foe') : String(numOpponents);
  const garrison = numOpponents > 0 ? garrisonRow(section, Math.min(inner.width, 12), glyphs) : dim('empty');
  const chance = odds && strong(oddsTone, odds);
  const dotted = joined([mark || count, chance], dim(` ${glyphs.dot} `));
  const figures = rowWidth(dotted) <= inner.width ? dotted : joined([mark || count, chance], ' ');
  if (inner.height === 1) return [section.captain ? garrison : figures];
  // In a wide cell one row is enough, which leaves room for the largest pictures.
  return inner.width >= 30 ? [[garrison, '  ', figures]] : [garrison, figures];
}

function pictureOf(section: Section, width: number, pixels: number): Bitmap {
  if (section.playerOwns) return sprite('banner', width, pixels);
  return section.numOpponents > 0
    ? garrisonScene(width, pixels, section.numOpponents, rankOf(section))
    : sprite('lantern', width, pixels);
}

export const SectionCell = memo(function SectionCell(props: SectionCellProps): ReactNode {
  const { width, height, index, section, isCursor, isSource, pencilled, link, marks } = props;
  const { glyphs } = useTheme();
  const inner = { width: width - 2, height: height - 2 };
  const rows = rowsOf(props, inner, glyphs);
  const role = section.playerOwns ? undefined : section.captain?.role;
  const label = role && strong('text', EFFECTS[role].label);
  const isNarrow = inner.width < 11;
  const restingTone = section.playerOwns
    ? pencilled
      ? 'accent'
      : 'ours'
    : link || isSource
      ? 'theirs'
      : undefined;
  return (
    <Panel
      width={width}
      height={height}
      title={[
        isCursor ? strong('accent', sectionName(index)) : dim(sectionName(index)),
        !isNarrow && label && [' ', label],
      ]}
      footer={marks ? { ...strong('ours', marks), inverse: true } : isNarrow && label}
      tone={isCursor ? undefined : restingTone}
      isSelected={isCursor || isSource}
      isCentered
    >
      <Picture bitmap={pictureOf(section, inner.width, (inner.height - rows.length) * 2)} />
      <Rows width={inner.width} rows={rows.map(centered)} />
    </Panel>
  );
});
