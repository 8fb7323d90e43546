// Lists of what a person has finished, by name: the lessons of a game, or its puzzles.

import * as v from 'valibot';
import { InputError } from '../../core/errors.ts';
import { text } from '../../core/text.ts';
import { readPreference, writePreference } from './local.ts';

const keyOf = (list: string): string => `lessons:${list}`;
export const isLessonsKey = (key: string): boolean => /^lessons:[a-z\d-]+$/.test(key);
const namesSchema = v.array(v.string());

export function finishedLessons(list: string): readonly string[] {
  return readPreference(keyOf(list), (data) => v.parse(namesSchema, data)) ?? [];
}

export function finishLesson(list: string, name: string): void {
  writePreference(keyOf(list), [...new Set([...finishedLessons(list), name])]);
}

const damaged = text(
  'the list of finished lessons is damaged',
  'la liste des leçons terminées est abîmée',
  'die Liste der erledigten Lektionen ist beschädigt',
);

function namesIn(json: string): string[] {
  const names = v.safeParse(v.pipe(v.string(), v.parseJson(), namesSchema), json);
  if (!names.success) throw new InputError(damaged);
  return names.output;
}

/** Joins two lists. Throws an `InputError` if one cannot be read. */
export function mergeLessons(stored: string | undefined, imported: string): string {
  return JSON.stringify([...new Set([stored ?? '[]', imported].flatMap(namesIn))]);
}
