import { useLayoutEffect, useState } from 'preact/hooks';
import type { Advice } from '../../core/coach.ts';
import { advance, type Match, type Participant, startMatch } from '../../core/match.ts';
import type { Text } from '../../core/text.ts';
import type { LoadedGame } from '../games/loaded-game.ts';
import { type LiveBoard, runSession } from '../play/session.ts';
import { announce } from '../shell/announcer.tsx';
import { askCoach } from '../worker/client.ts';
import { useAnswer } from '../worker/use-answer.ts';
import type { Exercise } from './course.ts';

export interface Attempt {
  /** Its controls let through only the moves that the exercise accepts. */
  readonly table: LiveBoard | undefined;
  /** The coach's ranking, while the person is to move. */
  readonly advice: readonly Advice<unknown>[] | undefined;
  /** Why the last try was not played. */
  readonly objection: Text | undefined;
  readonly passed: boolean;
  readonly failed: boolean;
}

function matchOf({ game }: LoadedGame, { options, moves, seat, level }: Exercise): Match {
  const players = Array.from(
    { length: game.seats(game.options(options)) },
    (_, at): Participant => (at === seat ? { kind: 'human' } : { kind: 'bot', level }),
  );
  return moves.reduce(
    (match, move) => advance(match, game.parseMove(move)),
    startMatch(game, options, players),
  );
}

/** Plays an exercise, for as long as its page is shown. */
export function useExercise(loaded: LoadedGame, exercise: Exercise): Attempt {
  const [start, setStart] = useState(() => ({ match: matchOf(loaded, exercise) }));
  const [live, setLive] = useState<LiveBoard>();
  const [stalled, setStalled] = useState(false);
  const [tried, setTried] = useState<{ readonly at: LiveBoard; readonly move: unknown }>();
  const passed =
    live !== undefined && (live.outcome !== undefined || exercise.passed?.(live) === true);

  useLayoutEffect(() => {
    if (passed) return;
    const ending = new AbortController();
    runSession({ ...loaded, carryover: undefined, undo: false }, start.match, {
      signal: ending.signal,
      draw: setLive,
      save: () => {},
      rewind: (match) => setStart({ match }),
      newGame: () => setStart({ match: matchOf(loaded, exercise) }),
    }).catch((error: unknown) => {
      if (ending.signal.aborted) return;
      console.error(error);
      setStalled(true);
    });
    return () => ending.abort();
  }, [start, passed]);

  const controls = passed ? undefined : live?.controls;
  const moves = controls?.moves ?? [];
  const { answer: advice, failed = false } = useAnswer(
    loaded.engine && moves.length > 0 ? live : undefined,
    ({ view }, signal) => askCoach(loaded.name, view, moves, signal),
  );

  // A move that comes before the coach's ranking waits for it.
  const attempt = tried?.at === live && (advice || !exercise.objection) ? tried : undefined;
  const objection = attempt && exercise.objection?.(attempt.move, advice ?? []);
  useLayoutEffect(() => {
    if (objection) announce(objection);
    else if (attempt) controls?.play(attempt.move);
  }, [attempt]);

  const table = live && {
    ...live,
    controls: controls && { ...controls, play: (move: unknown) => setTried({ at: live, move }) },
  };
  return { table, advice, objection, passed, failed: failed || stalled };
}
