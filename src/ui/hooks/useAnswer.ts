import { useEffect, useState } from 'react';

type Question<Answer> = (signal: AbortSignal) => Promise<Answer>;

/** The answer to a slow question, once it has come. An answer to an earlier question is never returned. */
export function useAnswer<Answer>(question?: Question<Answer>): Answer | undefined {
  const [known, setKnown] = useState<{ question: Question<Answer>; answer: Answer }>();
  useEffect(() => {
    const controller = new AbortController();
    void question?.(controller.signal).then((answer) => {
      if (!controller.signal.aborted) setKnown({ question, answer });
    });
    return () => controller.abort();
  }, [question]);
  return known && known.question === question ? known.answer : undefined;
}
