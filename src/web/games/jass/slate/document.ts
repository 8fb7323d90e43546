// A slate as it is stored, and what it adds up to. README.md describes the format.

import * as v from 'valibot';
import { InputError, itemAt } from '../../../../core/errors.ts';
import { MAX_NAME_LENGTH } from '../../../../core/match.ts';
import {
  compose,
  joinedBy,
  labelled,
  listed,
  printable,
  type Text,
  text,
  verbatim,
} from '../../../../core/text.ts';
import { formTitle } from '../../../../games/catalog.ts';
import type { DocumentFormat, DocumentSummary } from '../../web-game.ts';
import { words } from '../words.ts';
import { fromFormat1 } from './format-1.ts';
import { coiffeur } from './scoring/coiffeur.ts';
import { differenzler } from './scoring/differenzler.ts';
import { schieber } from './scoring/schieber.ts';
import { damaged, type Question, type Scoring, type Standing } from './scoring/scoring.ts';

export const SLATE_VERSION = 2;

/** The forms of Jass, by the names that their records have. */
export const FORMS = ['jass', 'coiffeur', 'differenzler'] as const;
export type FormName = (typeof FORMS)[number];

export const SCORINGS: Readonly<Record<FormName, Scoring<object, unknown>>> = {
  jass: schieber,
  coiffeur,
  differenzler,
};

export interface Slate {
  readonly version: typeof SLATE_VERSION;
  readonly id: string;
  /** When it was last changed, in milliseconds since 1970. */
  readonly updated: number;
  readonly form: FormName;
  readonly options: object;
  /** The names of the teams or the players. One without a name is called by its number. */
  readonly names: readonly string[];
  /** The rounds, oldest first. Their shape depends on the form. */
  readonly entries: readonly unknown[];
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

const jsonSchema = v.pipe(v.string(), v.trim(), v.parseJson());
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
  hill: text('Hill prize', 'Prix de la montagne', 'Bergpreis'),
  unfinished: text('Unfinished', 'En cours', 'Nicht beendet'),
};

/** Throws an `InputError` that says why, unless this is a valid slate of a possible game. */
export function checkSlate(stored: unknown): Slate {
  if (v.is(newerSchema, stored)) throw new InputError(own.newer);
  const data = fromFormat1(stored);
  if (!v.is(slateSchema, data)) throw new InputError(damaged);
  const { version, id, updated, form, names, entries } = data;
  const scoring = SCORINGS[form];
  const options = scoring.options(data.options);
  if (entries.length > MAX_ENTRIES) throw new InputError(own.full);
  if (!v.is(v.array(scoring.round), entries)) throw new InputError(damaged);
  const fault = scoring.fault(options, entries);
  if (fault) throw new InputError(fault);
  return { version, id, updated, form, options, names, entries };
}

export function parseSlate(json: string): Slate {
  // What is not JSON stays a string, and is refused as damaged.
  return checkSlate(v.safeParse(jsonSchema, json).output);
}

export function defaultName(form: FormName, side: number): Text {
  return (form === 'differenzler' ? own.player : own.team)(side + 1);
}

/** A slate's standing, with what is said about it. */
export interface Score<Round = unknown> extends Standing<Round> {
  readonly names: readonly Text[];
  /** What the players must answer before the game goes on. */
  readonly question: Question<Round> | undefined;
  /** Who won, once the game is over. */
  readonly result: Text | undefined;
  /** "Hill prize: Anna", once a team has won it. */
  readonly hillPrize: Text | undefined;
}

export function scoreOf({ form, options, entries, names: given }: Slate): Score {
  const names = Array.from({ length: SCORINGS[form].sides(options) }, (_, side) =>
    given[side] ? verbatim(printable(given[side])) : defaultName(form, side),
  );
  const standing = SCORINGS[form].standing(options, entries, names);
  const question = standing.questions.find(({ answers }) => !answers.some(({ chosen }) => chosen));
  const winners = question ? undefined : standing.winners;
  const winnerNames = listed(names.filter((_, side) => winners?.includes(side)));
  const result = winners && (winners.length > 0 ? words.wonBy(winnerNames) : words.drawn);
  const { hill } = standing;
  const hillPrize = hill === undefined ? undefined : labelled(own.hill, itemAt(names, hill));
  return { ...standing, names, question, winners, result, hillPrize };
}

/** "Anna 334, Beat 891". */
export function totalsText({ names, totals }: Score): Text {
  return joinedBy(
    ', ',
    names.map((name, side) => compose((it) => `${name[it]} ${totals[side]}`)),
  );
}

/** The slate with one round replaced, or without it. Throws an `InputError` if that is impossible. */
export function corrected(slate: Slate, index: number, round?: unknown): Slate {
  const entries = slate.entries.toSpliced(index, 1, ...(round === undefined ? [] : [round]));
  return checkSlate({ ...slate, entries });
}

/** A slate's row in the history. */
export function summarise(json: string): DocumentSummary {
  const slate = parseSlate(json);
  const score = scoreOf(slate);
  return {
    updated: slate.updated,
    title: joinedBy(' · ', [words.slate, score.result ?? own.unfinished]),
    detail: joinedBy(' · ', [formTitle(slate.form), totalsText(score)]),
  };
}

/**
 * A stored slate lists the times of its earlier states as `revisions`, so that an import can tell an
 * older copy from one that went on elsewhere. Rounds can be corrected, so comparing them is not enough.
 */
const MAX_REVISIONS = 500;

const timesSchema = v.pipe(
  jsonSchema,
  v.object({ updated: v.number(), revisions: v.optional(v.array(v.number()), []) }),
);
const outlineSchema = v.pipe(
  jsonSchema,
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
