import { InputError } from '../../../core/errors.ts';
import type { Values } from '../../../core/options.ts';
import { type Text, text } from '../../../core/text.ts';
import { describeValue } from '../../../games/connect4/coach.ts';
import { parseSize } from '../../../games/connect4/options.ts';
import { formatColumns, parseColumns, position } from '../../../games/connect4/rules.ts';
import type { Solver } from '../../../games/connect4/solver/index.ts';
import { createSolver } from '../../../node/connect4.ts';
import { textLines } from '../../../node/text-lines.ts';
import { usualThreads } from '../../../node/threads.ts';
import type { Context } from '../../cli/command.ts';
import { print, printJson, warn } from '../../io/output.ts';
import { words as common } from '../../words.ts';
import type { SOLVE_FIELDS } from './commands.ts';

type Options = Values<typeof SOLVE_FIELDS>;

/** What Pons's solver prints for a full column. */
const FULL = -1000;
/** The largest board's 144 moves fit several times over, with separators. */
const LONGEST_LINE = 1000;
/** A line of a test set, or of this command's own output: moves, then a score. */
const SCORED_LINE = /^(\d{3,})\s+-?\d{1,2}$/;

const words = {
  over: text(
    'the game is already over',
    'la partie est déjà terminée',
    'das Spiel ist schon zu Ende',
  ),
  tooLong: text(
    `longer than ${LONGEST_LINE} characters`,
    `plus de ${LONGEST_LINE} caractères`,
    `länger als ${LONGEST_LINE} Zeichen`,
  ),
  best: (column: number, verdict: Text): Text =>
    text(
      `Best: column ${column}, ${verdict.en}`,
      `Meilleur coup : colonne ${column}, ${verdict.fr}`,
      `Am besten: Spalte ${column}, ${verdict.de}`,
    ),
};

interface Answer {
  readonly moves: string;
  readonly score: number | undefined;
  /** From 1. */
  readonly best?: number | undefined;
  readonly columns?: readonly (number | null)[] | undefined;
}

function checkLength(typed: string): void {
  if (typed.length > LONGEST_LINE) throw new InputError(words.tooLong);
}

/** Finding the best column costs a little more than the score, so the line protocol goes without. */
async function solve(
  solver: Solver,
  typed: string,
  options: Options,
  withBest: boolean,
): Promise<Answer> {
  const played = parseColumns(typed, solver.width);
  const moves = formatColumns(played, solver.width);
  try {
    const columns = options.all ? await solver.columns(played) : undefined;
    const best = withBest ? await solver.best(played) : undefined;
    const score = best?.score ?? (await solver.score(played));
    return { moves, score, best: best && best.column + 1, columns };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // The rules say why in the player's language. If they accept every move, the last one won.
    position(moves, { size: options.size });
    throw new InputError(words.over);
  }
}

function protocolLine({ moves, score, columns }: Answer): string {
  return [moves, ...(columns?.map((column) => column ?? FULL) ?? [score])].join(' ');
}

async function solveLines(solver: Solver, options: Options, { language }: Context): Promise<void> {
  const answers: Answer[] = [];
  let number = 0;
  for await (const raw of textLines(process.stdin, LONGEST_LINE)) {
    number++;
    const line = raw.trim();
    if (line === '') continue;
    try {
      checkLength(raw);
      const moves = (solver.width <= 9 && SCORED_LINE.exec(line)?.[1]) || line;
      const answer = await solve(solver, moves, options, options.json);
      if (options.json) answers.push(answer);
      else print(protocolLine(answer));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      warn(`tapis: ${common.atLine(number, error.text)[language]}`);
      process.exitCode = 2;
    }
  }
  if (options.json) printJson(answers);
}

async function solveOne(
  solver: Solver,
  typed: string,
  options: Options,
  { language }: Context,
): Promise<void> {
  checkLength(typed);
  const answer = await solve(solver, typed, options, true);
  if (options.json) {
    printJson(answer);
    return;
  }
  print(protocolLine(answer));
  const { moves, score = 0, best = 0 } = answer;
  const verdict = describeValue(position(moves, { size: options.size }), { exact: true, score });
  // People misread a signed score, and scripts want nothing else on standard output.
  (process.stdout.isTTY ? print : warn)(words.best(best, verdict)[language]);
}

export async function run(options: Options, context: Context): Promise<void> {
  const { size, book, threads = usualThreads(), table: tableMegabytes } = options;
  const solver = createSolver({ ...parseSize(size), book, threads, tableMegabytes });
  const [moves] = context.args;
  try {
    if (moves === undefined) await solveLines(solver, options, context);
    else await solveOne(solver, moves, options, context);
  } finally {
    await solver.close();
  }
}
