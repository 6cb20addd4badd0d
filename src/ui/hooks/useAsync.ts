import { useCallback, useEffect, useState } from 'react';
import type { GameTypes } from '#engine/types.js';
import type { SavedGame } from '#saves/format.js';
import { useServices } from '../services.js';

type Task<Answer> = (signal: AbortSignal) => Promise<Answer>;

/** The answer to a slow question, once it has come. An answer to an earlier question is never returned. */
export function useAsync<Answer>(task?: Task<Answer>): Answer | undefined {
  const [known, setKnown] = useState<{ task: Task<Answer>; answer: Answer }>();
  const { terminal } = useServices();
  useEffect(() => {
    const controller = new AbortController();
    void task?.(controller.signal).then((answer) => {
      if (!controller.signal.aborted) terminal.schedule(() => setKnown({ task, answer }));
    });
    return () => controller.abort();
  }, [task, terminal]);
  return known && known.task === task ? known.answer : undefined;
}

export function useReview<T extends GameTypes>(save: SavedGame<T>): T['review'] | undefined {
  const { runner } = useServices().launcher;
  return useAsync(useCallback((signal: AbortSignal) => runner.run('review', save, signal), [runner, save]));
}
