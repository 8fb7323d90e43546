import { InputError } from '../../../core/errors.ts';
import type { Values } from '../../../core/options.ts';
import { type Language, labelled, printable, type Text, text } from '../../../core/text.ts';
import { describeValue } from '../../../games/connect4/coach/coach.ts';
import { describeIdea, ideaOf } from '../../../games/connect4/coach/ideas.ts';
import { parseSize } from '../../../games/connect4/options.ts';
import {
  connect4,
  formatColumns,
  openPosition,
  parseColumns,
} from '../../../games/connect4/rules.ts';
import type { Solver } from '../../../games/connect4/solver/index.ts';
import { coachLabels, columnName } from '../../../games/connect4/words.ts';
import { createSolver } from '../../../node/connect4.ts';
import { textLines } from '../../../node/text-lines.ts';
import { usualThreads } from '../../../node/threads.ts';
import type { Context } from '../../cli/command.ts';
import { print, printJson, warn } from '../../io/output.ts';
import { words as common } from '../../words.ts';
import { type Answer, answer, FULL, type Question, toJson, writeScores } from './answer.ts';
import { explained } from './coaching.ts';
import type { SOLVE_FIELDS } from './commands.ts';
import { checkLength, LONGEST_LINE, lineReader, readAsPons } from './solve-lines.ts';

type Options = Values<typeof SOLVE_FIELDS>;

/** A terminal's line is redrawn in place. A log gets a new one, and so less often. */
const PROGRESS_SECONDS = { terminal: 1, log: 10 };

const words = {
  searching: (seconds: number, millions: number): Text =>
    text(
      `Searching: ${seconds} s, ${millions} million positions (--time sets a limit)`,
      `Recherche : ${seconds} s, ${millions} millions de positions (--time fixe une limite)`,
      `Suche: ${seconds} s, ${millions} Millionen Stellungen (--time begrenzt sie)`,
    ),
  notWithPons: (flag: string): Text =>
    text(
      `${flag} cannot be combined with --pons, -a, -w or -b`,
      `${flag} ne se combine pas avec --pons, -a, -w ou -b`,
      `${flag} lässt sich nicht mit --pons, -a, -w oder -b kombinieren`,
    ),
};

interface Job {
  readonly solver: Solver;
  readonly question: Question;
  readonly size: string;
  readonly json: boolean;
  readonly language: Language;
}

/** Runs a search. Without a time limit, it says on standard error how far a long one has got. */
async function withProgress<Result>(job: Job, search: () => Promise<Result>): Promise<Result> {
  const { solver, question, language } = job;
  const live = process.stderr.isTTY;
  const every = PROGRESS_SECONDS[live ? 'terminal' : 'log'];
  const [since, nodes] = [performance.now(), solver.nodeCount()];
  let shown = false;
  function show(): void {
    const seconds = Math.round((performance.now() - since) / 1000);
    const line = words.searching(seconds, Math.round((solver.nodeCount() - nodes) / 1e6))[language];
    shown = true;
    if (live) process.stderr.write(`\r${line}\x1b[K`);
    else warn(line);
  }
  const timer = question.seconds === undefined ? setInterval(show, 1000 * every) : undefined;
  try {
    return await search();
  } finally {
    clearInterval(timer);
    if (live && shown) process.stderr.write('\r\x1b[K');
  }
}

/** `MOVES SCORE`, and `= LINE` after it. */
function protocolLine(found: Answer, { solver: { width }, question }: Job): string {
  const line = found.line ? ` = ${formatColumns(found.line, width)}` : '';
  return `${formatColumns(found.played, width)} ${writeScores(found, question)}${line}`;
}

async function solveLines(lines: AsyncIterable<string>, job: Job): Promise<void> {
  const { solver, question, size, json, language } = job;
  const read = lineReader(solver, question);
  const answers: object[] = [];
  async function solveLine(line: string): Promise<Answer | undefined> {
    const moves = await read(line);
    if (moves === undefined) return undefined;
    return answer(solver, parseColumns(moves, solver.width), question, json).catch((error) => {
      // The rules give a clearer reason than the solver, but are too slow to ask of every line.
      if (error instanceof InputError) openPosition(moves, size);
      throw error;
    });
  }

  let number = 0;
  for await (const line of lines) {
    number++;
    try {
      const found = await withProgress(job, () => solveLine(line));
      if (found && json) answers.push(toJson(found, solver.width, question));
      else if (found) print(protocolLine(found, job));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      warn(`tapis: ${common.atLine(number, error.text)[language]}`);
      process.exitCode = 2;
    }
  }
  if (json) printJson(answers);
}

/** Pons's solver answers an empty line too, and names a bad one, in English, without failing. */
async function solveAsPons(
  lines: AsyncIterable<string> | readonly string[],
  job: Job,
): Promise<void> {
  const { solver, question, size } = job;
  let number = 0;
  for await (const line of lines) {
    number++;
    const state = readAsPons(line, size);
    if (state.played.length < line.length) {
      warn(`Line ${number}: Invalid move ${state.played.length + 1} "${printable(line)}"`);
    } else if (connect4.outcome(state)) {
      print(line + (question.all ? ` ${FULL}`.repeat(solver.width) : ' 0'));
    } else {
      const found = await withProgress(job, () => answer(solver, state.played, question, false));
      print(`${line} ${writeScores(found, question)}`);
    }
  }
}

async function solveOne(typed: string, job: Job): Promise<void> {
  const { solver, question, size, json, language } = job;
  const state = openPosition(checkLength(typed), size);
  const found = await withProgress(job, () => answer(solver, state.played, question, true));
  if (json) return printJson(toJson(found, solver.width, question));
  print(protocolLine(found, job));

  // People misread a signed score, so it also comes in words. A script does not get those.
  const { value, best = 0, columns, line } = found;
  const idea = ideaOf(state, best, { line });
  const reason = idea ? ` (${describeIdea(idea)[language]})` : '';
  const column = labelled(coachLabels.best, columnName(best))[language];
  const verdict = `${column}, ${describeValue(state, columns?.[best] ?? value)[language]}${reason}`;
  const lines = [verdict, ...(line ? explained(state, line, language) : [])];
  (process.stdout.isTTY ? print : warn)(lines.join('\n'));
}

export async function run(options: Options, { args: [moves], language }: Context): Promise<void> {
  const { size, book, threads = usualThreads(), table: tableMegabytes, json, line, time } = options;
  const pons = options.pons || options.a || options.w || options.b !== undefined;
  const foreign = Object.entries({ '--json': json, '--line': line, '--time': time }).find(
    ([, given]) => given,
  );
  if (pons && foreign) throw new InputError(words.notWithPons(foreign[0]));

  const solver = createSolver({ ...parseSize(size), book, threads, tableMegabytes });
  const [all, weak] = [options.all || options.a, options.weak || options.w];
  const question = { all, weak, line, seconds: time };
  const job = { solver, question, size, json, language };
  const lines = (): AsyncIterable<string> => textLines(process.stdin, LONGEST_LINE);
  try {
    if (pons) await solveAsPons(moves === undefined ? lines() : [moves], job);
    else if (moves === undefined) await solveLines(lines(), job);
    else await solveOne(moves, job);
  } finally {
    await solver.close();
  }
}
