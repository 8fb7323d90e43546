// A player in a process of its own: a line in for each decision, and a line out. See docs/bots.md.
import { InputError } from '../../core/errors.ts';
import type { Game, Prompt, Seat } from '../../core/game.ts';
import { SEED_RANGE } from '../../core/random.ts';
import type { Answer, Channel } from '../../core/rating/supervisor.ts';
import { type BotProcess, type CommandLine, endWithin, logTail, startProcess } from './process.ts';

/** What the lines hold. */
export interface Dialect {
  question(view: unknown, prompt: Prompt<unknown>, seat: Seat): string;
  answer(line: string, moves: readonly unknown[]): Answer;
}

/** The public protocol. */
export function programDialect(game: Game, options: unknown, milliseconds: number): Dialect {
  const head = `{"game":${JSON.stringify(game.name)},"options":${JSON.stringify(options)},`;
  return {
    question(view, prompt, seat) {
      const moves = prompt.moves.map((move) => game.formatMove(move));
      return head + JSON.stringify({ seat, view, moves, milliseconds }).slice(1);
    },
    answer(sent, moves) {
      const exact = moves.find((legal) => game.formatMove(legal) === sent);
      if (exact !== undefined) return { sent, move: exact };
      const typed = sent
        .replace(/^(["'])(.*)\1$/, '$2')
        .trim()
        .replace(/\s+/g, ' ');
      const lower = typed.toLowerCase();
      const move = moves.find((legal) => game.formatMove(legal).toLowerCase() === lower);
      try {
        return { sent, move: move ?? game.parseMove(typed) };
      } catch (error) {
        if (error instanceof InputError) return { sent, failure: 'unreadable' };
        throw error;
      }
    },
  };
}

/** What module-host.ts reads. Its moves are the library's own, and its luck follows the seed. */
export interface ModuleQuestion {
  readonly view: unknown;
  readonly moves: readonly unknown[];
  readonly seed: number;
  readonly milliseconds: number;
}

export function moduleDialect(milliseconds: number): Dialect {
  return {
    question(view, { moves, random }) {
      const question: ModuleQuestion = { view, moves, seed: random(SEED_RANGE), milliseconds };
      return JSON.stringify(question);
    },
    answer(sent) {
      // Anything else got past the host, from a child of the module for instance.
      return /^\{"sent":.*\}$/s.test(sent) ? JSON.parse(sent) : { sent, failure: 'unreadable' };
    },
  };
}

const MAX_ANSWER_LENGTH = 65_536;
const KEPT_OUTPUT = 200;
/** For a program to end by itself once its input has. */
const CLOSING_MILLISECONDS = 300;

/** Starts its program with the first question, and again whenever it had to be stopped. */
export class ProgramChannel implements Channel {
  readonly #command: CommandLine;
  readonly #dialect: Dialect;
  readonly #startup: number;
  readonly #onLog: ((text: string) => void) | undefined;
  readonly #stopping = new Set<Promise<unknown>>();
  #running: BotProcess | undefined;
  #output = '';
  /** Since the last question. */
  #log = '';
  #asked: { readonly moves: readonly unknown[]; resolve(answer: Answer): void } | undefined;
  /** A failure between two questions, for which the next one pays. */
  #unreported: Answer | undefined;

  constructor(
    { command, startup }: { readonly command: CommandLine; readonly startup: number },
    dialect: Dialect,
    onLog?: (text: string) => void,
  ) {
    this.#command = command;
    this.#startup = startup;
    this.#dialect = dialect;
    this.#onLog = onLog;
  }

  startup(): number {
    return this.#running ? 0 : this.#startup;
  }

  ask(view: unknown, prompt: Prompt<unknown>, seat: Seat): Promise<Answer> {
    const line = `${this.#dialect.question(view, prompt, seat)}\n`;
    const failure = this.#unreported;
    this.#unreported = undefined;
    if (failure) return Promise.resolve(failure);
    this.#log = '';
    this.#running ??= this.#start();
    this.#running.child.stdin.write(line);
    return new Promise((resolve) => {
      this.#asked = { moves: prompt.moves, resolve };
    });
  }

  abandon(): Pick<Answer, 'sent' | 'log'> {
    const said = { sent: excerpt(this.#output), log: this.#log };
    this.#asked = undefined;
    this.#stop(0);
    return said;
  }

  async close(): Promise<void> {
    this.#running?.child.stdin.end();
    this.#stop(CLOSING_MILLISECONDS);
    await Promise.all(this.#stopping);
  }

  #start(): BotProcess {
    const running = startProcess(this.#command);
    const isCurrent = (): boolean => this.#running === running;
    running.child.stdout.on('data', (text: string) => isCurrent() && this.#read(text));
    running.child.stderr.on('data', (text: string) => {
      if (isCurrent()) this.#log = logTail(this.#log, text);
      this.#onLog?.(text);
    });
    void running.ended.then((ending) => {
      if (isCurrent()) this.#fail({ failure: 'crash', sent: ending, log: this.#log });
    });
    return running;
  }

  #read(text: string): void {
    this.#output += text;
    const asked = this.#asked;
    const line = asked && /^\s*(\S[^\n]*)\n/.exec(this.#output);
    if (line) {
      const answer = this.#dialect.answer(line[0].trim(), asked.moves);
      const shown = { ...answer, sent: excerpt(answer.sent) };
      // Its move may be yet to come, and would be taken for the next one.
      if ('failure' in answer && answer.failure === 'unreadable') {
        this.#fail(shown);
        return;
      }
      this.#output = this.#output.slice(line[0].length);
      this.#asked = undefined;
      asked.resolve(shown);
    }
    const unasked = !this.#asked && this.#output.trim() !== '';
    if (unasked || this.#output.length > MAX_ANSWER_LENGTH) {
      this.#fail({ failure: 'flood', sent: excerpt(this.#output) });
    }
  }

  #fail(answer: Answer): void {
    if (this.#asked) this.#asked.resolve(answer);
    else this.#unreported = answer;
    this.#asked = undefined;
    this.#stop(0);
  }

  #stop(milliseconds: number): void {
    if (!this.#running) return;
    const stopped: Promise<unknown> = endWithin(this.#running, milliseconds).then(() =>
      this.#stopping.delete(stopped),
    );
    this.#stopping.add(stopped);
    this.#running = undefined;
    this.#output = '';
  }
}

function excerpt(output: string): string {
  return output.trim().slice(0, KEPT_OUTPUT);
}
