// What the two pages of results share: their requests to `tapis results`, and the final's secret.
import { signal } from '@preact/signals';
import { InputError } from '../../core/errors.ts';
import type { Params } from '../shell/router.ts';
import { words } from './words.ts';
import './results.css';

/** Whether the order of the two finalists may be shown. A reload hides it again. */
export const isRevealed = signal(false);

/** Throws an `InputError` if the server refuses, or is not that of `tapis results`. */
export async function ask<Answer>(what: 'standings' | 'game', params?: Params): Promise<Answer> {
  const response = await fetch(`results/${what}?${new URLSearchParams(params)}`);
  if (!response.headers.get('Content-Type')?.includes('json')) throw new InputError(words.noServer);
  const body = await response.json();
  if (!response.ok) throw new InputError(body.error);
  return body;
}
