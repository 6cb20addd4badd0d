import { useMemo, type ReactNode } from 'react';
import { EFFECTS } from '../../../engine/games/battle/effects/list.js';
import type { Run } from '../../../engine/games/campaign/model.js';
import { castlesOn, garrisonsOf, lordOf, tilesAhead } from '../../../engine/games/campaign/road.js';
import type { Castle } from '../../../engine/games/campaign/setup.js';
import { chunk } from '../../../engine/util/lists.js';
import { counted } from '../../../narration/words.js';
import { useBody } from '../../components/Frame.js';
import { Panel } from '../../components/Panel.js';
import { Backdrop } from '../../components/Picture.js';
import { Rows } from '../../components/Rows.js';
import { fullestFit, rowWidth } from '../../text/layOut.js';
import { column, dim, DIM, strong, tint, type Row } from '../../text/row.js';
import type { Glyphs } from '../../theme/glyphs.js';
import { useTheme, type Look } from '../../theme/theme.js';
import { garrisonColumns } from './garrisonColumns.js';
import { chartScene } from './scenes.js';
import { teamLabel } from './tileLabels.js';

function castleRow(run: Run, leg: number, castle: Castle, width: number, glyphs: Glyphs): Row {
  const isOpen = castlesOn(run, leg).some(({ map }) => map.name === castle.map.name);
  const isWon = isOpen && leg < run.leg;
  const rule = castle.rule ?? lordOf(castle);
  const look: Look = isWon ? { tone: 'ours' } : isOpen ? { tone: leg === run.leg ? 'accent' : 'text' } : DIM;
  const label = rule && tint(isOpen ? 'theirs' : 'dim', EFFECTS[rule].label);
  const prize = castle.prize && dim(`, ${castle.prize.kind}`);
  const title = `${isWon ? glyphs.claimed : ''}${castle.map.name}`;
  const name = column(title, Math.max(21, title.length + 1), look);
  const details = rule
    ? [[label, prize, dim(`: ${EFFECTS[rule].gist} `)], [label, prize], label]
    : [dim(` ${counted(castle.days, 'day')}, ${castle.school}`), dim(` ${counted(castle.days, 'day')}`)];
  return fullestFit(
    width,
    ...details.map((detail) => [name, detail]),
    [{ ...look, text: `${title} ` }, label],
    name,
  );
}

/** A leg's tiles, which are the same for both its castles, and then those. A lone castle shows its captains. */
function legRows(run: Run, leg: number, width: number, glyphs: Glyphs): Row[] {
  const fork = run.forks[leg];
  const room = Math.floor((width - 7) / 7) - 1;
  const tiles = tilesAhead(run, leg).map((tile): Row => [
    teamLabel(run, tile, Math.min(room, 9)),
    '  '.slice(room < 7 ? 1 : 0),
  ]);
  if (fork.length === 1) {
    const garrisons =
      leg < run.leg
        ? []
        : garrisonsOf(castlesOn(run, leg)[0]).map((garrison): Row => garrisonColumns(garrison, glyphs));
    const rest = [...(tiles.length > 0 ? [tiles] : []), ...chunk(garrisons, Math.floor((width - 2) / 10))];
    return [castleRow(run, leg, fork[0], width, glyphs), ...rest.map((row) => ['  ', row])];
  }
  const half = Math.floor(width / 2);
  const castles = fork.map((castle) => castleRow(run, leg, castle, half - 1, glyphs));
  return [
    [strong(leg === run.leg ? 'accent' : 'dim', `Leg ${leg + 1}  `), tiles],
    castles.map((castle) => [castle, column('', Math.max(0, half - rowWidth(castle)))]),
  ];
}

/** The whole road, drawn and then listed, since it hides nothing. */
export function RoadMap({ run }: { run: Run }): ReactNode {
  const { glyphs, showArt } = useTheme();
  const { width, height } = useBody();
  const scene = useMemo(() => chartScene(run), [run]);
  const legs = run.forks.map((_, leg) => legRows(run, leg, width - 4, glyphs));
  const rows = height >= 30 ? legs.flatMap((leg) => [...leg, '']).slice(0, -1) : legs.flat();
  const sceneHeight = showArt && height - rows.length - 2 >= 5 ? height - rows.length - 2 : 0;
  return (
    <>
      <Backdrop scene={scene} width={width} height={sceneHeight} />
      <Panel
        width={width}
        height={height - sceneHeight}
        title={strong('accent', 'The road ahead')}
        footer={dim(`P performance  A ability${run.rules.hasForks ? '  ? crossroads' : ''}`)}
        tone="accent"
        padding={1}
      >
        <Rows width={width - 4} rows={rows} />
      </Panel>
    </>
  );
}
