import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Run } from '../../../engine/games/campaign/model.js';
import type { Castle } from '../../../engine/games/campaign/setup.js';
import type { CampaignTypes } from '../../../engine/games/campaign/types.js';
import { parFigure } from '../../../narration/games/battle/measure.js';
import { effectGist, effectLabel } from '../../../narration/games/battle/names.js';
import { castleFacts, prizeList } from '../../../narration/games/campaign/boons.js';
import { parOfMove } from '../../../narration/games/campaign/choices.js';
import { counted } from '../../../narration/words.js';
import { sprite } from '../../art/sprites.js';
import { Clickable } from '../../components/Clickable.js';
import type { Area } from '../../components/Panel.js';
import { Picture } from '../../components/Picture.js';
import { Rows } from '../../components/Rows.js';
import { takesClicks } from '../../table/controls.js';
import type { Table } from '../../table/view.js';
import { fullestFit, fullestRows } from '../../text/layOut.js';
import { leadingName, wrapped } from '../../text/paragraph.js';
import { dim, DIM, GAP, strong, type Row } from '../../text/row.js';
import { useTheme } from '../../theme/theme.js';
import { gistRows } from '../battle/gistRows.js';
import { CastleGrid } from './CastleGrid.js';
import { factRows, factVersions } from './factRows.js';
import { GRID_HEIGHTS } from './Outlook.js';
import { crestOf } from './scenes.js';

const CREST_HEIGHT = 7;

interface CastleCardProps extends Area {
  table: Table<CampaignTypes>;
  castle: Castle;
  option: number;
  isSelected: boolean;
  words: Row[];
  crestHeight: number;
}

/** The castle's rule, and what each of its prizes does, since those are what par is weighed against. */
function wordsInFull(run: Run, castle: Castle, width: number): Row[][] {
  if (!run.rules.hasLanterns || !castle.prize || !castle.rule) return [];
  const prizes = prizeList(run, castle).flatMap((text) => leadingName(text, 'ours', width));
  const lead = 'Prize, one of:';
  return [
    [...gistRows(castle.rule, width), dim(lead), ...prizes],
    [...leadingName(`${effectGist(castle.rule)}. ${lead}`, 'theirs', width), ...prizes],
    [[strong('theirs', effectLabel(castle.rule)), dim(`. ${lead}`)], ...prizes],
  ];
}

export function wordsFor(run: Run, castle: Castle, text: Area): Row[] {
  const facts = castleFacts(run, castle);
  const words = fullestRows(
    text.height,
    ...wordsInFull(run, castle, text.width),
    ...factVersions(facts, text.width).slice(0, 2),
    facts.flatMap((fact, index) =>
      factRows([fact], { ...text, height: index === 0 ? text.height - facts.length + 1 : 1 }),
    ),
  );
  const story = wrapped(castle.story, text.width, DIM);
  return fullestRows(text.height, [...words, '', ...story], words, []);
}

export function CastleCard({
  width,
  height,
  table,
  castle,
  option,
  isSelected,
  words,
  crestHeight,
}: CastleCardProps): ReactNode {
  const { glyphs, showArt } = useTheme();
  const run = table.moment.state;
  const par = parOfMove(table.odds?.advice, { type: 'choose', option });
  const name = `${isSelected ? glyphs.pointer : ' '}${option + 1} ${castle.map.name} `;
  const heading = [{ ...strong(isSelected ? 'accent' : 'text', name), inverse: isSelected }, GAP];
  const days = dim(`${counted(castle.days, 'day')} `);
  const figure = par !== undefined && strong('text', parFigure(par));
  const isAwaited = run.rules.hasLanterns && table.odds !== undefined && !table.odds.advice;
  const labelled = figure ? [dim('par '), figure] : isAwaited && dim('thinking');
  const crest = showArt && crestHeight >= CREST_HEIGHT && crestOf(castle);
  return (
    <Clickable onClick={() => takesClicks(table) && table.play({ type: 'choose', option })}>
      <Box width={width} height={height} flexDirection="column">
        {crest && (
          <Box height={crestHeight} justifyContent="center" alignItems="center">
            <Picture bitmap={sprite(crest, width, (crestHeight - 1) * 2)} />
          </Box>
        )}
        <Rows
          width={width - 1}
          rows={[
            fullestFit(
              width - 1,
              [heading, days, ' ', labelled],
              [heading, days, labelled],
              [heading, labelled],
              [heading, figure],
            ),
          ]}
        />
        <CastleGrid
          width={width}
          height={GRID_HEIGHTS.full}
          run={run}
          castle={castle}
          showsOdds={table.odds !== undefined}
        />
        <Rows width={width} rows={words.map((row) => [' ', row])} />
      </Box>
    </Clickable>
  );
}
