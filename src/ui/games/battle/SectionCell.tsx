import { isDeepStrictEqual } from 'node:util';
import { memo, type ReactNode } from 'react';
import { EFFECTS } from '#engine/games/battle/effects/list.js';
import { sectionName } from '#engine/games/battle/grid.js';
import type { Section } from '#engine/games/battle/model.js';
import { recolored, type Bitmap } from '#ui/art/bitmap.js';
import { sprite } from '#ui/art/sprites.js';
import { Panel } from '#ui/rows/Panel.js';
import { Picture } from '#ui/rows/Picture.js';
import { centered, dim, joined, strong, type Row } from '#ui/rows/row.js';
import { Rows } from '#ui/rows/Rows.js';
import type { Tone } from '#ui/theme/palettes.js';
import type { Area } from '#ui/windowSizes.js';
import { garrisonScene } from './duelScene.js';
import { rankOf } from './opponents.js';
import { labelsText } from './othersOnBoard.js';

interface SectionCellProps extends Area {
  index: number;
  section: Section;
  rows: Row[];
  isCursor: boolean;
  /** Whether something here bears on the fight in focus. */
  isSource: boolean;
  isPencilled: boolean;
  /** The others' cursors and pencil marks, at a hosted table. */
  labels: string[];
}

const LEAST_FOR_ROLE_IN_TITLE = 11;

/** What is settled goes quiet, so a claimed section's banner is in shadow. */
const IN_SHADOW = { J: 'j', G: 'n', w: 'n', b: 'i' };

function pictureOf(section: Section, width: number, pixels: number): Bitmap {
  if (section.playerOwns) return recolored(sprite('banner', width, pixels), IN_SHADOW);
  return section.numOpponents > 0
    ? garrisonScene(width, pixels, section.numOpponents, rankOf(section))
    : sprite('lantern', width, pixels);
}

function borderTone({ section, isCursor, isSource, isPencilled }: SectionCellProps): Tone | undefined {
  if (isCursor || isPencilled) return 'accent';
  if (!isSource) return undefined;
  return section.playerOwns ? 'ours' : 'theirs';
}

function Cell(props: SectionCellProps): ReactNode {
  const { width, height, index, section, rows, isCursor, isSource, labels } = props;
  const inner = { width: width - 2, height: height - 2 };
  const role = section.playerOwns ? undefined : section.captain?.role;
  const label = role && strong(isSource ? 'theirs' : 'text', EFFECTS[role].label);
  const name = isCursor ? strong('accent', sectionName(index)) : dim(sectionName(index));
  const isNarrow = inner.width < LEAST_FOR_ROLE_IN_TITLE;
  const tag = labels.length > 0 && { ...strong('ours', labelsText(labels, inner.width)), inverse: true };
  const pictureHeight = inner.height - rows.length;

  return (
    <Panel
      width={width}
      height={height}
      title={joined([name, !isNarrow && label], ' ')}
      footer={tag || (isNarrow && label)}
      tone={borderTone(props)}
      isSelected={isCursor}
      isCentered
    >
      {pictureHeight > 1 && <Picture bitmap={pictureOf(section, inner.width, pictureHeight * 2)} />}
      <Rows width={inner.width} rows={rows.map(centered)} />
    </Panel>
  );
}

/** Its props are plain data, and a cell in which they have not changed is not drawn again. */
export const SectionCell = memo(Cell, isDeepStrictEqual);
