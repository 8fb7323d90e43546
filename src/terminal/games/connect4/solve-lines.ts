// Which position a line of `solve`'s input means. Moves and scores are both written as digits, so
// `44 5` may be three moves, or two moves and their score. Such a line is never guessed at.

import { InputError } from '../../../core/errors.ts';
import { fold, quote, type Text, text } from '../../../core/text.ts';
import { formatColumns, parseColumns } from '../../../games/connect4/rules.ts';
import { type ColumnValue, ranked, type Solver } from '../../../games/connect4/solver/index.ts';
import type { Question } from './answer.ts';

/** A number, or what `solve` writes for a full column, a bound or an estimate. */
const SCORE = /^([+−-]?\d{1,2}(\.0+)?|-1000|[<>]0|~-?0\.\d\d)$/;
/** What a header may call the column of moves, in lower case and without accents. */
const MOVES_HEADING = /^(moves?|positions?|pos|sequences?|coups?|zug|zu(e?)ge|zugfolge|stellung)$/;
/** A row of empty fields, a comment (but not a spreadsheet's `#N/A`), or Excel's `sep=;`. */
const NO_POSITION = /^([\s,;|"]*$|\s*#(\s|$)|sep=.$)/;
/** In the order in which they are tried. A space stands for any white space. */
const DELIMITERS = ['\t', ';', '|', ',', ' '] as const;
/** People who write moves in groups put at most this many in one. */
const LONGEST_GROUP = 5;
/** Enough to score the first move of a small board. 7x6 has its book. */
const FIRST_MOVE_NODES = 2_000_000;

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

export interface Reading {
  readonly moves: string;
  /** Given if the line could also be all moves. It throws unless the answer bears out its score. */
  confirm?(answer: ColumnValue): Promise<void>;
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

/** Reads the lines of one input in turn, since a header says how to read those after it. */
export class LineReader {
  private readonly solver: Solver;
  private readonly question: Question;
  private header: Header | undefined;

  constructor(solver: Solver, question: Question) {
    this.solver = solver;
    this.question = question;
  }

  /** Returns nothing for a blank line, a comment or a header. Throws an `InputError` for a bad one. */
  async read(raw: string): Promise<Reading | undefined> {
    // `solve --line` ends each answer with "= COLUMNS".
    const line = raw.replace(/\s=\s*[\d,]+\s*$/, '');
    if (NO_POSITION.test(line)) return undefined;
    const header = headerIn(line);
    if (header) {
      this.header = header;
      return undefined;
    }
    // Under a header of one column, a score may still follow the moves.
    if (this.header && this.header.fieldCount > 1) return { moves: movesUnder(this.header, line) };

    const { width } = this.solver;
    // The empty board's answer is a space and its score.
    const scored = scoredLine(line.trim(), width) ?? scoredLine(line, width);
    if (scored?.moves === '' && scored.delimiter !== ' ') throw new InputError(words.noMoves);
    return scored ? this.readScored(line.trim(), scored) : { moves: this.movesAlone(line) };
  }

  /** Moves may come in groups of one length. Other lengths suggest a table with further columns. */
  private movesAlone(line: string): string {
    const moves = line.replaceAll('"', '');
    const lengths = moves.match(/\d+/g)?.map((group) => group.length) ?? [];
    const [first = 0, last = 0] = [lengths[0], lengths.at(-1)];
    const endFits = lengths.length > 2 ? last <= first : last === first;
    const regular = endFits && lengths.slice(0, -1).every((length) => length === first);
    // A character that is no move gets a more exact message later.
    if (regular || this.solver.width > 9 || /[^\d\s,;]/.test(moves)) return moves;
    throw new InputError(words.unclear(line.trim()));
  }

  private async readScored(line: string, scored: ScoredLine): Promise<Reading> {
    const { width, height } = this.solver;
    const { moves, scores, delimiter } = scored;
    const played = parseColumns(moves, width);
    const isColumn = (column: number): boolean => column >= 0 && column < width;
    const couldBeMoves =
      !line.includes('"') &&
      scores.every((it) => /^\d+$/.test(it) && parseColumns(it, width).every(isColumn));
    if (!couldBeMoves && played.length > 0) return { moves };

    const numbers = scores.map(Number);
    const highest = Math.max(...numbers);
    const twoMeanings = (): InputError => {
      const all = formatColumns(parseColumns(line.replaceAll('|', ' '), width), width);
      return new InputError(words.twoMeanings(line, all, formatColumns(played, width)));
    };
    if (played.length <= 1) {
      // `4 4` is the usual way to write two moves, unless the number is exactly the score.
      const exact = played.every(isColumn) && (await this.hasScores(played, numbers));
      if (!exact) return { moves: this.movesAlone(line) };
      const isOwnOutput = delimiter === ' ' && played.length === 1;
      if (isOwnOutput || !couldBeMoves) return { moves };
      throw twoMeanings();
    }
    // No score is as high as the second pair in `44 53`.
    if (2 * highest > width * height && scores.every((it) => it.length === moves.length)) {
      return { moves: line };
    }
    const confirm = async (answer: ColumnValue): Promise<void> => {
      if (!(await this.bearsOut(answer, played, highest))) throw twoMeanings();
    };
    return { moves, confirm };
  }

  /** Whether a short search finds these very scores: the position's, or each column's. */
  private async hasScores(played: readonly number[], numbers: readonly number[]): Promise<boolean> {
    const { solver, question } = this;
    const limits = { nodes: FIRST_MOVE_NODES };
    const single = question.weak && numbers[0] === 1 ? solver.result : solver.score;
    const found =
      numbers.length === 1 ? [await single(played, limits)] : await solver.columns(played, limits);
    const signs = question.weak && found?.map((score) => Math.sign(score ?? 0));
    return `${found}` === `${numbers}` || (numbers.length > 1 && `${signs}` === `${numbers}`);
  }

  /** Whether the answer for `played` agrees with the winning score that its line gave. */
  private async bearsOut(
    answer: ColumnValue,
    played: readonly number[],
    score: number,
  ): Promise<boolean> {
    const { weak, seconds = Infinity } = this.question;
    const result = ranked([answer])[0]?.result;
    if (weak && score === 1 && result === 1) return true;
    if (answer.exact) return answer.score === score;
    if (result === -1) return false;
    // `--weak` and `--time` leave the score open, and only a short line is worth a second search.
    if (played.length > LONGEST_GROUP) return true;
    return (await this.solver.score(played, { milliseconds: 1000 * seconds })) === score;
  }
}
