import { Box } from 'ink';
import type { ReactNode } from 'react';
import { sprite } from '../../art/sprites.js';
import { Clickable } from '../../components/Clickable.js';
import { Panel, type Area } from '../../components/Panel.js';
import { Picture } from '../../components/Picture.js';
import { Rows } from '../../components/Rows.js';
import { strong, tint, type Row } from '../../text/row.js';
import { useTheme } from '../../theme/theme.js';
import type { Card } from './cards.js';

/** A crest's rows, with one of air. */
const CREST_HEIGHT = 7;

interface CardPanelProps extends Area {
  card: Card;
  rows: Row[];
  /** The rows that the longest card leaves for a crest. */
  spare: number;
  number?: number;
  isSelected: boolean;
  onPick?(): void;
}

export function CardPanel({
  width,
  height,
  card,
  rows,
  spare,
  number,
  isSelected,
  onPick,
}: CardPanelProps): ReactNode {
  const { showArt } = useTheme();

  const title = `${number ? `${number} ` : ''}${card.title}`;
  return (
    <Clickable onClick={onPick}>
      <Panel
        width={width}
        height={height}
        title={strong(isSelected ? 'accent' : 'text', title)}
        footer={card.footer && tint('ours', card.footer)}
        isSelected={isSelected}
        padding={paddingFor(width)}
      >
        {showArt && card.crest && spare >= CREST_HEIGHT && (
          <Box height={spare} justifyContent="center" alignItems="center">
            <Picture bitmap={sprite(card.crest, width - 4, (spare - 1) * 2)} />
          </Box>
        )}
        <Rows width={width - 2 - 2 * paddingFor(width)} rows={rows.slice(0, height - 2)} />
      </Panel>
    </Clickable>
  );
}

export function paddingFor(width: number): number {
  return width > 30 ? 1 : 0;
}
