import { isDeepStrictEqual } from 'node:util';
import { memo, type ReactNode } from 'react';
import { EFFECTS } from '../../../engine/games/battle/effects/list.js';
import { sectionName } from '../../../engine/games/battle/grid.js';
import type { Section } from '../../../engine/games/battle/model.js';
import type { Bitmap } from '../../art/bitmap.js';
import { sprite } from '../../art/sprites.js';
import { Panel, type Area } from '../../components/Panel.js';
import { Picture } from '../../components/Picture.js';
import { Rows } from '../../components/Rows.js';
import { rowWidth } from '../../text/layOut.js';
import { centered, dim, joined, strong, type Row } from '../../text/row.js';
import type { Tone } from '../../theme/palettes.js';
import type { CellWords } from './cellWords.js';
import { marksText } from './company.js';
import { garrisonScene } from './duelScene.js';
import { rankOf } from './opponents.js';

interface SectionCellProps extends Area {
  index: number;
  section: Section;
  words: CellWords;
  isCursor: boolean;
  /** Whether an effect on show comes from here. */
  isSource: boolean;
  isPencilled: boolean;
  /** The others' cursors and pencil marks, at a hosted table. */
  marks: string[];
}

function pictureOf(section: Section, width: number, pixels: number): Bitmap {
  if (section.playerOwns) return sprite('banner', width, pixels);
  return section.numOpponents > 0
    ? garrisonScene(width, pixels, section.numOpponents, rankOf(section))
    : sprite('lantern', width, pixels);
}

function borderTone({ section, isCursor, isSource, isPencilled }: SectionCellProps): Tone | undefined {
  if (isCursor || isPencilled) return 'accent';
  return section.playerOwns ? 'ours' : isSource ? 'theirs' : undefined;
}

function Cell(props: SectionCellProps): ReactNode {
  const { width, height, index, section, words, isCursor, isSource, marks } = props;
  const inner = { width: width - 2, height: height - 2 };
  const role = section.playerOwns ? undefined : section.captain?.role;
  const label = role && strong('text', EFFECTS[role].label);
  const name = isCursor ? strong('accent', sectionName(index)) : dim(sectionName(index));
  const isNarrow = inner.width < 11;
  const footer = (isNarrow && label) || words.footer;
  // The marks go beside the first row, or in a narrow cell take the foot.
  const [first, ...rest] = words.rows;
  const spare = inner.width - rowWidth(first) - 1;
  const tag = (room: number): Row =>
    marks.length > 0 && { ...strong('ours', marksText(marks, room)), inverse: true };
  const isTagBeside = footer && spare >= 3 && marks.length === 1;
  const rows = [joined([first, isTagBeside && tag(spare)], ' '), ...rest];
  const pictureHeight = inner.height - rows.length;

  return (
    <Panel
      width={width}
      height={height}
      title={joined([name, !isNarrow && label], ' ')}
      footer={(!isTagBeside && tag(inner.width)) || footer}
      tone={borderTone(props)}
      isSelected={isCursor || isSource}
      isCentered
    >
      {pictureHeight > 1 && <Picture bitmap={pictureOf(section, inner.width, pictureHeight * 2)} />}
      <Rows width={inner.width} rows={rows.map(centered)} />
    </Panel>
  );
}

/** Its props are plain data, and a cell in which they have not changed is not drawn again. */
export const SectionCell = memo(Cell, isDeepStrictEqual);
