import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Dilemma, Giving, Step } from '../../../engine/games/campaign/model.js';
import { gateOf } from '../../../engine/games/campaign/road.js';
import type { CampaignTypes } from '../../../engine/games/campaign/types.js';
import { roadQuestion } from '../../../narration/games/campaign/choices.js';
import { gateScene, trailScene, victoryScene, type Scene } from '../../art/scenes.js';
import { Clickable } from '../../components/Clickable.js';
import { useBody } from '../../components/Frame.js';
import { Panel } from '../../components/Panel.js';
import { Backdrop } from '../../components/Picture.js';
import { Rows } from '../../components/Rows.js';
import { noteHeightFor, SenseiNote } from '../../components/SenseiNote.js';
import { takesClicks } from '../../table/controls.js';
import { GameFrame } from '../../table/GameFrame.js';
import type { Table } from '../../table/view.js';
import { wrapped } from '../../text/paragraph.js';
import { centered, dim, strong } from '../../text/row.js';
import { useTheme } from '../../theme/theme.js';
import { cardsFor } from './cards.js';
import { parChange } from './factRows.js';
import { GRID_HEIGHTS, LEAST_OUTLOOK, Outlook } from './Outlook.js';
import { PAGE_KEYS } from './pages.js';
import { runStatus, runSubtitle } from './status.js';
import { choiceKeys, useRoadChoice } from './useRoadChoice.js';

const LEAST_SCENE = 4;
const SCENES: Partial<Record<Step['phase'], Scene>> = { clan: gateScene, prize: victoryScene };

interface ChoiceBoardProps {
  table: Table<CampaignTypes>;
  step: Exclude<Dilemma, { phase: 'fork' }> | Giving;
}

/** The cards' height and the foot's: the fullest foot that leaves the cards their gists, or else the lowest. */
function share(room: number, cardHeights: number[], footHeights: number[]): [cards: number, foot: number] {
  const foot =
    footHeights.find((height) => height + Math.min(...cardHeights.slice(0, -1)) <= room) ??
    footHeights[footHeights.length - 1];
  return [cardHeights.find((height) => height + foot <= room) ?? room - foot, foot];
}

/** A clan, a prize or a crossroads, and then the ninja who is to take what was chosen. */
export function ChoiceBoard({ table, step }: ChoiceBoardProps): ReactNode {
  const { width, height } = useBody();
  const { glyphs, showArt } = useTheme();
  const choice = useRoadChoice(table);
  const run = table.moment.state;
  const chosen = choice?.type === 'choose' ? choice.option : undefined;
  const pick = (option: number): void =>
    void (step.phase !== 'tile' && takesClicks(table) && table.play({ type: 'choose', option }));

  const count = cardsFor(run, step, width).length;
  const cardWidth = Math.floor(width / count);
  const padding = cardWidth > 30 ? 1 : 0;
  const cards = cardsFor(run, step, cardWidth - 2 - 2 * padding);
  const tale = 'line' in step && step.line ? wrapped(step.line, width - 2).map(centered) : [];
  const mayDecline = step.phase === 'prize' && step.offers.length > count;

  // Cards are compared side by side, so all are worded alike: as fully as the longest allows.
  const heights = cards[0].versions.map(
    (_, at) => Math.max(...cards.map(({ versions }) => versions[at].length)) + 2,
  );
  const { note } = table.feed;
  const noteHeight = noteHeightFor(note, width);
  const footHeights =
    step.phase === 'clan'
      ? [noteHeight]
      : run.leg < run.castles.length
        ? [GRID_HEIGHTS.full, GRID_HEIGHTS.low]
        : [LEAST_OUTLOOK, ...(step.phase === 'prize' ? [noteHeight] : [])];
  const room = height - tale.length - Number(mayDecline);
  const [wanted, footHeight] = share(room, heights, footHeights);
  const version = heights.findIndex((needed) => needed <= wanted);
  const sceneHeight = showArt && room - footHeight - wanted >= LEAST_SCENE ? room - footHeight - wanted : 0;

  const where = `  You: ${run.space}, rider: ${run.rider}, castle: ${gateOf(run)}.`;
  return (
    <GameFrame
      table={table}
      subtitle={runSubtitle(run, 'title' in step ? step.title : `leg ${run.leg + 1} of ${run.forks.length}`)}
      status={runStatus(table, glyphs)}
      prompt={[
        strong('text', roadQuestion(run)),
        step.phase === 'crossroads' && !table.company && dim(where),
        step.phase === 'clan' && dim('  Scores: performance/ability'),
      ]}
      keys={[...choiceKeys(table), ...PAGE_KEYS]}
    >
      <Backdrop
        scene={SCENES[step.phase === 'tile' ? (step.from ?? 'tile') : step.phase] ?? trailScene}
        width={width}
        height={sceneHeight}
      />
      <Rows width={width} rows={tale} />
      <Box>
        {cards.map(({ title, versions }, option) => (
          <Clickable key={option} onClick={() => pick(option)}>
            <Panel
              width={option === count - 1 ? width - option * cardWidth : cardWidth}
              height={room - footHeight - sceneHeight}
              title={strong(
                option === chosen ? 'accent' : 'text',
                step.phase === 'tile' ? title : `${option + 1} ${title}`,
              )}
              footer={
                step.phase === 'crossroads' &&
                parChange(run, table.odds?.advice, { type: 'choose', option }, glyphs)
              }
              isSelected={option === chosen}
              padding={padding}
            >
              <Rows width={cardWidth - 2 - 2 * padding} rows={versions.at(version) ?? []} />
            </Panel>
          </Clickable>
        ))}
      </Box>
      {mayDecline && (
        <Clickable onClick={() => pick(count)}>
          <Rows
            width={width}
            rows={[
              centered(
                chosen === count
                  ? strong('accent', `${glyphs.pointer} ${count + 1} Take nothing`)
                  : dim(`  ${count + 1} Take nothing`),
              ),
            ]}
          />
        </Clickable>
      )}
      {step.phase !== 'clan' && footHeight >= LEAST_OUTLOOK ? (
        <Outlook width={width} height={footHeight} table={table} choice={choice} />
      ) : (
        note && <SenseiNote width={width} height={footHeight} note={note} />
      )}
    </GameFrame>
  );
}
