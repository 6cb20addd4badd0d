import { Box } from 'ink';
import type { ReactNode } from 'react';
import { TEAM_SIZE } from '../../../engine/games/battle/model.js';
import type { Dilemma, Giving, Step } from '../../../engine/games/campaign/model.js';
import { gateOf, optionCount } from '../../../engine/games/campaign/road.js';
import type { CampaignTypes } from '../../../engine/games/campaign/types.js';
import { forkWarning, roadQuestion } from '../../../narration/games/campaign/choices.js';
import { gateScene, trailScene, victoryScene, type Scene } from '../../art/scenes.js';
import { CombatLog } from '../../components/CombatLog.js';
import { CHOOSE_KEYS, useBody } from '../../components/Frame.js';
import { Backdrop } from '../../components/Picture.js';
import { Rows } from '../../components/Rows.js';
import { SenseiNote } from '../../components/SenseiNote.js';
import { ACT } from '../../input/actions.js';
import { takesClicks } from '../../table/controls.js';
import { GameFrame, SENSEI_KEY } from '../../table/GameFrame.js';
import type { Table } from '../../table/view.js';
import { wrapped } from '../../text/paragraph.js';
import { centered, dim, strong } from '../../text/row.js';
import { useTheme } from '../../theme/theme.js';
import { CardPanel, paddingFor } from './CardPanel.js';
import { cardsFor, givingCard } from './cards.js';
import { CastlePane } from './CastlePane.js';
import { pageKeys } from './pages.js';
import { RoadTeam } from './RoadTeam.js';
import { runStatus, runSubtitle } from './status.js';
import { useRoadChoice } from './useRoadChoice.js';

const LEAST_SCENE = 4;

function taleOf(step: Dilemma | Giving): string {
  if (step.phase === 'prize') return `${step.title} gives up one thing.`;
  return 'line' in step ? step.line : '';
}

const SCENES: Partial<Record<Step['phase'], Scene>> = { clan: gateScene, prize: victoryScene };

/** A clan, a fork, a prize or a crossroads, and then the ninja who is to take what was chosen. */
export function ChoiceBoard({
  table,
  step,
}: {
  table: Table<CampaignTypes>;
  step: Dilemma | Giving;
}): ReactNode {
  const { width, height } = useBody();
  const { glyphs, showArt } = useTheme();
  const choice = useRoadChoice(table);
  const run = table.moment.state;

  const count = step.phase === 'tile' ? 1 : optionCount(step);
  const cardWidth = Math.floor(width / count);
  const textWidth = cardWidth - 2 - 2 * paddingFor(cardWidth);
  const cards =
    step.phase === 'tile' ? [givingCard(run, step, textWidth)] : cardsFor(run, step, textWidth, glyphs);
  const tale = taleOf(step) ? wrapped(taleOf(step), width - 2).map(centered) : [];

  // The team and the log come first, then the cards. A picture has what they leave.
  const { note } = table.feed;
  const noteHeight = note ? wrapped(note, width - 4).length + 2 : 0;
  const footHeight = step.phase === 'clan' ? noteHeight : height < 21 ? TEAM_SIZE + 2 : TEAM_SIZE + 3;
  const room = height - footHeight - tale.length;
  // Cards are compared side by side, so all are worded alike: as fully as the longest allows.
  const heights = cards[0].versions.map(
    (_, at) => Math.max(...cards.map(({ versions }) => versions[at].length)) + 2,
  );
  const wanted = heights.find((needed) => needed <= room) ?? heights[heights.length - 1];
  const hasScene = showArt && step.phase !== 'fork' && room - wanted >= LEAST_SCENE;
  const cardHeight = hasScene ? wanted : room;
  const teamWidth = Math.round(width * 0.55);
  const warning = choice?.type === 'choose' && forkWarning(run, choice.option, table.odds?.advice);
  const where = ` You: ${run.space}, rider: ${Math.min(run.rider, gateOf(run))}, castle: ${gateOf(run)}.`;

  return (
    <GameFrame
      table={table}
      subtitle={runSubtitle(
        run,
        step.phase === 'crossroads' ? step.title : `leg ${run.leg + 1} of ${run.forks.length}`,
        glyphs,
      )}
      status={runStatus(table)}
      prompt={
        warning
          ? strong('theirs', warning)
          : [strong('text', roadQuestion(run)), step.phase === 'crossroads' && dim(where)]
      }
      keys={[CHOOSE_KEYS, [ACT, 'take'], SENSEI_KEY, ...pageKeys(run)]}
    >
      <Backdrop
        scene={SCENES[step.phase === 'tile' ? (step.from ?? 'tile') : step.phase] ?? trailScene}
        width={width}
        height={room - cardHeight}
      />
      <Rows width={width} rows={tale} />
      <Box>
        {cards.map((card, option) => (
          <CardPanel
            key={option}
            width={option === count - 1 ? width - option * cardWidth : cardWidth}
            height={cardHeight}
            card={card}
            spare={cardHeight - wanted}
            rows={card.versions[heights.indexOf(wanted)]}
            number={count > 1 ? option + 1 : undefined}
            isSelected={choice?.type === 'choose' && choice.option === option}
            onPick={
              count > 1 && takesClicks(table) ? () => table.play({ type: 'choose', option }) : undefined
            }
          />
        ))}
      </Box>
      {step.phase === 'clan' ? (
        note && <SenseiNote width={width} height={noteHeight} note={note} />
      ) : (
        <Box>
          <RoadTeam width={teamWidth} height={footHeight} table={table} choice={choice} />
          <CombatLog {...table.feed} width={width - teamWidth} height={footHeight} title="Log">
            {run.leg < run.castles.length ? (
              <CastlePane width={width - teamWidth} height={footHeight} run={run} showsOdds={false} />
            ) : undefined}
          </CombatLog>
        </Box>
      )}
    </GameFrame>
  );
}
