// Reads a journal of version 1, whose lines are numbered through the pairings of one deal after another.
import * as v from 'valibot';
import { itemAt } from '../../core/errors.ts';
import { FAULT_KINDS } from '../../core/rating/faults.ts';
import { pairingsOf } from '../../core/rating/schedule.ts';
import { catalog } from '../../games/catalog.ts';
import { gameNames, labelsOf } from './file-names.ts';
import {
  count,
  faultSchema,
  type Journal,
  jsonLine,
  type SavedDeal,
  termsSchema,
} from './journal.ts';

const headerLine = jsonLine(
  v.object({
    version: v.literal(1),
    ...termsSchema.entries,
    players: v.pipe(v.array(v.object({ name: v.string(), source: v.string() })), v.minLength(2)),
  }),
);

const scoreSchema = v.object({
  part: v.number(),
  whole: v.number(),
  fingerprint: v.optional(count),
  conduct: v.object({
    moves: count,
    faults: v.record(v.picklist(FAULT_KINDS), count),
    strikes: count,
    first: v.optional(faultSchema),
  }),
});

const dealLine = jsonLine(v.object({ index: count, takes: v.array(scoreSchema) }));

/** Nothing if the header is not of version 1. It has no hashes, so each player's key is its name. */
export async function parseJournal1(
  header: string,
  lines: AsyncIterable<string>,
): Promise<Journal | undefined> {
  const found = v.safeParse(headerLine, header);
  if (!found.success) return undefined;
  const { version, players: named, ...terms } = found.output;
  const labels = labelsOf(named.map(({ name }) => name));
  const players = named.map(({ name, source }, index) => {
    const isLevel = catalog[terms.game].levels.includes(source);
    const kind = isLevel ? 'level' : /\.m?js$/.test(source) ? 'module' : 'program';
    return { name, source, kind, key: name, label: itemAt(labels, index) } as const;
  });
  const pairings = pairingsOf(players.length, terms.game === 'blackjack');
  const sides = itemAt(pairings, 0).length;
  const deals: SavedDeal[] = [];
  for await (const line of lines) {
    const { success, output } = v.safeParse(dealLine, line);
    if (!success || output.index !== deals.length || output.takes.length !== sides) continue;
    const pairing = itemAt(pairings, output.index % pairings.length).map((it) =>
      itemAt(players, it),
    );
    deals.push({
      deal: Math.floor(output.index / pairings.length),
      players: pairing.map(({ key }) => key),
      scores: output.takes.map(({ conduct: { first, ...stats }, ...score }) => ({
        ...score,
        stats: { ...stats, firstFault: first },
      })),
      files: gameNames(
        output.index * sides,
        pairing.map(({ label }) => label),
      ),
    });
  }
  const games = sides * Math.max(1, Math.ceil(deals.length / pairings.length));
  return { version, terms, run: { games, kaggle: false, players, absent: [] }, deals };
}
