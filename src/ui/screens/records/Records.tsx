import { useCallback, useMemo, useState, type ReactNode } from 'react';
import { causeOf, ignoringFailure, InputError } from '#engine/util/errors.js';
import { recordTags } from '#narration/records.js';
import { capitalized } from '#narration/words.js';
import type { GameRecord } from '#play/records/gameRecord.js';
import { allGamesIn } from '#play/records/records.js';
import { openSave, type OpenedSave } from '#saves/format.js';
import { bannerScene } from '#ui/art/scenes.js';
import { CHOOSE_KEYS, Frame, MENU_KEYS, useBody, yesOrNo } from '#ui/components/Frame.js';
import { List, listHeightFor } from '#ui/components/List.js';
import { Backdrop, LEAST_SCENE } from '#ui/components/Picture.js';
import type { BottomLines } from '#ui/components/pinned.js';
import { ScenicPage } from '#ui/components/ScenicPage.js';
import { Line } from '#ui/components/Text.js';
import { useAsync } from '#ui/hooks/useAsync.js';
import { useRecords } from '#ui/hooks/useRecords.js';
import { useSelection } from '#ui/hooks/useSelection.js';
import {
  CONFIRM,
  CONTINUE,
  DISCARD,
  NEXT,
  PREVIOUS,
  REVIEW,
  WATCH,
  type KeyHint,
} from '#ui/input/actions.js';
import { useConfirmation } from '#ui/input/useConfirmation.js';
import { useScreenKeys } from '#ui/input/useScreenKeys.js';
import { useServices } from '#ui/services.js';
import { useTheme } from '#ui/theme/theme.js';
import { isTall } from '#ui/windowSizes.js';
import { GameCells } from './GameCells.js';
import { Overview, overviewPages, PANELS_HEIGHT, type OverviewPage } from './Overview.js';

export function Records(): ReactNode {
  const { launcher, navigation, terminal } = useServices();
  const { showArt } = useTheme();
  const body = useBody();
  const { records: read, progress } = useRecords();
  const [afterRemoval, setAfterRemoval] = useState<{ records: typeof read; news: string }>();
  const records = afterRemoval?.records ?? read;
  const all = useMemo(() => allGamesIn(records), [records]);
  // Sensei may have battles to review first, and the rest need not wait for that.
  const inFull = useCallback((signal: AbortSignal) => launcher.recordsInFull({ signal }), [launcher]);
  const graded = useAsync(read && !progress ? inFull : undefined);
  const pages = overviewPages(body, records);
  const [page, setPage] = useState(0);
  const pageAt = (turned: number): OverviewPage[] => pages.at(turned % pages.length) ?? [];
  const [index, select] = useSelection(all.length, Math.floor(body.height / 2) - 1);
  const selected = all.at(index);
  // A contest's board can be finished while the contest goes on.
  const mayContinue = useMemo(
    () =>
      selected &&
      (!selected.finished ||
        (selected.contestant !== null &&
          ignoringFailure(() => launcher.storage.isUnfinished(openSave(selected.file))))),
    [selected, launcher],
  );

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
    if (is(CONTINUE) && mayContinue)
      open(selected, (opened) => navigation.go({ to: 'play', match: launcher.resume(opened) }));
  });

  if (!records || !selected) {
    return (
      <ScenicPage
        title="Records"
        scene={bannerScene}
        prompt={afterRemoval?.news || 'Every game you play is kept here.'}
        keys={MENU_KEYS}
      >
        <Line>{progress ?? (records ? 'No games yet.' : 'Reading your games...')}</Line>
      </ScenicPage>
    );
  }

  const carryOn: KeyHint[] = mayContinue ? [[CONTINUE, 'continue']] : [];
  const verb = selected.finished ? 'delete' : 'abandon';
  const usual: BottomLines = {
    prompt:
      afterRemoval?.news ||
      progress ||
      capitalized(recordTags(selected).join(', ')) ||
      'Which game will you open?',
    keys: [
      [CONFIRM, 'replay'],
      ...carryOn,
      [REVIEW, 'review'],
      [NEXT, pageAt(page + 1)[0]],
      [DISCARD, verb],
      CHOOSE_KEYS,
      ...MENU_KEYS,
    ],
  };
  const question =
    toRemove && yesOrNo(`${capitalized(verb)} this game? Its file is moved aside, and kept.`, verb, 'keep');
  // A short list in a tall window leaves its room to a picture.
  const hasScene =
    showArt && isTall(body) && listHeightFor(all.length) + LEAST_SCENE <= body.height - 2 * PANELS_HEIGHT;

  return (
    <Frame title="Records" {...(question ?? usual)}>
      {hasScene && <Backdrop scene={bannerScene} />}
      {pageAt(page).map((name) => (
        <Overview
          key={name}
          page={name}
          records={records}
          accuracies={(afterRemoval?.records ?? graded)?.accuracy}
        />
      ))}
      <List
        title="Games"
        height={hasScene ? listHeightFor(all.length) : undefined}
        header={<GameCells />}
        items={all}
        index={index}
        onPick={(picked) => {
          select(picked);
          watch(all[picked]);
        }}
      >
        {(record, isSelected) => <GameCells record={record} isSelected={isSelected} />}
      </List>
    </Frame>
  );
}
