import { useMemo, type ReactNode } from 'react';
import { formatFighter } from '#engine/games/battle/fighters.js';
import type { Run } from '#engine/games/campaign/model.js';
import type { CastleReview } from '#engine/games/campaign/review.js';
import { castleAhead } from '#engine/games/campaign/road.js';
import type { CampaignTypes } from '#engine/games/campaign/types.js';
import type { Result } from '#engine/util/schemas.js';
import { nameOf } from '#narration/games/battle/names.js';
import { doomSentences, runEnding } from '#narration/games/campaign/events.js';
import { storyOf } from '#narration/games/campaign/summary.js';
import { percent } from '#narration/words.js';
import { THINKING } from '#ui/gameScreen/ShortReview.js';
import { useGameScreen } from '#ui/gameScreen/useGameScreen.js';
import { useReview } from '#ui/hooks/useAsync.js';
import { Interlude, RESULT_LOOKS } from '#ui/rows/Interlude.js';
import { Panel } from '#ui/rows/Panel.js';
import { wrapped } from '#ui/rows/paragraph.js';
import { column, dim, DIM, GAP, rightColumn, SELECTED, type Row } from '#ui/rows/row.js';
import { RowGameFrame } from '#ui/rows/RowFrame.js';
import { Rows } from '#ui/rows/Rows.js';
import { useTheme } from '#ui/theme/theme.js';
import { toneOfChance, toneOfChange } from '#ui/theme/tones.js';
import type { Area } from '#ui/windowSizes.js';
import { endingScene } from './scenes.js';
import { runStatus, runSubtitle } from './status.js';
import { artsRow } from './teamParts.js';

function castleRows(battles: CastleReview[]): Row[] {
  const hasLanterns = battles.some(({ stakes }) => stakes);
  const cells = (name: Row, accuracy: Row, lost: Row): Row => [name, GAP, accuracy, hasLanterns && lost];
  return [
    cells(dim('Castle'), dim('Accuracy'), rightColumn('Lost', 5, DIM)),
    ...battles.map(({ castle, accuracy, lost = 0 }) =>
      cells(
        castle,
        rightColumn(percent(accuracy), 5, { tone: toneOfChance(accuracy) }),
        rightColumn(lost, 5, lost > 0 ? { tone: 'theirs' } : DIM),
      ),
    ),
  ];
}

const SCORES_WIDTH = 22;
const WIDEST_ARTS = 18;
const LEAST_FOR_ARTS_BESIDE = 42;

function Growth({ width, height, run }: Area & { run: Run }): ReactNode {
  const { right } = useTheme().glyphs;
  // Arts stand beside each ninja if there is room, and otherwise under her.
  const rowsWithArts = run.team.length + run.team.filter(({ arts }) => arts).length;
  const hasArtsBelow = width < LEAST_FOR_ARTS_BESIDE && height - 2 >= rowsWithArts;
  const artsWidth = hasArtsBelow ? 0 : width - SCORES_WIDTH;
  const rows = run.team.flatMap((ninja, index): Row[] => {
    const first = (!ninja.name && run.startingTeam.at(index)) || ninja;
    const change = ninja.performance + ninja.ability - first.performance - first.ability;
    const scores = [
      column(nameOf(ninja), 6),
      rightColumn(ninja.name ? 'new' : formatFighter(first), 5),
      dim(` ${right} `),
      rightColumn(formatFighter(ninja), 5, { tone: toneOfChange(ninja.name ? 1 : change) }),
    ];
    if (hasArtsBelow)
      return [scores, ...(ninja.arts ? [['  ', artsRow(ninja, Math.min(WIDEST_ARTS, width - 4))]] : [])];
    return [[scores, artsWidth > 0 && [' ', artsRow(ninja, Math.min(WIDEST_ARTS, artsWidth))]]];
  });
  return (
    <Panel width={width} height={height} title={dim('How the team grew')} isCentered>
      <Rows width={width - 2} rows={rows} />
    </Panel>
  );
}

export function RunSummary({ result }: { result: Result }): ReactNode {
  const screen = useGameScreen<CampaignTypes>();
  const run = screen.moment.state;
  const review = useReview(screen.save);
  const { glyphs } = useTheme();

  const scene = useMemo(() => endingScene(castleAhead(run), result), [run, result]);

  return (
    <RowGameFrame subtitle={runSubtitle(run)} status={runStatus(screen, glyphs)}>
      <Interlude
        {...RESULT_LOOKS[result]}
        scene={scene}
        headline={runEnding(result)}
        title="The run"
        rows={(width) => [
          ...doomSentences(run).flatMap((sentence) => wrapped(sentence, width, { tone: 'theirs' })),
          ...storyOf(run).flatMap((sentence, index) => wrapped(sentence, width, index === 0 ? {} : SELECTED)),
          ...(review ? castleRows(review.battles) : [dim(THINKING)]),
        ]}
        aside={(area) => <Growth {...area} run={run} />}
        feed={screen.feed}
      />
    </RowGameFrame>
  );
}
