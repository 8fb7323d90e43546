import { useLayoutEffect, useState } from 'preact/hooks';
import type { Advice } from '../../core/coach.ts';
import { advance, type Match, type Participant, startMatch } from '../../core/match.ts';
import { type Text, text } from '../../core/text.ts';
import { DEFAULT_LEVEL } from '../../games/catalog.ts';
import type { LoadedGame } from '../games/loaded-game.ts';
import type { AnyScene } from '../games/web-game.ts';
import { type LiveBoard, runSession } from '../play/session.ts';
import { announce } from '../shell/announcer.tsx';
import { askCoach } from '../worker/client.ts';
import { useAnswer } from '../worker/use-answer.ts';
import type { Exercise } from './course.ts';

const thisOne = text('this is the one', "c'est le bon choix", 'das ist die richtige Wahl');

/** The person has just read the position, so the first move comes after a short pause. */
const FIRST_PAUSE_MS = 600;

interface Attempt {
  /** Its controls let through only the moves that the exercise accepts. */
  readonly table: LiveBoard | undefined;
  /** The script's move or the coach's ranking, from when it is asked for until the next try. */
  readonly hint: readonly Advice<unknown>[] | undefined;
  /** It is given while the person is to move. */
  readonly askHint: (() => void) | undefined;
  /** Why the last try was not played. */
  readonly objection: Text | undefined;
  /** Takes the objection away. */
  readonly dismiss: () => void;
  /** What to do now: the task, or the instruction for the position that has been reached. */
  readonly instruction: Text;
  readonly passed: boolean;
  readonly failed: boolean;
}

function matchOf({ game }: LoadedGame, exercise: Exercise): Match {
  const { options, moves, seat } = exercise;
  const level = exercise.script ? DEFAULT_LEVEL : exercise.level;
  const players = Array.from(
    { length: game.seats(game.options(options)) },
    (_, at): Participant => (at === seat ? { kind: 'human' } : { kind: 'bot', level }),
  );
  return moves.reduce(
    (match, move) => advance(match, game.parseMove(move)),
    startMatch(game, options, players),
  );
}

function scriptedMove({ script, moves }: Exercise, { steps }: AnyScene): unknown {
  return script?.[steps.length - moves.length];
}

function isPassed(exercise: Exercise, scene: AnyScene): boolean {
  if (exercise.script) return scriptedMove(exercise, scene) === undefined;
  return scene.outcome !== undefined || exercise.passed(scene);
}

/** Plays an exercise. It starts anew when `id` changes, but not when only its words do. */
export function useExercise(loaded: LoadedGame, exercise: Exercise, id = 0): Attempt {
  const [drawn, setDrawn] = useState<{ readonly live: LiveBoard; readonly id: number }>();
  const [stalled, setStalled] = useState(false);
  const [tried, setTried] = useState<{ readonly at: LiveBoard; readonly move: unknown }>();
  const [hintedAt, setHintedAt] = useState<LiveBoard>();

  useLayoutEffect(() => {
    const ending = new AbortController();
    const pause = (scene: AnyScene): number =>
      scene.steps.length === exercise.moves.length ? FIRST_PAUSE_MS : loaded.pause(scene);
    let next: unknown;
    runSession({ ...loaded, pause }, matchOf(loaded, exercise), {
      signal: ending.signal,
      bot: exercise.script && ((): unknown => next),
      draw(table) {
        next = scriptedMove(exercise, table);
        const passed = isPassed(exercise, table);
        if (passed) ending.abort();
        setDrawn({ live: passed ? { ...table, controls: undefined } : table, id });
      },
      save: () => {},
      rewind: () => {},
      newGame: () => {},
    }).catch((error: unknown) => {
      if (ending.signal.aborted) return;
      console.error(error);
      setStalled(true);
    });
    return () => ending.abort();
  }, [id]);

  const live = drawn?.live;
  const controls = live?.controls;
  const moves = controls?.moves ?? [];
  const turn = moves.length > 0 ? live : undefined;
  const { answer: advice, failed = false } = useAnswer(
    turn,
    async (table, signal): Promise<readonly Advice<unknown>[]> => {
      if (!exercise.script) return askCoach(loaded.name, table.view, moves, signal);
      const move = scriptedMove(exercise, table);
      return [{ move, verdict: thisOne, value: 1, standing: 1, exact: true }];
    },
  );

  function objectionTo(move: unknown, ranking: readonly Advice<unknown>[]): Text | undefined {
    if (!exercise.script) return exercise.objection(move, ranking);
    return move === ranking[0]?.move ? undefined : (exercise.objection?.(move) ?? exercise.task);
  }

  // A move or a call for a hint that comes before the ranking waits for it.
  const attempt = advice && tried?.at === live ? tried : undefined;
  const objection = attempt && advice && objectionTo(attempt.move, advice);
  useLayoutEffect(() => {
    if (objection) announce(objection);
    else if (attempt) controls?.play(attempt.move);
  }, [attempt]);
  const hint = hintedAt === turn ? advice : undefined;
  useLayoutEffect(() => {
    if (hint?.[0] && loaded.coach) announce(loaded.coach.sentence(hint[0]));
  }, [hint]);

  function play(move: unknown): void {
    setHintedAt(undefined);
    if (live) setTried({ at: live, move });
  }
  const table = live && { ...live, controls: controls && { ...controls, play } };
  function dismiss(): void {
    if (objection) setTried(undefined);
  }
  function askHint(): void {
    dismiss();
    setHintedAt(turn);
  }
  const current = drawn?.id === id ? live : undefined;
  const instruction =
    (current && !exercise.script && exercise.instruction?.(current)) || exercise.task;
  const passed = drawn?.id === id && !controls;
  return {
    table,
    hint,
    askHint: turn && askHint,
    objection,
    dismiss,
    instruction,
    passed,
    failed: failed || stalled,
  };
}
