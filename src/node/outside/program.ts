// A player in a process of its own: a line goes in for each decision, and a line comes out.
import type { Prompt, Seat } from '../../core/game.ts';
import type { Usage } from '../../core/rating/clock.ts';
import type { Answer, Channel } from '../../core/rating/supervisor.ts';
import type { Dialect } from './dialects.ts';
import { BotProcess, type Launch } from './process.ts';
import type { Start } from './trial.ts';

/** A bot that has been built and tried. It is plain data, so that it can be handed to a thread. */
export interface Program extends Start {
  readonly launch: Launch;
  readonly overage?: number | undefined;
}

interface Question {
  readonly moves: readonly unknown[];
  resolve(answer: Answer): void;
  reject(error: unknown): void;
}

const MAX_ANSWER_LENGTH = 65_536;
const KEPT_OUTPUT = 200;
/** The time that a program has to end by itself once its input is closed. */
const CLOSING_MILLISECONDS = 300;
/** A program is paused once it has waited this long for its next question. */
const IDLE_MILLISECONDS = 10;

/** Starts its program at once. If the program had to be stopped, the next question restarts it. */
export class ProgramChannel implements Channel {
  readonly overage: number | undefined;
  readonly #program: Program;
  readonly #dialect: Dialect;
  readonly #onLog: ((text: string) => void) | undefined;
  readonly #stopping = new Set<Promise<unknown>>();
  /** Between its moves, a bot must not take the processor from the one whose turn it is. */
  readonly #pause = setTimeout(() => {
    if (!this.#asked && this.#hasAnswered) this.#running?.pause();
  }, IDLE_MILLISECONDS).unref();
  #running: BotProcess | undefined;
  #hasAnswered = false;
  /** The start-up lines that this process may still print before its first answer. */
  #banner: string[] = [];
  #output = '';
  #asked: Question | undefined;
  /** A failure that happened between two questions. It is reported for the next one. */
  #unreported: Answer | undefined;

  constructor(program: Program, dialect: Dialect, onLog?: (text: string) => void) {
    this.overage = program.overage;
    this.#program = program;
    this.#dialect = dialect;
    this.#onLog = onLog;
    this.#running = this.#start();
  }

  startup(): number {
    return this.#hasAnswered ? 0 : this.#program.startup;
  }

  /** The system limits each process's memory. This method limits the sum over a bot's processes. */
  usage(): Usage | undefined {
    const usage = this.#running?.usage();
    const cap = this.#program.launch.sandbox?.megabytes ?? Infinity;
    if (usage && usage.megabytes > cap) {
      this.#fail({ failure: 'crash', sent: `memory > ${cap} MB`, log: this.#running?.log });
    }
    return usage;
  }

  ask(view: unknown, prompt: Prompt<unknown>, seat: Seat): Promise<Answer> {
    const line = this.#dialect.question(view, prompt, seat);
    const failure = this.#unreported;
    this.#unreported = undefined;
    if (failure) return Promise.resolve(failure);
    this.#running ??= this.#start();
    if (this.#hasAnswered) this.#running.log = '';
    this.#running.write(line);
    return new Promise((resolve, reject) => {
      this.#asked = { moves: prompt.moves, resolve, reject };
    });
  }

  abandon(): Pick<Answer, 'sent' | 'log'> {
    const said = { sent: excerpt(this.#output), log: this.#running?.log };
    this.#asked = undefined;
    this.#stop(0);
    return said;
  }

  async close(): Promise<void> {
    clearTimeout(this.#pause);
    this.#running?.endInput();
    this.#stop(CLOSING_MILLISECONDS);
    await Promise.all(this.#stopping);
  }

  #start(): BotProcess {
    const isCurrent = (): boolean => this.#running === running;
    const running: BotProcess = new BotProcess(this.#program.launch, {
      onOutput: (text) => isCurrent() && this.#read(text),
      onLog: this.#onLog,
    });
    this.#banner = [...this.#program.banner];
    running.ended.then(
      (ending) => isCurrent() && this.#fail({ failure: 'crash', sent: ending, log: running.log }),
      (error) => {
        // If nobody is asking yet, the first question will try to start it again.
        if (!isCurrent()) return;
        this.#asked?.reject(error);
        this.#stop(0);
      },
    );
    return running;
  }

  #read(text: string): void {
    this.#output += text;
    for (let line = this.#nextLine(); line !== undefined; line = this.#nextLine()) this.#hear(line);
    const unasked = !this.#asked && this.#hasAnswered && this.#output.trim() !== '';
    if (unasked || this.#output.length > MAX_ANSWER_LENGTH) {
      this.#fail({ failure: 'flood', sent: excerpt(this.#output) });
    }
  }

  /** Takes the next whole line that is not blank. */
  #nextLine(): string | undefined {
    this.#output = this.#output.trimStart();
    const end = this.#output.indexOf('\n');
    if (end < 0) return undefined;
    const line = this.#output.slice(0, end).trim();
    this.#output = this.#output.slice(end + 1);
    return line;
  }

  #hear(line: string): void {
    const asked = this.#asked;
    const answer = asked && this.#dialect.answer(line, asked.moves);
    // A banner may differ from start to start, as when it tells how long loading took.
    const expected = this.#banner.shift();
    const isMove = answer !== undefined && 'move' in answer;
    if (line === expected || (!this.#hasAnswered && !asked) || (expected && !isMove)) {
      this.#onLog?.(`${line}\n`);
    } else if (!asked || !answer) {
      this.#fail({ failure: 'flood', sent: excerpt(line) });
    } else if ('failure' in answer && answer.failure === 'unreadable') {
      // The real move may still follow, and would be taken as the answer to the next question.
      this.#fail({ ...answer, sent: excerpt(answer.sent) });
    } else {
      this.#asked = undefined;
      this.#hasAnswered = true;
      this.#banner = [];
      this.#pause.refresh();
      asked.resolve({ ...answer, sent: excerpt(answer.sent) });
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
    const stopped: Promise<unknown> = this.#running
      .stop(milliseconds)
      .then(() => this.#stopping.delete(stopped));
    this.#stopping.add(stopped);
    this.#running = undefined;
    this.#hasAnswered = false;
    this.#output = '';
  }
}

function excerpt(output: string): string {
  return output.trim().slice(0, KEPT_OUTPUT);
}
