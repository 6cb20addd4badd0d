import type { ReactNode } from 'react';
import type { Run } from '../../../engine/campaign/model.js';
import { castleSentence, legTiles } from '../../../narration/runSummary.js';
import { Panel } from '../../components/Panel.js';
import { Rows } from '../../components/Rows.js';
import { wrapped } from '../../text/layOut.js';
import { dim, strong } from '../../text/row.js';

/** Every tile and captain still to come, since the road hides nothing. */
export function RoadMap({
  width,
  maxHeight,
  run,
}: {
  width: number;
  maxHeight: number;
  run: Run;
}): ReactNode {
  const legs = run.castles
    .slice(run.leg)
    .map((castle, offset) => [
      ...wrapped(legTiles(run, run.leg + offset), width - 4),
      ...wrapped(castleSentence(castle), width - 4, { tone: 'theirs' }),
    ]);
  const spaced = legs.flatMap((rows, index) => (index > 0 ? ['', ...rows] : rows));
  const rows = spaced.length + 2 <= maxHeight ? spaced : legs.flat();
  return (
    <Panel
      width={width}
      height={Math.min(maxHeight, rows.length + 2)}
      title={strong('accent', 'The road ahead')}
      footer={dim('each section is captain+guards')}
      tone="accent"
      padding={1}
    >
      <Rows width={width - 4} rows={rows} />
    </Panel>
  );
}
