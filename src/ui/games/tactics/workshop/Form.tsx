import { Box } from 'ink';
import type { ReactNode } from 'react';
import { Clickable } from '#ui/components/Clickable.js';
import { useBody } from '#ui/components/Frame.js';
import { TableRow } from '#ui/components/List.js';
import { Panel, REST } from '#ui/components/Panel.js';
import { Column, selectedIf, Text } from '#ui/components/Text.js';
import { useTheme } from '#ui/theme/theme.js';
import { isLow, isNarrow } from '#ui/windowSizes.js';
import type { Field } from './fields.js';

const LABEL_WIDTH = 12;
/** The most fields that there are, and the borders. */
const HEIGHT = 11;

interface FormProps {
  title: string;
  fields: Field[];
  /** How many are the subject's own. The rest are the whole castle's. */
  ownCount: number;
  /** The field in hand, while the keys are with the form. */
  index?: number;
  /** `step` is 0 unless an arrow was clicked. */
  onPick(index: number, step: number): void;
}

export function Form({ title, fields, ownCount, index, onPick }: FormProps): ReactNode {
  const { glyphs } = useTheme();
  const body = useBody();
  const hasGap = !isLow(body);
  return (
    <Panel
      height={HEIGHT + Number(hasGap)}
      paddingX={0}
      title={
        <Text tone={index === undefined ? 'text' : 'accent'} bold>
          {title}
        </Text>
      }
      isSelected={index !== undefined}
    >
      {fields.map((field, at) => {
        const isSelected = at === index;
        const arrow = (step: number): ReactNode => (
          <Clickable
            width={isNarrow(body) ? 1 : 2}
            alignItems={step < 0 ? 'flex-start' : 'flex-end'}
            onClick={() => onPick(at, step)}
          >
            <Text tone={isSelected ? 'accent' : 'dim'}>{step < 0 ? glyphs.left : glyphs.right}</Text>
          </Clickable>
        );
        const isWords = 'words' in field;
        return (
          <Box key={field.label} marginTop={hasGap && at === ownCount ? 1 : 0} flexDirection="column">
            <TableRow isSelected={isSelected}>
              <Clickable flexDirection="row" onClick={() => onPick(at, 0)}>
                <Column width={LABEL_WIDTH} {...selectedIf(isSelected, 'dim')}>
                  {field.label}
                </Column>
              </Clickable>
              {!isWords && arrow(-1)}
              <Clickable
                flexDirection="row"
                {...(isWords || isNarrow(body) ? REST : { width: 12 })}
                onClick={() => onPick(at, 0)}
              >
                <Column align={isWords ? 'left' : 'center'} {...selectedIf(isSelected)}>
                  {field.value || '...'}
                </Column>
              </Clickable>
              {!isWords && arrow(1)}
            </TableRow>
          </Box>
        );
      })}
    </Panel>
  );
}
