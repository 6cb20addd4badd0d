import type { ReactNode } from 'react';
import type { BattleTypes } from '#engine/games/battle/types.js';
import type { Result } from '#engine/util/schemas.js';
import { resultToShare } from '#narration/catalogue.js';
import { battleEnding } from '#narration/games/battle/events.js';
import { TOO_LARGE } from '#narration/narrator.js';
import { THINKING } from '#ui/gameScreen/ShortReview.js';
import { useGameScreen } from '#ui/gameScreen/useGameScreen.js';
import { useReview } from '#ui/hooks/useAsync.js';
import { Interlude, RESULT_LOOKS } from '#ui/rows/Interlude.js';
import { Panel } from '#ui/rows/Panel.js';
import { wrapped } from '#ui/rows/paragraph.js';
import { dim, DIM } from '#ui/rows/row.js';
import { RowGameFrame } from '#ui/rows/RowFrame.js';
import { Rows } from '#ui/rows/Rows.js';
import { useTheme } from '#ui/theme/theme.js';
import type { Area } from '#ui/windowSizes.js';
import { accuracyRows } from './reviewParts.js';
import { progressOf, subtitleOf } from './status.js';

export function BattleEnding({ result }: { result: Result }): ReactNode {
  const screen = useGameScreen<BattleTypes>();
  const { save, moment } = screen;
  const battle = moment.state;

  const answer = useReview(save);
  const review = answer?.start === null ? undefined : answer;
  const shared = review ? resultToShare(save, review, 'ascii') : [];

  const { glyphs } = useTheme();
  const toShare = (area: Area): ReactNode => (
    <Panel {...area} title={dim('To share')} footer={dim('printed when you quit')} padding={1}>
      <Rows width={area.width - 4} rows={shared.flatMap((line) => wrapped(line, area.width - 4))} />
    </Panel>
  );

  return (
    <RowGameFrame subtitle={subtitleOf(battle)} status={progressOf(battle)}>
      <Interlude
        {...RESULT_LOOKS[result]}
        headline={battleEnding(battle)}
        title="How you played"
        rows={(width) =>
          review ? accuracyRows(review, width, glyphs) : wrapped(answer ? TOO_LARGE : THINKING, width, DIM)
        }
        aside={shared.length > 0 ? toShare : undefined}
        feed={screen.feed}
      />
    </RowGameFrame>
  );
}
