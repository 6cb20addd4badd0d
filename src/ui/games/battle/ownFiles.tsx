import { useState, type ReactNode } from 'react';
import { completePath } from '#engine/content/paths.js';
import { ignoringFailure } from '#engine/util/errors.js';
import { useBody } from '#ui/components/Frame.js';
import { ScenicPage } from '#ui/components/ScenicPage.js';
import { fieldKeys, TextField } from '#ui/components/TextField.js';
import { BACK } from '#ui/input/actions.js';
import { useKeys } from '#ui/input/useKeys.js';
import { useServices } from '#ui/services.js';

/** The player's latest files that `load` takes, read afresh so that an edit shows. One that has gone is not offered. */
export function useOwnFiles<Value>(load: (path: string) => Value, otherEntries: number): Value[] {
  const { launcher } = useServices();
  const [found] = useState(() =>
    launcher.storage.recentFiles().flatMap((path) => ignoringFailure(() => [load(path)]) ?? []),
  );
  return found.slice(0, useBody().height - otherEntries - 2);
}

interface FilePageProps {
  title: string;
  label: string;
  prompt: string;
  placeholder?: string;
  onSubmit(path: string): void;
  onBack(): void;
}

export function FilePage({ title, prompt, onSubmit, onBack, ...field }: FilePageProps): ReactNode {
  useKeys(({ is }) => is(BACK) && onBack());
  return (
    <ScenicPage title={title} prompt={prompt} keys={fieldKeys('open', completePath)}>
      <TextField {...field} complete={completePath} width={100} onSubmit={(text) => onSubmit(text.trim())} />
    </ScenicPage>
  );
}
