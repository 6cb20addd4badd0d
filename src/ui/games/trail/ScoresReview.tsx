import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { TrailTypes } from '#engine/games/trail/model.js';
import { gameTitle } from '#narration/catalogue.js';
import { NO_CHOICES } from '#narration/games/trail/narrator.js';
import { withCommas } from '#narration/words.js';
import { Chart } from '#ui/components/Chart.js';
import { BACK_KEYS, CHOOSE_KEYS, Frame, useBody } from '#ui/components/Frame.js';
import { List, listHeightFor } from '#ui/components/List.js';
import { Panel, REST } from '#ui/components/Panel.js';
import { Paragraph } from '#ui/components/Paragraph.js';
import { PlayerName } from '#ui/components/Player.js';
import { Column, Line } from '#ui/components/Text.js';
import type { ReviewProps } from '#ui/gameScreen/view.js';
import { useSelection } from '#ui/hooks/useSelection.js';
import { WATCH } from '#ui/input/actions.js';
import { toneOfChange } from '#ui/theme/tones.js';

/** One player's score at a time, all on one scale so that they can be compared. */
export function ScoresReview({ save, review: { players } }: ReviewProps<TrailTypes>): ReactNode {
  const { height } = useBody();
  const listHeight = Math.min(listHeightFor(players.length), Math.floor(height * 0.4));
  const [index, select] = useSelection(players.length, listHeight - 3);
  const values = [0, ...players[index].scores];
  const all = [0, ...players.flatMap((player) => player.scores)];
  return (
    <Frame
      title="Review"
      subtitle={gameTitle(save)}
      prompt="Whose fortunes will you see?"
      keys={[CHOOSE_KEYS, [WATCH, 'replay'], ...BACK_KEYS]}
    >
      <Panel
        {...REST}
        title={
          <>
            Score by turn: <PlayerName name={players[index].name} seat={index} />
          </>
        }
      >
        <Chart
          values={values}
          min={Math.min(...all)}
          max={Math.max(...all)}
          label={withCommas}
          toneOf={(turn) => toneOfChange(values[turn])}
        />
      </Panel>
      <Box paddingX={1} flexShrink={0}>
        <Paragraph>{NO_CHOICES}</Paragraph>
      </Box>
      <List
        height={listHeight}
        title="Players"
        header={
          <>
            <Column tone="dim">Name</Column>
            <Line tone="dim">Score</Line>
          </>
        }
        items={players}
        index={index}
        onPick={select}
      >
        {(player) => (
          <>
            <Column>
              <PlayerName name={player.name} seat={players.indexOf(player)} />
            </Column>
            <Line tone={toneOfChange(player.scores.at(-1) ?? 0)}>
              {withCommas(player.scores.at(-1) ?? 0)}
            </Line>
          </>
        )}
      </List>
    </Frame>
  );
}
