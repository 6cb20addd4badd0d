import type { ReactNode } from 'react';
import type { Castle, Run } from '../../../engine/games/campaign/model.js';
import { garrisonsOf, tilesAhead } from '../../../engine/games/campaign/road.js';
import { chunk } from '../../../engine/util/lists.js';
import { counted } from '../../../narration/words.js';
import { Panel, type Area } from '../../components/Panel.js';
import { Rows } from '../../components/Rows.js';
import type { Action } from '../../input/actions.js';
import { DIM, dim, rightColumn, strong, type Row } from '../../text/row.js';
import type { Glyphs } from '../../theme/glyphs.js';
import { useTheme } from '../../theme/theme.js';
import { garrisonColumns } from './CastlePane.js';
import { tileLabel } from './RoadStrip.js';

export const ROAD_MAP: Action = { name: 'map', does: 'see the whole road', keys: ['m'] };

const TILE_WIDTH = 9;
const GARRISON_WIDTH = 11;

function legRows(run: Run, castle: Castle, width: number, glyphs: Glyphs): Row[] {
  const tiles = tilesAhead(run, run.castles.indexOf(castle)).map((tile): Row => [
    rightColumn(`${tile.space} `, 3, DIM),
    { ...tileLabel(tile, 4), width: TILE_WIDTH - 3 },
  ]);
  const garrisons = garrisonsOf(castle).map((garrison): Row => [garrisonColumns(garrison, glyphs), ' ']);
  const heading = [
    strong('accent', castle.map.name),
    dim(` on ${castle.space}, ${counted(castle.days, 'day')}, held by ${castle.school}`),
  ];
  return [
    heading,
    ...chunk(tiles, Math.floor(width / TILE_WIDTH)),
    ...chunk(garrisons, Math.floor(width / GARRISON_WIDTH)),
  ];
}

/** Every tile and captain still to come, since the road hides nothing. */
export function RoadMap({ width, height, run }: Area & { run: Run }): ReactNode {
  const { glyphs } = useTheme();
  const legs = run.castles.slice(run.leg).map((castle) => legRows(run, castle, width - 4, glyphs));
  const spaced = legs.flatMap((rows) => ['', ...rows]);
  const key = `P performance  A ability  ${glyphs.captain} captain  ${glyphs.guard} guard`;
  return (
    <Panel
      width={width}
      height={height}
      title={strong('accent', 'The road ahead')}
      footer={dim(key)}
      tone="accent"
      padding={1}
    >
      <Rows width={width - 4} rows={spaced.length + 2 <= height ? spaced : legs.flat()} />
    </Panel>
  );
}
