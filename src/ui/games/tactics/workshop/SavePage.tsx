import { basename } from 'node:path';
import { useState, type ReactNode } from 'react';
import { completePath, resolveTypedPath } from '#engine/content/paths.js';
import type { DraftFile } from '#engine/games/tactics/content/castles.js';
import { castleText, mapText, rewrittenText } from '#engine/games/tactics/content/writeCastle.js';
import { strongholdProblem } from '#engine/games/tactics/stronghold.js';
import { causeOf, InputError } from '#engine/util/errors.js';
import { capitalized } from '#narration/words.js';
import { saveOwnFile } from '#saves/ownFile.js';
import { CHOOSE_KEYS, yesOrNo } from '#ui/components/Frame.js';
import { Menu, type MenuEntry } from '#ui/components/Menu.js';
import { ScenicPage } from '#ui/components/ScenicPage.js';
import { fieldKeys, TextField } from '#ui/components/TextField.js';
import { BACK, CONFIRM, type KeyHint } from '#ui/input/actions.js';
import { useConfirmation } from '#ui/input/useConfirmation.js';
import { useKeys } from '#ui/input/useKeys.js';
import { useServices } from '#ui/services.js';
import { castleOf, type Draft } from './draft.js';

export type FileKind = 'castle' | 'map';

export function textOf(draft: Draft, kind: FileKind, opened?: DraftFile): string {
  const castle = castleOf(draft);
  if (opened) return rewrittenText(opened, kind === 'castle' ? castle : castle.map);
  return kind === 'castle' ? castleText(castle) : mapText(castle.map);
}

function fileNameFor({ name }: Draft, kind: FileKind): string {
  return `${name
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '')}${kind === 'map' ? '-map' : ''}.txt`;
}

interface SavePageProps {
  draft: Draft;
  opened?: DraftFile;
  /** Where it was last opened from or saved to. */
  file?: { path: string; kind: FileKind };
  onSaved(path: string, kind: FileKind): void;
  onBack(): void;
}

export function SavePage({ draft, opened, file, onSaved, onBack }: SavePageProps): ReactNode {
  const [kind, setKind] = useState<FileKind>();
  const [taken, setTaken] = useState<string>();
  const { notices } = useServices().launcher;
  useKeys(({ is }) => is(BACK) && (kind ? setKind(undefined) : onBack()));

  const write = (path: string, as: FileKind, mayReplace: boolean): void => {
    try {
      if (saveOwnFile(path, textOf(draft, as, opened), mayReplace)) onSaved(path, as);
      else setTaken(path);
    } catch (error) {
      notices.warnAgain(`Cannot save ${path}: ${causeOf(error)}.`);
    }
  };
  useConfirmation(
    taken === undefined || !kind
      ? undefined
      : (isMeant) => {
          setTaken(undefined);
          if (isMeant) write(taken, kind, true);
        },
  );

  const problem = strongholdProblem(castleOf(draft));
  const kinds: MenuEntry[] = [
    {
      label: 'A castle file',
      about: problem ? 'Everything, though it cannot be played yet' : 'Everything, for Tactics',
      choose: () => setKind('castle'),
    },
    { label: 'A plain map', about: 'Only the nine numbers, for any game', choose: () => setKind('map') },
  ];
  const question =
    taken !== undefined && yesOrNo(`${basename(taken)} is there already. Replace it?`, 'replace', 'keep');
  const usualKeys: KeyHint[] = kind
    ? fieldKeys('save', completePath)
    : [CHOOSE_KEYS, [CONFIRM, 'next'], [BACK, 'back']];
  return (
    <ScenicPage
      title="Save"
      subtitle={draft.name}
      prompt={kind ? `In ${process.cwd()}` : 'How will you save it?'}
      keys={usualKeys}
      {...question}
    >
      {kind ? (
        <TextField
          label={`${capitalized(kind)} file`}
          width={100}
          initial={file?.kind === kind ? file.path : fileNameFor(draft, kind)}
          complete={completePath}
          onSubmit={(typed) => {
            if (typed.trim() === '') throw new InputError('A file needs a name.');
            write(resolveTypedPath(typed), kind, false);
          }}
        />
      ) : (
        <Menu
          name={`save ${file?.kind}`}
          entries={kinds}
          width={59}
          initialIndex={file?.kind === 'map' ? 1 : 0}
        />
      )}
    </ScenicPage>
  );
}
