import type { ReactNode } from 'react';
import type { TrailTypes } from '#engine/games/trail/model.js';
import { gameTitle } from '#narration/catalogue.js';
import { NO_CHOICES } from '#narration/games/trail/narrator.js';
import { withCommas } from '#narration/words.js';
import { BACK_KEYS, CHOOSE_KEYS, useBody } from '#ui/components/Frame.js';
import type { ReviewProps } from '#ui/gameScreen/view.js';
import { useSelection } from '#ui/hooks/useSelection.js';
import { WATCH } from '#ui/input/actions.js';
import { Chart } from '#ui/rows/Chart.js';
import { List, listHeightFor } from '#ui/rows/List.js';
import { Panel } from '#ui/rows/Panel.js';
import { wrapped } from '#ui/rows/paragraph.js';
import { nameSpan } from '#ui/rows/playerSpans.js';
import { dim, GAP, tint, type Row } from '#ui/rows/row.js';
import { RowFrame } from '#ui/rows/RowFrame.js';
import { Rows } from '#ui/rows/Rows.js';
import { toneOfChange } from '#ui/theme/tones.js';

interface Player {
  name: string;
  scores: number[];
}

function playerRow({ name, scores }: Player, seat: number): Row {
  const score = scores.at(-1) ?? 0;
  return [nameSpan(name, seat), ' ', GAP, tint(toneOfChange(score), withCommas(score))];
}

/** One player's score at a time, all on one scale so that they can be compared. */
export function ScoresReview({ save, review: { players } }: ReviewProps<TrailTypes>): ReactNode {
  const { width, height } = useBody();
  const verdict = wrapped(NO_CHOICES, width - 2).map((row) => [' ', row]);
  const listHeight = Math.min(listHeightFor(players.length), Math.floor(height * 0.4));
  const chartHeight = height - listHeight - verdict.length;
  const [index, select] = useSelection(players.length, listHeight - 3);
  const values = [0, ...players[index].scores];
  const all = [0, ...players.flatMap((player) => player.scores)];
  return (
    <RowFrame
      title="Review"
      subtitle={gameTitle(save)}
      prompt="Whose fortunes will you see?"
      keys={[CHOOSE_KEYS, [WATCH, 'replay'], ...BACK_KEYS]}
    >
      <Panel
        width={width}
        height={chartHeight}
        title={[dim('Score by turn: '), players[index].name]}
        padding={1}
      >
        <Chart
          width={width - 4}
          height={chartHeight - 2}
          values={values}
          min={Math.min(...all)}
          max={Math.max(...all)}
          label={withCommas}
          toneOf={(turn) => toneOfChange(values[turn])}
        />
      </Panel>
      <Rows width={width} rows={verdict} />
      <List
        width={width}
        height={listHeight}
        title="Players"
        header={[dim('Name'), GAP, dim('Score')]}
        items={players}
        index={index}
        rowOf={(player) => playerRow(player, players.indexOf(player))}
        onPick={select}
      />
    </RowFrame>
  );
}
