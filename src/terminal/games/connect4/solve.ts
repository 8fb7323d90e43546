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
import type { SOLVE_FIELDS } from './commands.ts';
import {
  checkLength,
  LONGEST_LINE,
  openPosition,
  readAsPons,
  withoutScores,
} from './solve-input.ts';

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

/** Answers a position, and says on standard error how far it is if that takes long. */
type Ask = (played: readonly number[], question: Question) => Promise<Answer>;

function showingProgress(solver: Solver, language: Language): Ask & { stop(): void } {
  const live = process.stderr.isTTY;
  const every = PROGRESS_SECONDS[live ? 'terminal' : 'log'];
  let search: { readonly since: number; readonly nodes: number; shown?: boolean } | undefined;
  const timer = setInterval(() => {
    const seconds = search ? Math.floor((performance.now() - search.since) / 1000) : 0;
    if (!search || seconds < every) return;
    const line = words.searching(seconds, Math.round((solver.nodeCount() - search.nodes) / 1e6))[
      language
    ];
    search.shown = true;
    if (live) process.stderr.write(`\r${line}\x1b[K`);
    else warn(line);
  }, 1000 * every);
  const ask: Ask = async (played, question) => {
    if (question.seconds === undefined)
      search = { since: performance.now(), nodes: solver.nodeCount() };
    try {
      return await answer(solver, played, question);
    } finally {
      if (live && search?.shown) process.stderr.write('\r\x1b[K');
      search = undefined;
    }
  };
  return Object.assign(ask, { stop: () => clearInterval(timer) });
}

interface Job {
  readonly solver: Solver;
  readonly ask: Ask;
  readonly question: Question;
  readonly size: string;
  readonly json: boolean;
  readonly language: Language;
}

/** `MOVES SCORE`, and `= LINE` after it. */
function protocolLine(played: readonly number[], found: Answer, { solver, question }: Job): string {
  const line = found.line ? ` = ${formatColumns(found.line, solver.width)}` : '';
  return `${formatColumns(played, solver.width)} ${writeScores(found, question)}${line}`;
}

async function solveLines(job: Job): Promise<void> {
  const { solver, ask, question, size, json, language } = job;
  const answers: object[] = [];
  let number = 0;
  for await (const raw of textLines(process.stdin, LONGEST_LINE)) {
    number++;
    const line = raw.trim();
    if (line === '') continue;
    try {
      checkLength(raw);
      const moves = await withoutScores(line, solver, question.weak);
      const played = parseColumns(moves, solver.width);
      const found = await ask(played, { ...question, best: json }).catch((error: unknown) => {
        // The rules say why in the player's language. They are too slow to ask of every line.
        if (error instanceof InputError) openPosition(moves, size);
        throw error;
      });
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
  { solver, ask, question, size }: Job,
): Promise<void> {
  let number = 0;
  for await (const line of lines) {
    number++;
    const state = readAsPons(line, size);
    if (state.played.length < line.length) {
      warn(`Line ${number}: Invalid move ${state.played.length + 1} "${printable(line)}"`);
    } else if (connect4.outcome(state)) {
      print(line + (question.all ? ` ${FULL}`.repeat(solver.width) : ' 0'));
    } else {
      print(
        `${line} ${writeScores(await ask(state.played, { ...question, best: false }), question)}`,
      );
    }
  }
}

function inWords(
  state: Connect4State,
  { value, best = 0, line }: Answer,
  language: Language,
): string {
  const idea = ideaOf(state, best, { line });
  const reason = idea ? ` (${describeIdea(idea)[language]})` : '';
  return words.best(best + 1, describeValue(state, value))[language] + reason;
}

async function solveOne(typed: string, job: Job): Promise<void> {
  const { solver, ask, question, size, json, language } = job;
  const state = openPosition(typed, size);
  const found = await ask(state.played, question);
  if (json) return printJson(toJson(formatColumns(state.played, solver.width), found, question));
  print(protocolLine(state.played, found, job));
  // People misread a signed score, and scripts want nothing else on standard output.
  (process.stdout.isTTY ? print : warn)(inWords(state, found, language));
}

export async function run(options: Options, { args: [moves], language }: Context): Promise<void> {
  const { size, book, threads = usualThreads(), table: tableMegabytes, json, line, time } = options;
  const pons = options.pons || options.a || options.w || options.b !== undefined;
  const foreign = Object.entries({ '--json': json, '--line': line, '--time': time }).find(
    ([, given]) => given,
  );
  if (pons && foreign) throw new InputError(words.notWithPons(foreign[0]));

  const solver = createSolver({ ...parseSize(size), book, threads, tableMegabytes });
  const ask = showingProgress(solver, language);
  const [all, weak] = [options.all || options.a, options.weak || options.w];
  const job = {
    solver,
    ask,
    question: { all, weak, line, best: true, seconds: time },
    size,
    json,
    language,
  };
  try {
    if (pons)
      await solveAsPons(
        moves === undefined ? textLines(process.stdin, LONGEST_LINE) : [moves],
        job,
      );
    else if (moves === undefined) await solveLines(job);
    else await solveOne(moves, job);
  } finally {
    ask.stop();
    await solver.close();
  }
}
