// The names of the lessons or puzzles that a person has finished, as one list for each course.

import { InputError } from '../../core/errors.ts';
import { text } from '../../core/text.ts';
import { readPreference, writePreference } from './local.ts';

const damaged = text(
  'the list of finished lessons is damaged',
  'la liste des leçons terminées est endommagée',
  'die Liste der erledigten Lektionen ist beschädigt',
);

const keyOf = (list: string): string => `lessons:${list}`;
export const isLessonsKey = (key: string): boolean => /^lessons:[a-z\d-]+$/.test(key);

/** The first page reads these lists, and valibot would add 3 kB to it. */
function checkNames(data: unknown): string[] {
  if (Array.isArray(data) && data.every((name) => typeof name === 'string')) return data;
  throw new InputError(damaged);
}

export function finishedLessons(list: string): readonly string[] {
  return readPreference(keyOf(list), checkNames) ?? [];
}

export function finishLesson(list: string, name: string): void {
  writePreference(keyOf(list), [...new Set([...finishedLessons(list), name])]);
}

/** Joins two lists. Throws an `InputError` if one cannot be read. */
export function mergeLessons(stored: string | undefined, imported: string): string {
  try {
    const names = [stored ?? '[]', imported].flatMap((json) => checkNames(JSON.parse(json)));
    return JSON.stringify([...new Set(names)]);
  } catch {
    throw new InputError(damaged);
  }
}
