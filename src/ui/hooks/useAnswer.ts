import { useCallback, useEffect, useState } from 'react';
import type { GameTypes } from '../../engine/types.js';
import type { SavedGame } from '../../saves/format.js';
import { useServices } from '../services.js';

type Question<Answer> = (signal: AbortSignal) => Promise<Answer>;

/** The answer to a slow question, once it has come. An answer to an earlier question is never returned. */
export function useAnswer<Answer>(question?: Question<Answer>): Answer | undefined {
  const [known, setKnown] = useState<{ question: Question<Answer>; answer: Answer }>();
  const { terminal } = useServices();
  useEffect(() => {
    const controller = new AbortController();
    void question?.(controller.signal).then((answer) => {
      if (!controller.signal.aborted) terminal.inTurn(() => setKnown({ question, answer }));
    });
    return () => controller.abort();
  }, [question, terminal]);
  return known && known.question === question ? known.answer : undefined;
}

export function useReview<T extends GameTypes>(save: SavedGame<T>): T['review'] | undefined {
  const { runner } = useServices().launcher;
  return useAnswer(useCallback((signal: AbortSignal) => runner.run('review', save, signal), [runner, save]));
}
