import { InputError } from '../../../core/errors.ts';
import type { Values } from '../../../core/options.ts';
import { type Language, printable, type Text, text } from '../../../core/text.ts';
import { describeValue } from '../../../games/connect4/coach/coach.ts';
import { describeIdea, ideaOf } from '../../../games/connect4/coach/ideas.ts';
import { parseSize } from '../../../games/connect4/options.ts';
import {
  type Connect4State,
  connect4,
  formatColumns,
  parseColumns,
} from '../../../games/connect4/rules.ts';
import type { Solver } from '../../../games/connect4/solver/index.ts';
import { createSolver } from '../../../node/connect4.ts';
import { textLines } from '../../../node/text-lines.ts';
import { usualThreads } from '../../../node/threads.ts';
import type { Context } from '../../cli/command.ts';
import { print, printJson, warn } from '../../io/output.ts';
import { words as common } from '../../words.ts';
import { type Answer, answer, FULL, type Question, toJson, writeScores } from './answer.ts';
import { explained } from './coaching.ts';
import type { SOLVE_FIELDS } from './commands.ts';
import { checkLength, LONGEST_LINE, openPosition, readAsPons } from './solve-input.ts';
import { LineReader } from './solve-lines.ts';

type Options = Values<typeof SOLVE_FIELDS>;

/** A terminal's line is redrawn in place. A log gets a new one, and so less often. */
const PROGRESS_SECONDS = { terminal: 1, log: 10 };

const words = {
  best: (column: number, verdict: Text): Text =>
    text(
      `Best: column ${column}, ${verdict.en}`,
      `Meilleur coup : colonne ${column}, ${verdict.fr}`,
      `Am besten: Spalte ${column}, ${verdict.de}`,
    ),
  searching: (seconds: number, millions: number): Text =>
    text(
      `Searching: ${seconds} s, ${millions} million positions (--time sets a limit)`,
      `Recherche : ${seconds} s, ${millions} millions de positions (--time la limite)`,
      `Suche: ${seconds} s, ${millions} Millionen Stellungen (--time begrenzt sie)`,
    ),
  notWithPons: (flag: string): Text =>
    text(
      `Pons's protocol has no ${flag}`,
      `le protocole de Pons n'a pas de ${flag}`,
      `Das Protokoll von Pons kennt kein ${flag}`,
    ),
};

interface Job {
  readonly solver: Solver;
  readonly question: Question;
  readonly size: string;
  readonly json: boolean;
  readonly language: Language;
}

/** Answers a position. Without a time limit, it says on standard error how far a long search is. */
async function ask(
  { solver, question, language }: Job,
  played: readonly number[],
  best: boolean,
): Promise<Answer> {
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
    return await answer(solver, played, question, best);
  } finally {
    clearInterval(timer);
    if (live && shown) process.stderr.write('\r\x1b[K');
  }
}

/** `MOVES SCORE`, and `= LINE` after it. */
function protocolLine(played: readonly number[], found: Answer, { solver, question }: Job): string {
  const line = found.line ? ` = ${formatColumns(found.line, solver.width)}` : '';
  return `${formatColumns(played, solver.width)} ${writeScores(found, question)}${line}`;
}

async function solveLines(lines: AsyncIterable<string>, job: Job): Promise<void> {
  const { solver, question, size, json, language } = job;
  const reader = new LineReader(solver, question);
  const answers: object[] = [];
  let number = 0;
  for await (const line of lines) {
    number++;
    try {
      checkLength(line);
      const reading = await reader.read(line);
      if (!reading) continue;
      const { moves } = reading;
      const played = parseColumns(moves, solver.width);
      const found = await ask(job, played, json).catch((error: unknown) => {
        // The rules say why in the player's language. They are too slow to ask of every line.
        if (error instanceof InputError) openPosition(moves, size);
        throw error;
      });
      await reading.confirm?.(found.value);
      if (json) answers.push(toJson(formatColumns(played, solver.width), found, question));
      else print(protocolLine(played, found, job));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      warn(`tapis: ${common.atLine(number, error.text)[language]}`);
      process.exitCode = 2;
    }
  }
  if (json) printJson(answers);
}

/** His solver answers an empty line too, and names a bad one, in English, without failing. */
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
      print(`${line} ${writeScores(await ask(job, state.played, false), question)}`);
    }
  }
}

function inWords(
  state: Connect4State,
  { value, best = 0, line }: Answer,
  language: Language,
): string[] {
  const idea = ideaOf(state, best, { line });
  const reason = idea ? ` (${describeIdea(idea)[language]})` : '';
  const verdict = words.best(best + 1, describeValue(state, value))[language] + reason;
  return [verdict, ...(line ? explained(state, line, language) : [])];
}

async function solveOne(typed: string, job: Job): Promise<void> {
  const { solver, question, size, json, language } = job;
  const state = openPosition(typed, size);
  const found = await ask(job, state.played, true);
  if (json) return printJson(toJson(formatColumns(state.played, solver.width), found, question));
  print(protocolLine(state.played, found, job));
  // People misread a signed score, and scripts want nothing else on standard output.
  (process.stdout.isTTY ? print : warn)(inWords(state, found, language).join('\n'));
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
