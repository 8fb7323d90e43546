// Runs a program before any game, to learn whether it starts, how fast, and what it prints first.
import { startClock } from '../../core/rating/clock.ts';
import { BotProcess, CLEAN_EXIT, type Launch } from './process.ts';
import { causeIn, RefusalError, words } from './refusal.ts';

/** How a program starts. */
export interface Start {
  /** The extra milliseconds that it gets for its first move. */
  readonly startup: number;
  /** The lines that it prints before it is asked anything. */
  readonly banner: readonly string[];
}

/** A line of the protocol, and a test for a good answer to it. */
export interface Sample {
  readonly question: string;
  isAnswer(line: string): boolean;
}

const MAX_OUTPUT = 65_536;
/** Most programs end within this many milliseconds on an empty input. */
const QUICK_START = 1000;

interface Outcome extends Start {
  /** How the process ended, or else `answered` or `running`. */
  readonly ending: string;
  readonly log: string;
}

interface Attempt {
  readonly process: BotProcess;
  /** Waits until the program answers or ends, for at most `limit` milliseconds of its own time. */
  wait(limit: number): Promise<Outcome>;
}

function startAttempt(launch: Launch, isAnswer: Sample['isAnswer']): Attempt {
  const began = performance.now();
  let output = '';
  let onAnswer: () => void;
  const process = new BotProcess(launch, {
    onOutput(text) {
      if (output.length > MAX_OUTPUT) return;
      output += text;
      if (lines().some(isAnswer)) onAnswer();
    },
  });
  const outcome = new Promise<string>((resolve, reject) => {
    onAnswer = () => resolve('answered');
    process.ended.then(resolve, reject);
  }).then(outcomeNow);

  function lines(): string[] {
    const whole = output.split('\n').slice(0, -1);
    return whole.map((line) => line.trim()).filter(Boolean);
  }

  function outcomeNow(ending: string): Outcome {
    const answer = lines().findIndex(isAnswer);
    // While other games are running, a program may start more slowly than in its trial.
    const startup = Math.round(2 * (performance.now() - began) + 500);
    const banner = answer < 0 ? lines() : lines().slice(0, answer);
    return { ending, startup, banner, log: output + process.log };
  }

  function wait(limit: number): Promise<Outcome> {
    return new Promise((resolve, reject) => {
      const onExpiry = (): void => resolve(outcomeNow('running'));
      const stopClock = startClock({ limit, usage: () => process.usage(), onExpiry });
      outcome.then(resolve, reject).finally(stopClock);
    });
  }
  return { process, wait };
}

/**
 * The protocol has no handshake, so the program is run on an empty input, on which most programs
 * end as soon as they have started. If it fails or keeps running, a second process is asked the
 * sample question. Throws a `RefusalError` if the program does not start within `milliseconds`.
 */
export async function tryProgram(
  launch: Launch,
  sample: Sample,
  milliseconds: number,
): Promise<Start> {
  const attempts: Attempt[] = [];
  function attempt(isAnswer: Sample['isAnswer'] = () => false): Attempt {
    const started = startAttempt(launch, isAnswer);
    attempts.push(started);
    return started;
  }

  async function findStart(): Promise<Start> {
    const empty = attempt();
    empty.process.endInput();
    const quick = await empty.wait(Math.min(QUICK_START, milliseconds));
    if (quick.ending === CLEAN_EXIT) return quick;

    const asked = attempt(sample.isAnswer);
    asked.process.write(sample.question);
    const early = await Promise.race([
      empty.wait(milliseconds - QUICK_START),
      asked.wait(milliseconds),
    ]);
    // The first process may be about to end. Its banner is preferred, as it has no answer mixed in.
    const first = await empty.wait(early.ending === 'answered' ? QUICK_START : 0);
    if (first.ending === CLEAN_EXIT) return first;

    // A program that failed only because its input ended keeps running while its input is open.
    const hasEnded = first.ending !== 'running';
    const second = await asked.wait(hasEnded ? first.startup : QUICK_START);
    if (['answered', 'running'].includes(second.ending) && hasEnded) return first;
    if (second.ending === 'answered') return second;
    const cause =
      second.ending === 'running'
        ? words.neverStarts(milliseconds / 1000)
        : words.cannotStart(causeIn(second.log, second.ending));
    throw new RefusalError(cause, second.log);
  }

  try {
    const { startup, banner } = await findStart();
    if (!banner.some(sample.isAnswer)) return { startup, banner };
    // Many bots print one more move when their input ends. A run with an open input leaves it out.
    return { startup, banner: (await attempt().wait(startup)).banner };
  } finally {
    await Promise.all(attempts.map(({ process }) => process.stop()));
  }
}
