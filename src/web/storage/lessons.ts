// Which of a game's lessons a person has finished, by their names.

import * as v from 'valibot';
import { InputError } from '../../core/errors.ts';
import { text } from '../../core/text.ts';
import type { Mergeable } from '../../games/description.ts';
import { readPreference, writePreference } from './local.ts';

const keyOf = (game: string): string => `lessons:${game}`;
const namesSchema = v.array(v.string());

export function finishedLessons(game: string): readonly string[] {
  return readPreference(keyOf(game), (data) => v.parse(namesSchema, data)) ?? [];
}

export function finishLesson(game: string, name: string): void {
  writePreference(keyOf(game), [...new Set([...finishedLessons(game), name])]);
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

export function lessonProgress(game: string): Mergeable {
  return {
    name: keyOf(game),
    merge: (stored = '[]', imported) =>
      JSON.stringify([...new Set([stored, imported].flatMap(namesIn))]),
  };
}
