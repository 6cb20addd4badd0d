import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { useLayoutEffect, useState, type ReactNode } from 'react';
import { loadDraft } from '#engine/games/tactics/content/castles.js';
import { strongholdProblem } from '#engine/games/tactics/stronghold.js';
import { cleanText } from '#engine/util/text.js';
import { commandLine } from '#narration/commandLine.js';
import { capitalized } from '#narration/words.js';
import { Coverable } from '#ui/components/Coverable.js';
import { yesOrNo } from '#ui/components/Frame.js';
import { ScenicPage } from '#ui/components/ScenicPage.js';
import { Text } from '#ui/components/Text.js';
import { fieldKeys, TextField } from '#ui/components/TextField.js';
import type { Footer } from '#ui/gameScreen/view.js';
import { BACK, SAVE, TRY, UNDO } from '#ui/input/actions.js';
import { useConfirmation } from '#ui/input/useConfirmation.js';
import { useInputCapture, useKeys } from '#ui/input/useKeys.js';
import { routeToMatch } from '#ui/routes.js';
import { useServices } from '#ui/services.js';
import { useLatest } from '#ui/useLatest.js';
import { CastleEditor } from './CastleEditor.js';
import { castleOf, draftOf, FIRST_CASTLE, type Draft } from './draft.js';
import { reworded } from './fields.js';
import { SavePage, textOf, type FileKind } from './SavePage.js';

const ASKING = yesOrNo('Your changes are not saved. Leave without them?', 'leave', 'stay');
const UNSAVED: Footer = { ...ASKING, keys: [...ASKING.keys, [SAVE, 'save']] };

/** Ctrl+C and a closed window leave no time to ask, so unsaved work is then put aside. */
function useRescue(text: string | undefined): void {
  const { terminal, launcher } = useServices();
  const latest = useLatest(text);
  useLayoutEffect(() => {
    terminal.printOnExit(latest, () => {
      const unsaved = latest.current;
      const path = unsaved && launcher.storage.rescueUnsaved('castle', unsaved);
      return path
        ? [`Your unsaved castle is kept. To go on with it: ${commandLine(['edit', cleanText(path)])}`]
        : [];
    });
    return () => terminal.printOnExit(latest, () => []);
  }, [terminal, launcher, latest]);
}

export function Workshop({ file: given }: { file?: string }): ReactNode {
  const { navigation, launcher } = useServices();
  const [opened] = useState(() => (given !== undefined && existsSync(given) ? loadDraft(given) : undefined));
  const source = opened?.source ?? FIRST_CASTLE;
  // The latest is the one on show, and undo goes back through the rest.
  const [drafts, setDrafts] = useState(() => [draftOf(source)]);
  const openedAs: FileKind = 'map' in source ? 'castle' : 'map';
  const [file, setFile] = useState(given === undefined ? undefined : { path: given, kind: openedAs });
  const [saved, setSaved] = useState(drafts[0]);
  const [page, setPage] = useState<'save' | 'name' | 'about'>();
  const [isLeaving, setIsLeaving] = useState(false);
  const [news, setNews] = useState<ReactNode>();

  const draft = drafts[drafts.length - 1];
  const isSaved = textOf(draft, 'castle') === textOf(saved, 'castle');
  const change = (next: Draft): void => setDrafts([...drafts, next]);
  useRescue(isSaved ? undefined : textOf(draft, 'castle', opened));

  const play = (): void => {
    const castle = castleOf(draft);
    const problem = strongholdProblem(castle);
    if (problem) return setNews(<Text tone="theirs">{problem}</Text>);
    const options = { ...castle, isCastle: true };
    navigation.push(routeToMatch(launcher.start({ game: 'tactics', options }, { practice: true }), options));
  };
  useInputCapture(() => {
    setNews(undefined);
    return false;
  }, news !== undefined);
  useKeys(({ is }) => {
    if (page) return void (page !== 'save' && is(BACK) && setPage(undefined));
    if (is(UNDO) && drafts.length > 1) setDrafts(drafts.slice(0, -1));
    if (is(SAVE)) setPage('save');
    if (is(TRY)) play();
  });
  useConfirmation(isLeaving ? (isMeant) => (isMeant ? navigation.back() : setIsLeaving(false)) : undefined);

  const noteSaved = (path: string, kind: FileKind): void => {
    launcher.storage.noteFile(path);
    setFile({ path, kind });
    // A plain map leaves out the captains and the team, so any change to those is still unsaved.
    setSaved(kind === 'castle' ? draft : { ...saved, name: draft.name, opponents: draft.opponents });
    setNews(<Text tone="ours">Saved {resolve(path)}</Text>);
    setPage(undefined);
  };

  return (
    <>
      <Coverable isCovered={page !== undefined}>
        <CastleEditor
          draft={draft}
          status={!isSaved && <Text tone="accent">not saved</Text>}
          footer={isLeaving ? UNSAVED : { prompt: news }}
          onChange={change}
          onWords={setPage}
          onLeave={() => (isSaved ? navigation.back() : setIsLeaving(true))}
        />
      </Coverable>
      {page === 'save' && (
        <SavePage
          draft={draft}
          opened={opened}
          file={file}
          onSaved={noteSaved}
          onBack={() => setPage(undefined)}
        />
      )}
      {(page === 'name' || page === 'about') && (
        <ScenicPage
          title="Workshop"
          prompt={page === 'name' ? 'What is it called?' : 'What is said before play?'}
          keys={fieldKeys('keep')}
        >
          <TextField
            label={capitalized(page)}
            width={100}
            initial={draft[page]}
            onSubmit={(typed) => {
              change(reworded(draft, page, typed));
              setPage(undefined);
            }}
          />
        </ScenicPage>
      )}
    </>
  );
}
