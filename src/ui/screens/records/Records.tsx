import { useCallback, useMemo, useState, type ReactNode } from 'react';
import { causeOf, InputError } from '#engine/util/errors.js';
import { recordTags } from '#narration/records.js';
import { capitalized } from '#narration/words.js';
import type { GameRecord } from '#play/records/gameRecord.js';
import { allGamesIn } from '#play/records/records.js';
import { openSave, type OpenedSave } from '#saves/format.js';
import { bannerScene } from '#ui/art/scenes.js';
import { CHOOSE_KEYS, Frame, MENU_KEYS, useBody } from '#ui/components/Frame.js';
import { List, listHeightFor } from '#ui/components/List.js';
import { Backdrop } from '#ui/components/Picture.js';
import { Rows } from '#ui/components/Rows.js';
import { ScenicPage } from '#ui/components/ScenicPage.js';
import { useAsync } from '#ui/hooks/useAsync.js';
import { useRecords } from '#ui/hooks/useRecords.js';
import { useSelection } from '#ui/hooks/useSelection.js';
import {
  CONFIRM,
  CONTINUE,
  DISCARD,
  NEXT,
  NO,
  PREVIOUS,
  REVIEW,
  WATCH,
  YES,
  type KeyHint,
} from '#ui/input/actions.js';
import { useConfirmation } from '#ui/input/useConfirmation.js';
import { useScreenKeys } from '#ui/input/useScreenKeys.js';
import { useServices } from '#ui/services.js';
import { fullestFit } from '#ui/text/layOut.js';
import { centered, dim, GAP, strong } from '#ui/text/row.js';
import { useTheme } from '#ui/theme/theme.js';
import { headerRow, recordRow } from './gameRows.js';
import { overviewPages } from './Overview.js';

const QUESTION = 'Which game will you open?  ';

const LEAST_SCENE = 5;

export function Records(): ReactNode {
  const { launcher, navigation, terminal } = useServices();
  const { width, height } = useBody();
  const { records: read, progress } = useRecords();
  const [afterRemoval, setAfterRemoval] = useState<{ records: typeof read; news: string }>();
  const records = afterRemoval?.records ?? read;
  const all = useMemo(() => allGamesIn(records), [records]);
  // Sensei may have battles to review first, and the rest need not wait for that.
  const inFull = useCallback((signal: AbortSignal) => launcher.recordsInFull({ signal }), [launcher]);
  const graded = useAsync(read && !progress ? inFull : undefined);
  const pages = records
    ? overviewPages({ width, height }, records, (afterRemoval?.records ?? graded)?.accuracy)
    : [];
  const [page, setPage] = useState(0);
  const pageAt = (turned: number): (typeof pages)[number] | undefined => pages.at(turned % pages.length);
  const topHeight = pageAt(page)?.height ?? 0;
  const [index, select] = useSelection(all.length, height - topHeight - 3);
  const selected = all.at(index);
  // A short list in a tall window leaves its room to a picture.
  const spare = height - topHeight - listHeightFor(all.length);
  const sceneHeight = useTheme().showArt && spare >= LEAST_SCENE ? spare : 0;

  // The file was read a moment ago, but it may have gone or changed since.
  const open = (record: GameRecord | undefined, then: (opened: OpenedSave) => void): void => {
    try {
      if (record) then(openSave(record.file));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      launcher.notices.show(error.message);
    }
  };
  const watch = (record?: GameRecord): void =>
    open(record, ({ save }) => navigation.push({ to: 'replay', save }));
  const [toRemove, setToRemove] = useState<GameRecord>();
  const remove = async ({ file }: GameRecord): Promise<void> => {
    const release = terminal.queue.hold();
    try {
      const news = `Moved to ${launcher.storage.remove(file)}`;
      setAfterRemoval({ records: await launcher.records(), news });
    } catch (error) {
      launcher.notices.warnAgain(`Cannot move ${file}: ${causeOf(error)}.`);
    }
    release();
  };
  useConfirmation(
    toRemove &&
      ((isMeant) => {
        setToRemove(undefined);
        if (isMeant) void remove(toRemove);
      }),
  );

  useScreenKeys('sensei', ({ is }) => {
    if (afterRemoval) setAfterRemoval({ ...afterRemoval, news: '' });
    if (is(DISCARD)) setToRemove(selected);
    if (is(NEXT, PREVIOUS)) setPage(page + (is(NEXT) ? 1 : -1));
    if (is(CONFIRM, WATCH)) watch(selected);
    if (is(REVIEW)) open(selected, ({ save }) => navigation.push({ to: 'review', save }));
    if (is(CONTINUE) && !selected?.finished)
      open(selected, (opened) => navigation.go({ to: 'play', match: launcher.resume(opened) }));
  });

  if (!records || !selected) {
    return (
      <ScenicPage
        title="Records"
        scene={bannerScene}
        contentHeight={3}
        prompt={afterRemoval?.news || 'Every game you play is kept here.'}
        keys={MENU_KEYS}
      >
        <Rows
          width={width}
          rows={[centered(progress ?? (records ? 'No games yet.' : 'Reading your games...'))]}
        />
      </ScenicPage>
    );
  }

  const tags = dim(capitalized(recordTags(selected).join(', ')));
  const carryOn: KeyHint[] = selected.finished ? [] : [[CONTINUE, 'continue']];
  const verb = selected.finished ? 'delete' : 'abandon';
  const keys: KeyHint[] = toRemove
    ? [
        [YES, verb],
        [NO, 'keep'],
      ]
    : [
        [CONFIRM, 'replay'],
        ...carryOn,
        [REVIEW, 'review'],
        ...(pages.length > 1 ? [[NEXT, pageAt(page + 1)?.name] as KeyHint] : []),
        [DISCARD, verb],
        CHOOSE_KEYS,
        ...MENU_KEYS,
      ];
  const question =
    toRemove && strong('theirs', `${capitalized(verb)} this game? Its file is moved aside, and kept.`);

  return (
    <Frame
      title="Records"
      prompt={
        question ??
        (afterRemoval?.news || progress || fullestFit(width - 1, [QUESTION, GAP, tags, ' '], tags))
      }
      keys={keys}
    >
      <Backdrop scene={bannerScene} width={width} height={sceneHeight} />
      {pageAt(page)?.panels}
      <List
        width={width}
        height={height - topHeight - sceneHeight}
        title="Games"
        header={headerRow(width)}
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
