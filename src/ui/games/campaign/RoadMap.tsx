import { useMemo, type ReactNode } from 'react';
import type { Forecast } from '#engine/advice.js';
import type { Run } from '#engine/games/campaign/model.js';
import { hasDice } from '#engine/games/campaign/road.js';
import { clamp, range } from '#engine/util/lists.js';
import { lordSentences } from '#narration/games/campaign/par.js';
import { wrap } from '#terminal/width.js';
import { useBody } from '#ui/components/Frame.js';
import { leadingName } from '#ui/rows/paragraph.js';
import { Backdrop } from '#ui/rows/Picture.js';
import { column, type Row } from '#ui/rows/row.js';
import { Rows } from '#ui/rows/Rows.js';
import type { Tone } from '#ui/theme/palettes.js';
import { RoadStrip, STRIP_HEIGHT } from './RoadStrip.js';
import { CASTLE_AT, chartScene } from './scenes.js';

const LEAST_PICTURE = 5;

/** The names of one side of each fork, each over or under its own leg. */
function nameRows(run: Run, side: number, width: number): Row[] {
  const each = Math.floor(width / run.forks.length);
  const columns = run.forks.map((fork, leg) => {
    const castle = fork.at(side);
    const isPassedBy = leg < run.castles.length && run.castles[leg].map.name !== castle?.map.name;
    let tone: Tone = leg < run.leg ? 'ours' : 'text';
    if (leg === run.leg) tone = 'accent';
    if (isPassedBy) tone = 'frame';
    return castle ? wrap(castle.map.name, each - 1).map((text) => ({ text, tone })) : [];
  });
  return range(Math.max(...columns.map(({ length }) => length))).map((line) =>
    columns.map((lines) => {
      const { text = '', tone } = lines.at(line) ?? {};
      return column(
        ' '.repeat(clamp(Math.round(each * CASTLE_AT - text.length / 2), 0, each - 1 - text.length)) + text,
        each,
        { tone },
      );
    }),
  );
}

/** The whole road as a picture, with the lords at its end, and only the present leg in detail. */
export function RoadMap({ run, forecasts }: { run: Run; forecasts?: Forecast[] }): ReactNode {
  const { width, height } = useBody();
  const scene = useMemo(() => chartScene(run), [run]);
  const [above, below] = [0, 1].map((side) => nameRows(run, side, width));
  const lords = lordSentences(run, forecasts).flatMap((sentence) =>
    leadingName(sentence, 'theirs', width - 2).map((row) => [' ', row]),
  );
  const words = above.length + below.length + lords.length;
  const hasStrip = hasDice(run, run.leg) && height - words >= STRIP_HEIGHT + LEAST_PICTURE;
  return (
    <>
      <Rows width={width} rows={above} />
      <Backdrop
        scene={scene}
        width={width}
        height={Math.max(0, height - words - (hasStrip ? STRIP_HEIGHT : 0))}
      />
      <Rows width={width} rows={below} />
      {hasStrip && <RoadStrip width={width} run={run} you={run.space} rider={run.rider} />}
      <Rows width={width} rows={lords} />
    </>
  );
}
