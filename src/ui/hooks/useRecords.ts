import { useCallback, useEffect, useLayoutEffect, useState } from 'react';
import { readingSentence } from '#narration/records.js';
import type { Records } from '#play/records/records.js';
import type { OpenedSave } from '#saves/format.js';
import { useServices } from '../services.js';
import { useAsync } from './useAsync.js';

export interface RecordsSoFar {
  /** The first that came, for a cursor to start by. They may be incomplete. */
  first?: Records;
  records?: Records;
  /** How far the reading has got, for as long as it goes on. */
  progress?: string;
}

/** The records, filled in as they are read. Keys typed ahead wait only for the first, to find the cursor in place. */
export function useRecords(): RecordsSoFar {
  const { launcher, terminal } = useServices();
  const [known, setKnown] = useState<RecordsSoFar>({});
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    let counts = { done: 0, total: 0 };
    const learn = (records: Records, progress?: string): void => {
      if (!signal.aborted)
        terminal.schedule(() => setKnown(({ first = records }) => ({ first, records, progress })));
    };
    void launcher
      .records({
        signal,
        onProgress: (done, total) => (counts = { done, total }),
        onPartial: (records) => learn(records, readingSentence(counts.done, counts.total)),
      })
      .then(learn);
    return () => controller.abort();
  }, [launcher, terminal]);
  const isKnown = known.first !== undefined;
  useLayoutEffect(() => (isKnown ? undefined : terminal.queue.hold()), [isKnown, terminal]);
  return known;
}

/** The latest unfinished game. `isLate` if it took a long search, and so was not there on the first frame. */
export function useLatestUnfinished(): { latest?: OpenedSave; isLate: boolean } {
  const { storage } = useServices().launcher;
  const [found] = useState(() => storage.latestUnfinished());
  const search = useCallback(async () => found, [found]);
  const late = useAsync(found instanceof Promise ? search : undefined);
  return found instanceof Promise
    ? { latest: late, isLate: late !== undefined }
    : { latest: found, isLate: false };
}
