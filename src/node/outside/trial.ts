// Tries a program before any game, to learn whether it starts, how long that takes and what it prints.
import { setTimeout as sleep } from 'node:timers/promises';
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

/** One process, watched until it answers, ends or runs out of time. */
function attempt(launch: Launch, { isAnswer, milliseconds }: Omit<TrialSettings, 'question'>) {
  const began = performance.now();
  let output = '';
  let stopClock = (): unknown => undefined;
  let answered = (): void => {};
  const lines = (): string[] => (output.match(/\S.*(?=\r?\n)/g) ?? []).map((it) => it.trim());
  const running = new BotProcess(launch, {
    onOutput(text) {
      if (output.length > MAX_OUTPUT) return;
      output += text;
      if (lines().some(isAnswer)) answered();
    },
  });
  const outcome = new Promise<string>((resolve, reject) => {
    answered = () => resolve('answered');
    const usage = () => running.usage();
    stopClock = startClock({ limit: milliseconds, usage, onExpiry: () => resolve('late') });
    running.ended.then(resolve, reject);
  }).then((ending) => {
    const answer = lines().findIndex(isAnswer);
    const banner = answer < 0 ? lines() : lines().slice(0, answer);
    const start = { startup: allowanceFor(performance.now() - began), banner };
    return { ending, start, log: output + running.log };
  });
  function stop(): Promise<void> {
    stopClock();
    return running.stop();
  }
  return { running, outcome, stop };
}

/**
 * The protocol has no greeting, so the program is run on an empty input, which ends most programs
 * as soon as they have started. One that fails at the end of its input, or does not notice it, gets
 * a second process with a question. Throws a `RefusalError` if the program cannot start.
 */
export async function tryProgram(launch: Launch, settings: TrialSettings): Promise<Start> {
  const { question, milliseconds } = settings;
  const empty = attempt(launch, { milliseconds, isAnswer: () => false });
  let asked: ReturnType<typeof attempt> | undefined;
  try {
    empty.running.endInput();
    const quick = await Promise.race([
      empty.outcome,
      sleep(QUICK_START, undefined, { ref: false }),
    ]);
    if (quick?.ending === CLEAN_EXIT) return quick.start;

    asked = attempt(launch, settings);
    asked.running.write(question);
    const first = await Promise.race([empty.outcome, asked.outcome]);
    if (first.ending === 'answered') return first.start;
    const { ending, start, log } = await empty.outcome;
    if (ending === CLEAN_EXIT) return start;
    // A program that failed only because its input ended lives on while its input is open.
    const second = await outcomeWithin(asked, ending === 'late' ? QUICK_START : start.startup);
    if (second?.ending === 'answered') return second.start;
    if (second && second.ending !== 'late') {
      throw new RefusalError(words.cannotStart(causeIn(second.log, second.ending)), second.log);
    }
    if (ending === 'late') throw new RefusalError(words.neverStarts(milliseconds / 1000), log);
    return start;
  } finally {
    await Promise.all([empty.stop(), asked?.stop()]);
  }
}

/** The outcome of an attempt, or nothing if it has none after so many milliseconds of its own. */
function outcomeWithin({ running, outcome }: ReturnType<typeof attempt>, limit: number) {
  return new Promise<Awaited<typeof outcome> | undefined>((resolve, reject) => {
    const usage = () => running.usage();
    const stopClock = startClock({ limit, usage, onExpiry: () => resolve(undefined) });
    outcome.then(resolve, reject).finally(stopClock);
  });
}
