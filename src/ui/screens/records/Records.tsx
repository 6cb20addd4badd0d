import { Box } from 'ink';
import { useCallback, type ReactNode } from 'react';
import { InputError } from '../../../engine/util/errors.js';
import { gameTitle } from '../../../narration/catalogue.js';
import { recordDate, recordMarks } from '../../../narration/records.js';
import { newestFirst, type GameRecord } from '../../../play/records/records.js';
import { openSave, type OpenedSave } from '../../../saves/format.js';
import { CHOOSE_KEYS, Frame, MENU_KEYS, useBody } from '../../components/Frame.js';
import { List } from '../../components/List.js';
import { Rows } from '../../components/Rows.js';
import { ScenicPage } from '../../components/ScenicPage.js';
import { useAnswer } from '../../hooks/useAnswer.js';
import { useSelection } from '../../hooks/useSelection.js';
import { ACT, CONTINUE, REVIEW, WATCH, type KeyHint } from '../../input/actions.js';
import { useScreenKeys } from '../../input/useKeys.js';
import { useServices } from '../../services.js';
import { column, DIM, dim, GAP, rightColumn, SELECTED, type Row } from '../../text/row.js';
import type { Look } from '../../theme/theme.js';
import { DicePanel, TotalsPanel } from './panels.js';

const OUTCOME_TONES = { won: 'ours', lost: 'theirs', finished: 'text', unfinished: 'accent' } as const;
const HEADINGS = ['Date', 'Game', '', 'Result', 'Moves', ''];

function cells(
  width: number,
  [date, title, subject, outcome, moves, marks]: string[],
  looks: Look[] = [DIM, DIM],
): Row {
  return [
    column(date, 11, DIM),
    column(title, 17, looks[0]),
    width >= 76 && [column(subject, Math.floor((width - 48) / 2), DIM), ' '],
    column(outcome, 10, looks[1]),
    rightColumn(moves, 5, DIM),
    dim(` ${marks}`),
    GAP,
  ];
}

function recordRow(record: GameRecord, isSelected: boolean, width: number): Row {
  const outcome = record.outcome ?? 'unfinished';
  const texts = [
    recordDate(record),
    gameTitle(record),
    record.subject,
    outcome,
    String(record.moves),
    recordMarks(record).join(', '),
  ];
  return cells(width, texts, [isSelected ? SELECTED : {}, { tone: OUTCOME_TONES[outcome] }]);
}

export function Records(): ReactNode {
  const { lobby, navigation } = useServices();
  const { width, height } = useBody();
  const question = useCallback(
    async (signal: AbortSignal) => {
      const records = await lobby.records(signal);
      return { records, all: newestFirst([...records.games, ...records.practice]) };
    },
    [lobby],
  );
  const { records, all = [] } = useAnswer(question) ?? {};
  const topHeight = height >= 30 ? 15 : 9;
  const [index, select] = useSelection(all.length, height - topHeight - 3);
  const selected = all.at(index);

  // The file was read a moment ago, but it may have gone or changed since.
  const open = (record: GameRecord | undefined, then: (opened: OpenedSave) => void): void => {
    try {
      if (record) then(openSave(record.file));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      lobby.notices.post(error.message);
    }
  };
  const watch = (record?: GameRecord): void =>
    open(record, ({ save }) => navigation.push({ to: 'replay', save }));
  useScreenKeys('sensei', ({ is }) => {
    if (is(ACT, WATCH)) watch(selected);
    if (is(REVIEW)) open(selected, ({ save }) => navigation.push({ to: 'review', save }));
    if (is(CONTINUE) && !selected?.finished)
      open(selected, (opened) => navigation.go({ to: 'play', match: lobby.resume(opened) }));
  });

  if (!records || !selected) {
    return (
      <ScenicPage
        title="Records"
        contentHeight={3}
        prompt="Every game you play is kept here."
        keys={MENU_KEYS}
      >
        <Rows width={width} rows={[records ? 'No games yet.' : 'Reading your games...']} />
      </ScenicPage>
    );
  }

  const carryOn: KeyHint[] = selected.finished ? [] : [[CONTINUE, 'continue']];
  const left = Math.round(width * 0.52);
  return (
    <Frame
      title="Records"
      prompt="Which game will you open?"
      keys={[[ACT, 'replay'], ...carryOn, [REVIEW, 'review'], CHOOSE_KEYS, ...MENU_KEYS]}
    >
      <Box>
        <TotalsPanel width={left} height={topHeight} records={records} />
        <DicePanel width={width - left} height={topHeight} dice={records.dice} />
      </Box>
      <List
        width={width}
        height={height - topHeight}
        title="Games"
        header={cells(width, HEADINGS)}
        items={all}
        index={index}
        rowOf={(record, isSelected) => recordRow(record, isSelected, width)}
        onPick={(picked) => {
          select(picked);
          watch(all[picked]);
        }}
      />
    </Frame>
  );
}
