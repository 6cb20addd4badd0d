import { Box } from 'ink';
import type { ReactNode } from 'react';
import { formatFighter } from '../../../engine/games/battle/fighters.js';
import { MAP_SIDE } from '../../../engine/games/battle/grid.js';
import type { Run } from '../../../engine/games/campaign/model.js';
import type { Castle } from '../../../engine/games/campaign/setup.js';
import type { CampaignTypes } from '../../../engine/games/campaign/types.js';
import { artsOf, nameOf } from '../../../narration/games/battle/names.js';
import { forkWarning, roadQuestion } from '../../../narration/games/campaign/choices.js';
import { useBody } from '../../components/Frame.js';
import { Panel } from '../../components/Panel.js';
import { Rows } from '../../components/Rows.js';
import { noteHeightFor, SenseiNote } from '../../components/SenseiNote.js';
import { GameFrame } from '../../table/GameFrame.js';
import type { Table } from '../../table/view.js';
import { flowed, fullestFit, fullestRows, rowWidth } from '../../text/layOut.js';
import { dim, strong, tint, type Row } from '../../text/row.js';
import { useTheme } from '../../theme/theme.js';
import { CastleCard, wordsFor } from './CastleCard.js';
import { GRID_HEIGHTS } from './Outlook.js';
import { PAGE_KEYS } from './pages.js';
import { runStatus, runSubtitle } from './status.js';
import { choiceKeys, useRoadChoice } from './useRoadChoice.js';

const LEAST_WIDTH = 30;
const WORD_ROWS = { least: 4, withPrizes: 9 };
const TEAM_HEIGHT = 4;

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
  const { glyphs } = useTheme();
  const question = strong('text', roadQuestion(run));
  const room = width - rowWidth(question) - 5;
  const legend =
    run.rules.hasLanterns && run.leg === 0
      ? fullestFit(
          room,
          dim('Par is the lanterns that best play loses there.'),
          dim('Par: lanterns lost at best'),
        )
      : false;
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

            padding={1}
          >
            <Rows width={width - 4} rows={teamRows(run, width - 4, footHeight - 2)} />
          </Panel>
        )
      )}
    </GameFrame>
  );
}
