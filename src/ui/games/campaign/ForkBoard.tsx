import { Box } from 'ink';
import type { ReactNode } from 'react';
import { formatFighter } from '../../../engine/games/battle/fighters.js';
import { MAP_SIDE } from '../../../engine/games/battle/grid.js';
import type { Run } from '../../../engine/games/campaign/model.js';
import type { Castle } from '../../../engine/games/campaign/setup.js';
import type { CampaignTypes } from '../../../engine/games/campaign/types.js';
import { parFigure } from '../../../narration/games/battle/measure.js';
import { artsOf, effectLabel, nameOf } from '../../../narration/games/battle/names.js';
import { castleFacts, prizeList } from '../../../narration/games/campaign/boons.js';
import { forkWarning, parOfMove, roadQuestion } from '../../../narration/games/campaign/choices.js';
import { counted } from '../../../narration/words.js';
import { sprite } from '../../art/sprites.js';
import { Clickable } from '../../components/Clickable.js';
import { useBody } from '../../components/Frame.js';
import { Panel, type Area } from '../../components/Panel.js';
import { Picture } from '../../components/Picture.js';
import { Rows } from '../../components/Rows.js';
import { noteHeightFor, SenseiNote } from '../../components/SenseiNote.js';
import { takesClicks } from '../../table/controls.js';
import { GameFrame } from '../../table/GameFrame.js';
import type { Table } from '../../table/view.js';
import { flowed, fullestFit, fullestRows, rowWidth } from '../../text/layOut.js';
import { wrapped } from '../../text/paragraph.js';
import { dim, DIM, GAP, strong, tint, type Row } from '../../text/row.js';
import { useTheme } from '../../theme/theme.js';
import { gistRows, leadingName } from '../battle/gistRows.js';
import { takersLegend } from '../battle/takers.js';
import { CastleGrid } from './CastleGrid.js';
import { factRows, factVersions } from './factRows.js';
import { GRID_HEIGHTS } from './Outlook.js';
import { PAGE_KEYS } from './pages.js';
import { crestOf } from './scenes.js';
import { runStatus, runSubtitle } from './status.js';
import { choiceKeys, useRoadChoice } from './useRoadChoice.js';

const LEAST_WIDTH = 30;
const WORD_ROWS = { least: 4, withPrizes: 9 };
const TEAM_HEIGHT = 4;
const CREST_HEIGHT = 7;

interface CastleCardProps extends Area {
  table: Table<CampaignTypes>;
  castle: Castle;
  option: number;
  isSelected: boolean;
  words: Row[];
  crestHeight: number;
}

/** The castle's rule, and what each of its prizes does, since those are what par is weighed against. */
function wordsInFull(run: Run, castle: Castle, width: number): Row[][] {
  if (!run.rules.hasLanterns || !castle.prize || !castle.rule) return [];
  const prizes = prizeList(run, castle).flatMap(({ text }) => leadingName(text, 'ours', width));
  const rule = gistRows(castle.rule, width);
  return [
    [...rule, dim('The prize is one of:'), ...prizes],
    [...rule, ...prizes],
    [strong('theirs', effectLabel(castle.rule)), ...prizes],
    prizes,
  ];
}

function wordsFor(run: Run, castle: Castle, text: Area): Row[] {
  const facts = castleFacts(run, castle);
  const words = fullestRows(
    text.height,
    ...wordsInFull(run, castle, text.width),
    ...factVersions(facts, text.width).slice(0, 2),
    facts.flatMap((fact, index) =>
      factRows([fact], { ...text, height: index === 0 ? text.height - facts.length + 1 : 1 }),
    ),
  );
  const story = wrapped(castle.story, text.width, DIM);
  return fullestRows(text.height, [...words, '', ...story], words, []);
}

function CastleCard({
  width,
  height,
  table,
  castle,
  option,
  isSelected,
  words,
  crestHeight,
}: CastleCardProps): ReactNode {
  const { glyphs, showArt } = useTheme();
  const run = table.moment.state;
  const par = parOfMove(table.odds?.advice, { type: 'choose', option });
  const name = `${isSelected ? glyphs.pointer : ' '}${option + 1} ${castle.map.name} `;
  const heading = [{ ...strong(isSelected ? 'accent' : 'text', name), inverse: isSelected }, GAP];
  const days = dim(`${counted(castle.days, 'day')}  `);
  const figure = par !== undefined && strong('text', parFigure(par));
  const labelled = figure && [dim('par '), figure];
  const crest = showArt && crestHeight >= CREST_HEIGHT && crestOf(castle);
  return (
    <Clickable onClick={() => takesClicks(table) && table.play({ type: 'choose', option })}>
      <Box width={width} height={height} flexDirection="column">
        {crest && (
          <Box height={crestHeight} justifyContent="center" alignItems="center">
            <Picture bitmap={sprite(crest, width, (crestHeight - 1) * 2)} />
          </Box>
        )}
        <Rows
          width={width - 1}
          rows={[fullestFit(width - 1, [heading, days, labelled], [heading, labelled], [heading, figure])]}
        />
        <CastleGrid
          width={width}
          height={GRID_HEIGHTS.full}
          run={run}
          castle={castle}
          showsOdds={table.odds !== undefined}
        />
        <Rows width={width} rows={words.map((row) => [' ', row])} />
      </Box>
    </Clickable>
  );
}

/** The team in a few lines, so that the numbers under each captain can be read. */
function teamRows({ team }: Run, width: number, height: number): Row[] {
  const members = (hasArts: boolean): Row[] =>
    flowed(
      team.map((ninja) => [
        strong('text', `${ninja.id} ${nameOf(ninja)} `),
        formatFighter(ninja),
        hasArts && ninja.arts && tint('ours', ` ${artsOf(ninja).join(' ')}`),
      ]),
      width,
      '   ',
    );
  return fullestRows(height, members(true), members(false));
}

/** The two castles that a leg may lead to, each as the board that it will become. */
export function ForkBoard({ table, castles }: { table: Table<CampaignTypes>; castles: Castle[] }): ReactNode {
  const { width, height } = useBody();
  const { glyphs } = useTheme();
  const choice = useRoadChoice(table);
  const run = table.moment.state;
  const { note } = table.feed;
  const spare = height - 1 - GRID_HEIGHTS.full;
  const wordRows = run.rules.hasLanterns && castles[0].prize ? WORD_ROWS.withPrizes : WORD_ROWS.least;
  const footHeight = note
    ? Math.min(noteHeightFor(note, width), spare)
    : spare >= wordRows + TEAM_HEIGHT
      ? TEAM_HEIGHT
      : 0;
  const cardWidth = Math.max(LEAST_WIDTH, MAP_SIDE * Math.floor((width - 2) / castles.length / MAP_SIDE));
  const text = { width: cardWidth - 2, height: spare - footHeight };
  const words = castles.map((castle) => wordsFor(run, castle, text));
  const question = strong('text', roadQuestion(run));
  const room = width - rowWidth(question) - 5;
  const legend =
    run.rules.hasLanterns && run.leg === 0
      ? fullestFit(
          room,
          dim('Par is the lanterns that best play loses there.'),
          dim('Par: lanterns lost at best'),
        )
      : footHeight === 0 && takersLegend(room, glyphs);
  const warning = choice?.type === 'choose' && forkWarning(run, choice.option, table.odds?.advice);
  return (
    <GameFrame
      table={table}
      subtitle={runSubtitle(run, `leg ${run.leg + 1} of ${run.forks.length}`)}
      status={runStatus(table, glyphs)}
      prompt={warning ? strong('theirs', warning) : [question, '   ', table.odds && legend]}
      keys={[...choiceKeys(table), ...PAGE_KEYS]}
    >
      <Box justifyContent="space-between">
        {castles.map((castle, option) => (
          <CastleCard
            key={option}
            width={cardWidth}
            words={words[option]}
            crestHeight={text.height - Math.max(...words.map(({ length }) => length))}
            height={height - footHeight}
            table={table}
            castle={castle}
            option={option}
            isSelected={choice?.type === 'choose' && choice.option === option}
          />
        ))}
      </Box>
      {note ? (
        <SenseiNote width={width} height={footHeight} note={note} />
      ) : (
        footHeight > 0 && (
          <Panel
            width={width}
            height={footHeight}
            title={dim('Team')}
            footer={table.odds && takersLegend(width - 2, glyphs)}
            padding={1}
          >
            <Rows width={width - 4} rows={teamRows(run, width - 4, footHeight - 2)} />
          </Panel>
        )
      )}
    </GameFrame>
  );
}
