// What the trainer remembers between visits. README.md in the folder above describes the format.
import * as v from 'valibot';
import { InputError } from '../../../core/errors.ts';
import { text } from '../../../core/text.ts';
import type { Mergeable } from '../../description.ts';

/** The key under which the terminal and the browser store it. */
export const PROGRESS_NAME = 'blackjack-trainer';

const VERSION = 1;
const MAX_BYTES = 1_000_000;
/** The drills that were used longest ago are forgotten beyond this many. */
const MOST_DRILLS = 200;

/** A missed topic, which comes back until it has been answered twice in a row. */
interface Missed {
  readonly topic: string;
  readonly streak: number;
  /** It comes back once this many questions have been answered. */
  readonly due: number;
}

/** How one drill has gone. */
export interface Progress {
  readonly asked: number;
  readonly right: number;
  readonly missed: readonly Missed[];
}

export const NO_PROGRESS: Progress = { asked: 0, right: 0, missed: [] };

/** How many other questions come before a missed one returns, and before it returns again. */
const GAPS = [2, 7];

export function marked(progress: Progress, topic: string, isRight: boolean): Progress {
  const asked = progress.asked + 1;
  const earlier = progress.missed.find((it) => it.topic === topic);
  const missed = progress.missed.filter((it) => it !== earlier);
  const streak = isRight ? (earlier?.streak ?? GAPS.length) + 1 : 0;
  const gap = GAPS[streak];
  if (gap !== undefined) missed.push({ topic, streak, due: asked + gap });
  return { asked, right: progress.right + Number(isRight), missed };
}

export function forgotten(progress: Progress, topic: string): Progress {
  return { ...progress, missed: progress.missed.filter((it) => it.topic !== topic) };
}

const count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(1e12));

const drillSchema = v.pipe(
  v.object({
    key: v.string(),
    asked: count,
    right: count,
    missed: v.array(v.object({ topic: v.string(), streak: count, due: count })),
  }),
  v.check(({ asked, right }) => right <= asked),
);

const schema = v.pipe(
  v.string(),
  v.maxLength(MAX_BYTES),
  v.trim(),
  v.parseJson(),
  v.object({ version: v.literal(VERSION), drills: v.array(drillSchema) }),
);

const unreadable = text(
  "the trainer's progress is damaged or from a newer Tapis, so it is left as it is",
  "la progression de l'entraînement est abîmée ou vient d'un Tapis plus récent ; elle reste telle quelle",
  'der Trainingsstand ist beschädigt oder stammt von einem neueren Tapis und bleibt unverändert',
);

function drillsIn(json: string | undefined): v.InferOutput<typeof drillSchema>[] {
  if (json === undefined) return [];
  const result = v.safeParse(schema, json);
  if (!result.success) throw new InputError(unreadable);
  return result.output.drills;
}

/** One drill's progress in what is stored. Throws an `InputError` if that cannot be read. */
export function progressIn(json: string | undefined, key: string): Progress {
  const { asked, right, missed } = drillsIn(json).find((it) => it.key === key) ?? NO_PROGRESS;
  return { asked, right, missed };
}

export function withProgress(json: string | undefined, key: string, progress: Progress): string {
  const others = drillsIn(json).filter((it) => it.key !== key);
  const drills = [...others, { key, ...progress }].filter((it) => it.asked > 0).slice(-MOST_DRILLS);
  return `${JSON.stringify({ version: VERSION, drills })}\n`;
}

/** Of each drill, the copy that has gone further is kept. */
export const trainerProgress: Mergeable = {
  name: PROGRESS_NAME,
  merge: (stored, imported) =>
    drillsIn(imported).reduce(
      (json, { key, ...theirs }) =>
        theirs.asked > progressIn(json, key).asked ? withProgress(json, key, theirs) : json,
      stored ?? imported,
    ),
};
