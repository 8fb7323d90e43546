import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { itemAt } from '../../../../core/errors.ts';
import { whyNot } from '../../../../core/match.ts';
import type { Text } from '../../../../core/text.ts';
import type { PuzzleLength } from '../../../../games/connect4/puzzles.ts';
import {
  type Connect4Move,
  type Connect4State,
  connect4,
} from '../../../../games/connect4/rules.ts';
import type * as tasks from '../../../../games/connect4/tasks.ts';
import type { Stage } from '../../../../games/connect4/tasks.ts';
import { narrate } from '../../../../games/connect4/words.ts';
import { announce } from '../../../shell/announcer.tsx';
import { pace } from '../../../shell/settings.ts';
import { playSound } from '../../../shell/sounds.ts';
import { tasksOf } from '../../../worker/client.ts';
import { useAnswer } from '../../../worker/use-answer.ts';
import { REPLY_MS } from '../rack.tsx';
import { isBest } from '../verdicts.tsx';
import { SIDES } from '../words.ts';
import { puzzleWords } from './words.ts';

export interface Attempt {
  /** Absent until the puzzle has been found. */
  readonly position: Connect4State | undefined;
  /** Given while it is the person's turn. */
  readonly stage: Stage | undefined;
  /** "Blue to play and win in 3", while it is the person's turn. */
  readonly task: Text | undefined;
  /** Why the last try was not played. */
  readonly objection: Text | undefined;
  readonly rightMoves: number;
  readonly solved: boolean;
  readonly failed: boolean;
  tryColumn(column: Connect4Move): void;
}

interface Progress {
  /** The position after each right move. */
  readonly reached: readonly Connect4State[];
  readonly objection?: Text | undefined;
}

async function defence(position: Connect4State, signal: AbortSignal): Promise<Stage> {
  const [stage] = await Promise.all([
    tasksOf<typeof tasks>('connect4', signal).defend(position),
    new Promise((landed) => setTimeout(landed, REPLY_MS * pace.peek())),
  ]);
  return stage;
}

/** One puzzle, from the search for it to the winning disc. Only a right move is played. */
export function usePuzzle(length: PuzzleLength, seed: number): Attempt {
  // A new puzzle starts afresh without a new component, which would lose the keyboard's focus.
  const fresh = useMemo((): Progress => ({ reached: [] }), [length, seed]);
  const [made, setMade] = useState<{ readonly on: Progress; readonly now: Progress }>();
  const { reached, objection } = made?.on === fresh ? made.now : fresh;
  const update = (now: Progress): void => setMade({ on: fresh, now });
  const last = reached.at(-1);
  const solved = last !== undefined && connect4.outcome(last) !== undefined;
  const { answer: stage, failed = false } = useAnswer(
    solved ? undefined : reached,
    (_, signal): Promise<Stage> =>
      last
        ? defence(last, signal)
        : tasksOf<typeof tasks>('connect4', signal).setPuzzle(length, seed),
  );
  const side = stage && itemAt(SIDES, stage.position.played.length % SIDES.length);
  const task = side && puzzleWords.task(side, length - reached.length);

  useLayoutEffect(() => {
    if (!stage || !task) return;
    announce(...(last ? narrate(last, stage.position, SIDES) : []), task);
    if (last) playSound('disc');
  }, [stage]);

  function tryColumn(column: Connect4Move): void {
    if (!stage) return;
    const { position, advice } = stage;
    if (!isBest(advice, column)) {
      const tried = advice.find(({ move }) => move === column);
      const why = tried
        ? puzzleWords.wrong(tried)
        : whyNot({ game: connect4, state: position }, column);
      update({ reached, objection: why });
      if (why) announce(why);
      return;
    }
    const after = connect4.play(position, column);
    const won = connect4.outcome(after) !== undefined;
    announce(won ? puzzleWords.solved : puzzleWords.right);
    playSound(won ? 'win' : 'disc');
    update({ reached: [...reached, after] });
  }

  const position = stage?.position ?? last;
  return {
    position,
    stage,
    task,
    objection,
    rightMoves: reached.length,
    solved,
    failed,
    tryColumn,
  };
}
