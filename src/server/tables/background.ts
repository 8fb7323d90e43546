// Long jobs, such as replaying a log, share the event loop with every table's moves. They are
// generators that yield after each small step, and all of them together get a slice of each turn.

/** A job that can be put down wherever it yields. */
export type Job<Result> = Generator<void, Result, void>;

const SLICE_MS = 0.5;
/** On a busy server, whose turns are long, a slice grows to this share of the time between two. */
const BUSY_SHARE = 0.2;

/** Each takes one step of its job, and says whether that was the last. */
const queue: (() => boolean)[] = [];
let idleSince = 0;

export function inBackground<Result>(job: Job<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    if (queue.length === 0) scheduleSlice();
    queue.push(() => {
      try {
        const step = job.next();
        if (step.done) resolve(step.value);
        return step.done === true;
      } catch (error) {
        reject(error);
        return true;
      }
    });
  });
}

function scheduleSlice(): void {
  idleSince = performance.now();
  setImmediate(runSlice);
}

/** The jobs take a step each in turn, so a short one is soon done beside a long one. */
function runSlice(): void {
  const start = performance.now();
  const end = start + Math.max(SLICE_MS, (start - idleSince) * BUSY_SHARE);
  for (let step = queue[0]; step; step = performance.now() < end ? queue[0] : undefined) {
    const done = step();
    queue.shift();
    if (!done) queue.push(step);
  }
  if (queue.length > 0) scheduleSlice();
}
