import { useLayoutEffect, useState } from 'preact/hooks';

export interface Asked<Answer> {
  /** Absent while the worker thinks. */
  readonly answer?: Answer;
  readonly failed?: boolean;
}

/**
 * The worker's answer about `subject`; nothing is asked without one. Another subject, or leaving
 * the page, cancels the question, so an answer is never shown for the wrong position.
 */
export function useAnswer<Subject, Answer>(
  subject: Subject | undefined,
  ask: (subject: Subject, signal: AbortSignal) => Promise<Answer>,
): Asked<Answer> {
  const [last, setLast] = useState<Asked<Answer> & { readonly subject: Subject }>();
  useLayoutEffect(() => {
    if (subject === undefined) return;
    const asking = new AbortController();
    ask(subject, asking.signal).then(
      (answer) => asking.signal.aborted || setLast({ subject, answer }),
      (error: unknown) => {
        if (asking.signal.aborted) return;
        console.error(error);
        setLast({ subject, failed: true });
      },
    );
    return () => asking.abort();
  }, [subject]);
  return last && last.subject === subject ? last : {};
}
