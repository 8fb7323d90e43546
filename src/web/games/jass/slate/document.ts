// A slate as it is stored. See docs/slate.md.

import * as v from 'valibot';
import { InputError } from '../../../../core/errors.ts';
import { MAX_NAME_LENGTH } from '../../../../core/match.ts';
import { compose, printable, type Text, text, verbatim } from '../../../../core/text.ts';
import { formTitle } from '../../../../games/catalog.ts';
import { listed } from '../../../../games/jass/words.ts';
import type { DocumentSummary } from '../../web-game.ts';
import { words } from '../words.ts';
import { coiffeur } from './scoring/coiffeur.ts';
import { differenzler } from './scoring/differenzler.ts';
import { schieber } from './scoring/schieber.ts';
import { damaged, type Scoring } from './scoring/scoring.ts';

/** Every later version must still read this one. */
export const SLATE_VERSION = 1;

/** By the names that the forms' records have. */
export const FORMS = ['jass', 'coiffeur', 'differenzler'] as const;
export type FormName = (typeof FORMS)[number];

export const SCORINGS: Readonly<Record<FormName, Scoring<object, unknown>>> = {
  jass: schieber,
  coiffeur,
  differenzler,
};

export interface Slate<Options = object, Entry = unknown> {
  readonly version: typeof SLATE_VERSION;
  readonly id: string;
  /** When it was last changed, in milliseconds since 1970. */
  readonly updated: number;
  readonly form: FormName;
  readonly options: Options;
  /** Of the teams or the players. An empty or missing one goes by its number. */
  readonly names: readonly string[];
  readonly entries: readonly Entry[];
}

const LAST_DATE = 8.64e15;
const MAX_ENTRIES = 2000;

const slateSchema = v.object({
  version: v.literal(SLATE_VERSION),
  id: v.pipe(v.string(), v.regex(/^[a-z\d-]+$/)),
  updated: v.pipe(v.number(), v.minValue(0), v.maxValue(LAST_DATE)),
  form: v.picklist(FORMS),
  options: v.looseObject({}),
  names: v.pipe(v.array(v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH))), v.maxLength(4)),
  entries: v.array(v.unknown()),
});

const newerSchema = v.object({ version: v.pipe(v.number(), v.gtValue(SLATE_VERSION)) });

const own = {
  newer: text(
    'it was saved by a newer version of Tapis',
    "elle vient d'une version plus récente de Tapis",
    'sie stammt von einer neueren Version von Tapis',
  ),
  full: text(
    `a slate holds at most ${MAX_ENTRIES} rounds`,
    `une ardoise compte au plus ${MAX_ENTRIES} donnes`,
    `eine Jasstafel fasst höchstens ${MAX_ENTRIES} Runden`,
  ),
  team: (number: number): Text => text(`Team ${number}`, `Équipe ${number}`, `Team ${number}`),
  player: (number: number): Text =>
    text(`Player ${number}`, `Joueur ${number}`, `Spieler ${number}`),
  unfinished: text('Unfinished', 'En cours', 'Nicht beendet'),
};

/** Throws an `InputError` that says why, unless this is a slate of a game that can have been. */
export function checkSlate(data: unknown): Slate {
  if (v.is(newerSchema, data)) throw new InputError(own.newer);
  if (!v.is(slateSchema, data)) throw new InputError(damaged);
  const { version, id, updated, form, names, entries } = data;
  const scoring = SCORINGS[form];
  const options = scoring.options(data.options);
  if (entries.length > MAX_ENTRIES) throw new InputError(own.full);
  if (!v.is(v.array(scoring.entry), entries)) throw new InputError(damaged);
  const fault = scoring.fault(options, entries);
  if (fault) throw new InputError(fault);
  return { version, id, updated, form, options, names, entries };
}

export function parseSlate(json: string): Slate {
  let data: unknown;
  try {
    data = JSON.parse(json);
  } catch {
    throw new InputError(damaged);
  }
  return checkSlate(data);
}

export function defaultName(form: FormName, side: number): Text {
  return (form === 'differenzler' ? own.player : own.team)(side + 1);
}

export function namesOf({ form, options, names }: Slate): readonly Text[] {
  return Array.from({ length: SCORINGS[form].sides(options) }, (_, side) =>
    names[side] ? verbatim(printable(names[side])) : defaultName(form, side),
  );
}

export function totalsOf({ form, options, entries }: Slate): readonly number[] {
  return SCORINGS[form].totals(options, entries);
}

/** "Anna 334", for each side. */
export function scoresOf(slate: Slate): readonly Text[] {
  const totals = totalsOf(slate);
  return namesOf(slate).map((name, side) => compose((it) => `${name[it]} ${totals[side]}`));
}

/** Who won, once the game is over. */
export function resultOf(slate: Slate): Text | undefined {
  const winners = SCORINGS[slate.form].winners(slate.options, slate.entries);
  if (!winners) return undefined;
  const names = namesOf(slate).filter((_, side) => winners.includes(side));
  return names.length > 0 ? words.wonBy(listed(names)) : words.drawn;
}

/** A slate's row in the history. */
export function summarise(json: string): DocumentSummary {
  const slate = parseSlate(json);
  const result = resultOf(slate) ?? own.unfinished;
  const scores = compose((it) =>
    scoresOf(slate)
      .map((score) => score[it])
      .join(', '),
  );
  return {
    updated: slate.updated,
    title: compose((it) => `${words.slate[it]} · ${result[it]}`),
    detail: compose((it) => `${formTitle(slate.form)[it]} · ${scores[it]}`),
  };
}
