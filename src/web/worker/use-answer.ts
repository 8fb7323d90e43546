import { useLayoutEffect, useState } from 'preact/hooks';

export interface Asked<Answer> {
  /** Absent until the answer has arrived. */
  readonly answer?: Answer;
  readonly failed?: boolean;
}

/**
 * The result of an asynchronous question about `subject`, such as a request to the worker. Nothing is
 * asked without a subject. Another subject, or leaving the page, cancels the question, so an answer is
 * never shown for the wrong position.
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
