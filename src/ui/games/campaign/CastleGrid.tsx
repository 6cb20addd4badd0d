import type { ReactNode } from 'react';
import { MAP_SIDE } from '../../../engine/games/battle/grid.js';
import type { Run } from '../../../engine/games/campaign/model.js';
import { battleAhead } from '../../../engine/games/campaign/rules/castles.js';
import type { Castle } from '../../../engine/games/campaign/setup.js';
import { startTactics } from '../../../engine/games/tactics/stronghold.js';
import type { Area } from '../../components/Panel.js';
import { Grid } from '../battle/Grid.js';

interface CastleGridProps extends Area {
  run: Run;
  castle?: Castle;
  /** The ninja to pick out among those who could take each section. */
  ninja?: number;
  showsOdds: boolean;
}

/** A castle as the board that it will become. */
export function CastleGrid({ width, height, run, castle, ninja, showsOdds }: CastleGridProps): ReactNode {
  const cell = { width: Math.floor(width / MAP_SIDE), height: Math.floor(height / MAP_SIDE) };
  return <Grid battle={startTactics(battleAhead(run, castle))} cell={cell} focus={{ ninja, showsOdds }} />;
}
