import { useRef } from 'preact/hooks';
import { InputError } from '../../../../core/errors.ts';
import type { Tasks } from '../../../../games/blackjack/tasks.ts';
import { tasksOf } from '../../../worker/client.ts';
import { useAnswer } from '../../../worker/use-answer.ts';

/**
 * What the worker computes for a form's values, unless they are missing or wrong. The last result
 * stays, as `stale`, until the next is ready.
 */
export function useTask<Options, Result>(
  options: Options | InputError | undefined,
  compute: (tasks: Tasks, options: Options) => Result | Promise<Result>,
): { readonly result: Result | undefined; readonly stale: boolean } {
  // As text, so that the same options typed again are the same question.
  const wanted = options instanceof InputError ? undefined : JSON.stringify(options);
  const { answer, failed } = useAnswer(wanted, async (json, signal) =>
    compute(tasksOf<Tasks>('blackjack', signal), JSON.parse(json)),
  );
  const last = useRef<Result | undefined>(undefined);
  last.current = answer ?? last.current;
  if (failed) throw new Error('The worker could not compute this page');
  return { result: last.current, stale: !answer };
}
