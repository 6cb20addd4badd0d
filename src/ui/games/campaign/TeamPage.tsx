import type { ReactNode } from 'react';
import { EFFECTS, type EffectName } from '../../../engine/games/battle/effects/list.js';
import { formatFighter } from '../../../engine/games/battle/fighters.js';
import { TEAM_SIZE } from '../../../engine/games/battle/model.js';
import type { Run } from '../../../engine/games/campaign/model.js';
import { nameOf } from '../../../narration/games/battle/names.js';
import { ninjaFigure } from '../../art/figures.js';
import { headroom, landscape, staged } from '../../art/landscape.js';
import type { Scene } from '../../art/scenes.js';
import { cutFor } from '../../art/sprites.js';
import { useBody } from '../../components/Frame.js';
import { Panel } from '../../components/Panel.js';
import { Backdrop } from '../../components/Picture.js';
import { Rows } from '../../components/Rows.js';
import { clipped, wrapped } from '../../text/paragraph.js';
import { column, dim, SELECTED, strong, type Row } from '../../text/row.js';
import { useTheme } from '../../theme/theme.js';

const NAME_WIDTH = 13;

function gearRows(heading: Row, effects: EffectName[], width: number, words: 'help' | 'gist'): Row[] {
  const lines = effects.flatMap((effect) =>
    wrapped(EFFECTS[effect][words], width - NAME_WIDTH - 10).map((row, index): Row => [
      column(index === 0 ? EFFECTS[effect].label : '', 10, { tone: 'ours' }),
      row,
    ]),
  );
  return (lines.length > 0 ? lines : [dim('-')]).map((line, index) => [
    index === 0 ? heading : column('', NAME_WIDTH),
    line,
  ]);
}

/** Each ninja's arts and each relic, with what it does. */
export function TeamPage({ run }: { run: Run }): ReactNode {
  const { showArt } = useTheme();
  const { width, height } = useBody();
  const rowsIn = (words: 'help' | 'gist'): Row[] => [
    ...run.team.flatMap((ninja) =>
      gearRows(
        [column(nameOf(ninja), 6, SELECTED), column(formatFighter(ninja), NAME_WIDTH - 6)],
        ninja.arts ?? [],
        width - 4,
        words,
      ),
    ),
    ...gearRows(column('Relics', NAME_WIDTH, SELECTED), run.relics, width - 4, words),
  ];
  const rows = rowsIn('help').length <= height - 2 ? rowsIn('help') : rowsIn('gist');
  const spare = height - rows.length - 2;
  const sceneHeight = showArt && spare >= 5 ? spare : 0;
  const scene: Scene = (across, down) => {
    const cut = cutFor('ninja-stand', across / TEAM_SIZE, headroom(down));
    const actors = run.team.map(({ id }) => ({
      bitmap: ninjaFigure(id - 1, 'stand', cut),
      x: (across * (id - 0.5)) / run.team.length,
    }));
    return staged(landscape(across, down, 'night', 0.98), actors);
  };
  return (
    <>
      <Backdrop scene={scene} width={width} height={sceneHeight} />
      <Panel
        width={width}
        height={height - sceneHeight}
        title={strong('accent', run.clan ? `The ${run.clan.name} clan` : 'The team')}
        tone="accent"
        padding={1}
      >
        <Rows width={width - 4} rows={clipped(rows, height - sceneHeight - 2)} />
      </Panel>
    </>
  );
}
