// Brings a slate of format 1 to the present format. The result is then checked like any other.

import * as v from 'valibot';
import { readOptions } from '../../../../core/options.ts';
import { fields as coiffeurFields } from '../../../../games/jass/coiffeur/options.ts';
import { readJassOptions } from '../../../../games/jass/schieber/options.ts';
import { standardRows } from './scoring/coiffeur.ts';
import { asksContract } from './scoring/schieber.ts';

function slateSchema<Form extends string, Round extends v.ObjectEntries>(form: Form, round: Round) {
  return v.looseObject({
    version: v.literal(1),
    form: v.literal(form),
    options: v.looseObject({}),
    entries: v.array(v.looseObject(round)),
  });
}

const schieberSchema = slateSchema('jass', { contract: v.string() });
const coiffeurSchema = slateSchema('coiffeur', { multiplier: v.number() });
const differenzlerSchema = slateSchema('differenzler', {
  taken: v.array(v.unknown()),
  emptyTricks: v.optional(v.array(v.number())),
});

/** Anything that is not a slate of format 1 is returned as it is. */
export function fromFormat1(data: unknown): unknown {
  if (v.is(schieberSchema, data)) {
    // Format 1 writes "hearts" for a contract that the players were never asked for.
    const unnamed =
      !asksContract(readJassOptions(data.options)) &&
      data.entries.every(({ contract }) => contract === 'hearts');
    const entries = unnamed ? data.entries.map(({ contract, ...round }) => round) : data.entries;
    return { ...data, version: 2, entries };
  }
  if (v.is(coiffeurSchema, data)) {
    const rows = standardRows(readOptions(coiffeurFields, data.options));
    const entries = data.entries.map(({ team, multiplier, taken }) => ({
      team,
      row: multiplier - 1,
      cards: { team, taken },
    }));
    return { ...data, version: 2, options: { rows }, entries };
  }
  if (v.is(differenzlerSchema, data)) {
    const entries = data.entries.map(({ emptyTricks, ...round }) => {
      // In a finished round of format 1, whoever is not listed took no trick without points.
      const finished = round.taken.filter((points) => points === null).length === 1;
      if (!emptyTricks && !(finished && data.options.exactBonus)) return round;
      return {
        ...round,
        tookTrick: round.taken.map((_, it) => emptyTricks?.includes(it) ?? false),
      };
    });
    return { ...data, version: 2, entries };
  }
  return data;
}
