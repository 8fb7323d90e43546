import { InputError } from '../../core/errors.ts';
import type {
  PublishedError,
  PublishedGame,
  PublishedStandings,
} from '../../core/rating/published.ts';
import type { Params } from '../shell/router.ts';
import { language } from '../shell/settings.ts';
import { words } from './words.ts';

/** Throws an `InputError` if the host refuses, or is not the server of `tapis results`. */
async function ask<Answer>(question: string, params: Params): Promise<Answer> {
  const response = await fetch(`results/${question}?${new URLSearchParams(params)}`);
  if (!response.headers.get('Content-Type')?.includes('json')) throw new InputError(words.noServer);
  if (response.ok) return response.json();
  const { error }: PublishedError = await response.json();
  throw new InputError(error);
}

export function fetchStandings(): Promise<PublishedStandings> {
  return ask('standings', { lang: language.peek() });
}

/** `params` has the players `a` and `b`, and the number of the `game`. */
export function fetchGame(params: Params): Promise<PublishedGame> {
  return ask('game', params);
}
