// An import must not duplicate a slate of which the browser has an earlier or later state. Rounds can
// be corrected, so comparing them is not enough. A stored slate therefore lists the times of its
// earlier states as `revisions`.

import * as v from 'valibot';
import { InputError } from '../../../../core/errors.ts';
import type { DocumentFormat } from '../../web-game.ts';
import { parseSlate, type Slate, summarise } from './document.ts';

const MAX_REVISIONS = 500;

const json = v.pipe(v.string(), v.trim(), v.parseJson());
const timesSchema = v.pipe(
  json,
  v.object({ updated: v.number(), revisions: v.optional(v.array(v.number()), []) }),
);
const outlineSchema = v.pipe(
  json,
  v.object({ id: v.string(), form: v.string(), entries: v.array(v.unknown()) }),
);

/** The times of a stored slate's states, up to its present one. */
function timesOf(stored: string | undefined): number[] {
  const times = v.safeParse(timesSchema, stored);
  return times.success ? [...times.output.revisions, times.output.updated] : [];
}

/** The text to store for a slate, in place of `stored`. */
export function formatSlate(slate: Slate, stored: string | undefined): string {
  return JSON.stringify({ ...slate, revisions: timesOf(stored).slice(-MAX_REVISIONS) });
}

function includes(later: string, earlier: string): boolean {
  try {
    const [ours, theirs] = [parseSlate(later), parseSlate(earlier)];
    if (ours.updated !== theirs.updated && timesOf(later).includes(theirs.updated)) return true;
    // Older versions of Tapis stored no revisions, so the rounds are compared too.
    const goesOn = theirs.entries.every(
      (round, index) => JSON.stringify(round) === JSON.stringify(ours.entries[index]),
    );
    return goesOn && ours.form === theirs.form && ours.updated >= theirs.updated;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

export const slateFormat: DocumentFormat = {
  summarise,
  includes,
  idOf(file) {
    const outline = v.safeParse(outlineSchema, file);
    return outline.success ? outline.output.id : undefined;
  },
};
