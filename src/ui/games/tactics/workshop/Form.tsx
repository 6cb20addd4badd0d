import type { ReactNode } from 'react';
import type { Place } from '#terminal/painter.js';
import { Clickable } from '#ui/components/Clickable.js';
import { Panel } from '#ui/rows/Panel.js';
import { column, DIM, SELECTED, strong, tint, type Row } from '#ui/rows/row.js';
import { Rows } from '#ui/rows/Rows.js';
import { useTheme } from '#ui/theme/theme.js';
import type { Area } from '#ui/windowSizes.js';
import type { Field } from './fields.js';

const LABEL_WIDTH = 12;

interface FormProps extends Area {
  title: string;
  fields: Field[];
  /** How many are the subject's own. The rest are the whole castle's. */
  ownCount: number;
  /** The field in hand, while the keys are with the form. */
  index?: number;
  /** `step` is 0 unless an arrow was clicked. */
  onPick(index: number, step: number): void;
}

export function Form({ width, height, title, fields, ownCount, index, onPick }: FormProps): ReactNode {
  const { glyphs } = useTheme();
  const valueWidth = Math.min(12, width - LABEL_WIDTH - 5);
  const gapAt = height - 2 > fields.length ? ownCount : fields.length;
  const rows = fields.map((field, at): Row => {
    const look = at === index ? SELECTED : {};
    const arrow = (glyph: string): Row => tint(at === index ? 'accent' : 'dim', glyph);
    return [
      strong('accent', at === index ? glyphs.pointer : ' '),
      column(field.label, LABEL_WIDTH, at === index ? SELECTED : DIM),
      'words' in field
        ? { ...look, text: field.value || '...' }
        : [
            arrow(glyphs.left),
            column(field.value.padStart((valueWidth + field.value.length) / 2), valueWidth, look),
            arrow(glyphs.right),
          ],
    ];
  });
  const click = ({ column: across, row }: Place): void => {
    const fromMiddle = across - LABEL_WIDTH - 1.5 - valueWidth / 2;
    if (row !== gapAt)
      onPick(
        row > gapAt ? row - 1 : row,
        across > LABEL_WIDTH && Math.abs(fromMiddle) > valueWidth / 4 ? Math.sign(fromMiddle) : 0,
      );
  };
  return (
    <Panel
      width={width}
      height={height}
      title={strong(index === undefined ? 'text' : 'accent', title)}
      isSelected={index !== undefined}
    >
      <Clickable onClick={click}>
        <Rows
          width={width - 2}
          rows={
            gapAt < fields.length
              ? rows.toSpliced(gapAt, 0, [' ', tint('frame', glyphs.border.top.repeat(width - 4))])
              : rows
          }
        />
      </Clickable>
    </Panel>
  );
}
