// Finds the moves in a line of `solve`'s input. Moves and scores are both written as digits, so
// `44 5` may be three moves, or two moves and their score. Such a line is never guessed at.

import { InputError, valueOrError } from '../../../core/errors.ts';
import { fold, quote, type Text, text } from '../../../core/text.ts';
import {
  type Connect4State,
  connect4,
  formatColumns,
  parseColumns,
} from '../../../games/connect4/rules.ts';
import type { Limits, Solver } from '../../../games/connect4/solver/index.ts';
import type { Moves } from '../../../games/connect4/solver/score.ts';
import type { Question } from './answer.ts';

/** A number, or what `solve` writes for a full column, a bound or an estimate. */
const SCORE = /^([+−-]?\d{1,2}(\.0+)?|-1000|[<>]0|~-?0\.\d\d)$/;
/** What a header may call the column of moves, in lower case and without accents. */
const MOVES_HEADING = /^(moves?|positions?|pos|sequences?|coups?|zug|zu(e?)ge|zugfolge|stellung)$/;
/** A row of empty fields, a comment (but not a spreadsheet's `#N/A`), or Excel's `sep=;`. */
const NO_POSITION = /^([\s,;|"]*$|\s*#(\s|$)|sep=.$)/;
/** They are tried in this order. A space stands for any white space. */
const DELIMITERS = ['\t', ';', '|', ',', ' '] as const;
/** People who write moves in groups put at most this many in one. */
const LONGEST_GROUP = 5;
/** Enough to score the first move of a small board. 7x6 has its book. */
const SHORT_NODES = 2_000_000;
/** The largest board's 144 moves fit several times over, with separators. */
export const LONGEST_LINE = 1000;

const words = {
  twoMeanings: (line: string, all: string, fewer: string): Text =>
    text(
      `${quote(line)} can mean the moves ${quote(all)}, or the moves ${quote(fewer)} and a score; write the moves alone, or start with a header such as "moves,score"`,
      `${quote(line)} peut désigner les coups ${quote(all)}, ou les coups ${quote(fewer)} et un score ; écrivez les coups seuls, ou commencez par un en-tête tel que « coups,score »`,
      `${quote(line)} kann die Züge ${quote(all)} meinen oder die Züge ${quote(fewer)} mit einem Wert; schreibe nur die Züge oder beginne mit einer Kopfzeile wie «Züge,Wert»`,
    ),
  unclear: (line: string): Text =>
    text(
      `it is not clear which numbers of ${quote(line)} are moves; write the moves alone, or start with a header that has a column "moves"`,
      `on ne sait pas quels nombres de ${quote(line)} sont des coups ; écrivez les coups seuls, ou commencez par un en-tête qui a une colonne « coups »`,
      `es ist unklar, welche Zahlen in ${quote(line)} Züge sind; schreibe nur die Züge oder beginne mit einer Kopfzeile mit einer Spalte «Züge»`,
    ),
  tooLong: text(
    `longer than ${LONGEST_LINE} characters`,
    `plus de ${LONGEST_LINE} caractères`,
    `länger als ${LONGEST_LINE} Zeichen`,
  ),
  noMoves: text(
    'the field of moves is empty',
    'le champ des coups est vide',
    'das Feld der Züge ist leer',
  ),
  otherFields: (found: number, wanted: number): Text =>
    text(
      `the number of fields is ${found}, but the header has ${wanted}`,
      `le nombre de champs est ${found}, alors que l'en-tête en a ${wanted}`,
      `die Zahl der Felder ist ${found}, die Kopfzeile hat aber ${wanted}`,
    ),
};

type Delimiter = (typeof DELIMITERS)[number];

interface Header {
  readonly delimiter: Delimiter;
  readonly fieldCount: number;
  readonly movesField: number;
}

/** A line read as moves and then one score, or one for each column. */
interface ScoredLine {
  readonly moves: string;
  readonly scores: readonly string[];
  readonly delimiter: Delimiter;
}

/** The fields of a row of CSV, without their quotes and without empty ones at the end. */
function fieldsOf(line: string, delimiter: Delimiter): string[] {
  const separator = delimiter === ' ' ? '\\s+' : `[${delimiter}]`;
  const outsideQuotes = new RegExp(`${separator}(?=(?:[^"]*"[^"]*")*[^"]*$)`);
  const fields = line.split(outsideQuotes).map((field) => field.replaceAll('"', '').trim());
  return fields.slice(0, fields.findLastIndex((field) => field !== '') + 1);
}

function headerIn(line: string): Header | undefined {
  if (!/[a-z]/i.test(line)) return undefined;
  const delimiter = DELIMITERS.find((it) => line.includes(it)) ?? '\t';
  const names = fieldsOf(line, delimiter).map(fold);
  const movesField = names.findIndex((name) => MOVES_HEADING.test(name));
  // "Position 4453" is a mistyped position, and a header in its place would misread the next lines.
  if (movesField < 0 || (delimiter === ' ' && /\s\d\d/.test(line))) return undefined;
  return { delimiter, fieldCount: names.length, movesField };
}

function movesUnder({ delimiter, fieldCount, movesField }: Header, line: string): string {
  const fields = fieldsOf(delimiter === ' ' ? line.trim() : line, delimiter);
  if (fields.length > fieldCount)
    throw new InputError(words.otherFields(fields.length, fieldCount));
  const moves = fields[movesField];
  if (!moves) throw new InputError(words.noMoves);
  return moves;
}

function scoredLine(line: string, width: number): ScoredLine | undefined {
  for (const delimiter of DELIMITERS) {
    const [moves = '', ...scores] = fieldsOf(line, delimiter);
    const fits = [1, width].includes(scores.length) && scores.every((it) => SCORE.test(it));
    if (fits && /^(\d[\d\s,;]*)?$/.test(moves)) return { moves, scores, delimiter };
  }
  return undefined;
}

/** Moves may come in groups of one length. Other lengths suggest a table with further columns. */
function movesAlone(line: string, width: number): string {
  const moves = line.replaceAll('"', '');
  const lengths = moves.match(/\d+/g)?.map((group) => group.length) ?? [];
  const [first = 0, last = 0] = [lengths[0], lengths.at(-1)];
  const endFits = lengths.length > 2 ? last <= first : last === first;
  const regular = endFits && lengths.slice(0, -1).every((length) => length === first);
  // A character that is no move gets a more exact message later.
  if (regular || width > 9 || /[^\d\s,;]/.test(moves)) return moves;
  throw new InputError(words.unclear(line.trim()));
}

/**
 * Returns a function that gives the moves of each line in turn, since a header says how to read the
 * lines after it. A blank line, a comment or a header has no moves, and a bad line is an `InputError`.
 */
export function lineReader(
  solver: Solver,
  { weak, seconds }: Question,
): (line: string) => Promise<string | undefined> {
  const { width } = solver;
  let header: Header | undefined;

  /** Whether the solver finds these very scores for the position, or for its columns. */
  async function hasScores(played: Moves, scores: number[], limits: Limits): Promise<boolean> {
    const single = weak && scores[0] === 1 ? solver.result : solver.score;
    const found =
      scores.length === 1 ? [await single(played, limits)] : await solver.columns(played, limits);
    const signs = weak && found?.map((score) => Math.sign(score ?? 0));
    return `${found}` === `${scores}` || `${signs}` === `${scores}`;
  }

  /** Numbers that could also be moves only count as scores if they are the right scores. */
  async function movesBefore(line: string, scored: ScoredLine): Promise<string> {
    const { moves, scores, delimiter } = scored;
    const played = parseColumns(moves, width);
    const isColumn = (column: number): boolean => column >= 0 && column < width;
    const couldBeMoves =
      !line.includes('"') &&
      scores.every((it) => /^\d+$/.test(it) && parseColumns(it, width).every(isColumn));
    // A long line is not worth the exact search that `--weak` or `--time` was meant to spare.
    const isTrusted = played.length > LONGEST_GROUP && (weak || seconds !== undefined);
    if ((!couldBeMoves && played.length > 0) || isTrusted) return moves;

    // `4 4` and `44 53` are usual ways to write moves, so they only get a short search.
    const isGrouped = played.length <= 1 || scores.every((it) => it.length === moves.length);
    const limits = isGrouped ? { nodes: SHORT_NODES } : { milliseconds: seconds && 1000 * seconds };
    const isScored = await hasScores(played, scores.map(Number), limits);
    const isOwnOutput = !couldBeMoves || (delimiter === ' ' && played.length > 0);
    if (isGrouped && !isScored) return movesAlone(line, width);
    if (isScored && (isOwnOutput || !isGrouped)) return moves;
    const all = formatColumns(parseColumns(line.replaceAll('|', ' '), width), width);
    throw new InputError(words.twoMeanings(line, all, formatColumns(played, width)));
  }

  return async (raw) => {
    // `solve --line` ends each answer with "= COLUMNS".
    const line = checkLength(raw).replace(/\s=\s*[\d,]+\s*$/, '');
    if (NO_POSITION.test(line)) return undefined;
    const newHeader = headerIn(line);
    header = newHeader ?? header;
    if (newHeader) return undefined;
    // Under a header of one column, a score may still follow the moves.
    if (header && header.fieldCount > 1) return movesUnder(header, line);
    // The answer for the empty board is a space and its score.
    const scored = scoredLine(line.trim(), width) ?? scoredLine(line, width);
    if (scored?.moves === '' && scored.delimiter !== ' ') throw new InputError(words.noMoves);
    return scored ? movesBefore(line.trim(), scored) : movesAlone(line, width);
  };
}

export function checkLength(typed: string): string {
  if (typed.length > LONGEST_LINE) throw new InputError(words.tooLong);
  return typed;
}

/** Reads a line as Pons's solver does, which stops at a character that is no move, or at a win. */
export function readAsPons(line: string, size: string): Connect4State {
  let state = connect4.start({ size });
  for (const character of line) {
    const after = valueOrError(() => connect4.play(state, connect4.parseMove(character)));
    if (after instanceof InputError || after.line.length > 0) break;
    state = after;
  }
  return state;
}
