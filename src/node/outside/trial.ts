// Tries a program before any game, to learn whether it starts, how long that takes and what it prints.
import { startClock } from '../../core/rating/clock.ts';
import { BotProcess, CLEAN_EXIT, type Launch } from './process.ts';
import { causeIn, RefusalError } from './refusal.ts';
import { words } from './words.ts';

/** How a program starts. */
export interface Start {
  /** The milliseconds to allow for it. */
  readonly startup: number;
  /** The lines that it prints before it is asked anything. */
  readonly banner: readonly string[];
}

export interface TrialSettings {
  /** A line of the protocol, and a test for a good answer to it. */
  readonly question: string;
  isAnswer(line: string): boolean;
  /** The time that the program has to start. */
  readonly milliseconds: number;
}

const MAX_OUTPUT = 65_536;
/** Most programs have ended by then, and never need to be asked. */
const QUICK_START = 1000;

/** Beside other games, a program may start more slowly than in its trial. */
const allowanceFor = (milliseconds: number): number => Math.round(2 * milliseconds + 500);

interface Outcome extends Start {
  /** How the process ended, or else `answered` or `running`. */
  readonly ending: string;
  readonly log: string;
}

/** One process of the program, which is watched until it answers or ends. */
class Attempt {
  readonly process: BotProcess;
  readonly #began = performance.now();
  readonly #isAnswer: (line: string) => boolean;
  readonly #outcome: Promise<Outcome>;
  #output = '';
  #onAnswer = (): void => {};

  constructor(launch: Launch, isAnswer: (line: string) => boolean = () => false) {
    this.#isAnswer = isAnswer;
    this.process = new BotProcess(launch, { onOutput: (text) => this.#read(text) });
    this.#outcome = new Promise<string>((resolve, reject) => {
      this.#onAnswer = () => resolve('answered');
      this.process.ended.then(resolve, reject);
    }).then((ending) => this.#outcomeNow(ending));
  }

  /** Waits for at most so many milliseconds of the program's own time. */
  wait(limit: number): Promise<Outcome> {
    return new Promise((resolve, reject) => {
      const stopClock = startClock({
        limit,
        usage: () => this.process.usage(),
        onExpiry: () => resolve(this.#outcomeNow('running')),
      });
      this.#outcome.then(resolve, reject).finally(stopClock);
    });
  }

  #read(text: string): void {
    if (this.#output.length > MAX_OUTPUT) return;
    this.#output += text;
    if (this.#lines().some(this.#isAnswer)) this.#onAnswer();
  }

  #lines(): string[] {
    const whole = this.#output.split('\n').slice(0, -1);
    return whole.map((line) => line.trim()).filter((line) => line !== '');
  }

  #outcomeNow(ending: string): Outcome {
    const lines = this.#lines();
    const answer = lines.findIndex(this.#isAnswer);
    return {
      ending,
      startup: allowanceFor(performance.now() - this.#began),
      banner: answer < 0 ? lines : lines.slice(0, answer),
      log: this.#output + this.process.log,
    };
  }
}

/**
 * The protocol has no greeting, so the program is run on an empty input, which ends most programs as
 * soon as they have started. One that fails at the end of its input, or does not notice it, is
 * judged by a second process, which is asked a question.
 */
async function findStart(
  attempt: (isAnswer?: TrialSettings['isAnswer']) => Attempt,
  { question, isAnswer, milliseconds }: TrialSettings,
): Promise<Outcome> {
  const empty = attempt();
  empty.process.endInput();
  const quick = await empty.wait(Math.min(QUICK_START, milliseconds));
  if (quick.ending === CLEAN_EXIT) return quick;

  const asked = attempt(isAnswer);
  asked.process.write(question);
  const early = await Promise.race([
    empty.wait(milliseconds - QUICK_START),
    asked.wait(milliseconds),
  ]);
  // The first process may be just about to end, and tells more about the banner.
  const first = await empty.wait(early.ending === 'answered' ? QUICK_START : 0);
  if (first.ending === CLEAN_EXIT) return first;

  // A program that failed only because its input ended lives on while its input is open.
  const hasEnded = first.ending !== 'running';
  const second = await asked.wait(hasEnded ? first.startup : QUICK_START);
  if (second.ending === 'answered') return hasEnded ? first : second;
  if (second.ending !== 'running') {
    throw new RefusalError(words.cannotStart(causeIn(second.log, second.ending)), second.log);
  }
  if (hasEnded) return first;
  throw new RefusalError(words.neverStarts(milliseconds / 1000), second.log);
}

/** Throws a `RefusalError` if the program cannot start. */
export async function tryProgram(launch: Launch, settings: TrialSettings): Promise<Start> {
  const attempts: Attempt[] = [];
  function attempt(isAnswer?: TrialSettings['isAnswer']): Attempt {
    const started = new Attempt(launch, isAnswer);
    attempts.push(started);
    return started;
  }
  try {
    const { startup, banner } = await findStart(attempt, settings);
    if (!banner.some(settings.isAnswer)) return { startup, banner };
    // Many a loop plays one move too many when its input ends, and that move is no banner.
    return { startup, banner: (await attempt().wait(startup)).banner };
  } finally {
    await Promise.all(attempts.map(({ process }) => process.stop()));
  }
}
