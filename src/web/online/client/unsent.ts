// What a person has done and the server has not confirmed. It is stored, so that neither a reload
// nor leaving the page during an outage drops it.
import * as v from 'valibot';
import { deviceStore, readPreference, writePreference } from '../../storage/local.ts';

/** A move at a position or, without a `move`, the wish for a rematch of the game that ended there. */
const unsentSchema = v.object({ position: v.number(), move: v.optional(v.string()) });

export type Unsent = Readonly<v.InferOutput<typeof unsentSchema>>;

export function readUnsent(code: string): Unsent | undefined {
  return readPreference(`unsent:${code}`, (data) => v.parse(unsentSchema, data));
}

export function writeUnsent(code: string, unsent: Unsent | undefined): void {
  if (unsent) writePreference(`unsent:${code}`, unsent);
  else deviceStore.remove(`unsent:${code}`);
}
