import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { itemAt } from '../../../../core/errors.ts';
import type { Text } from '../../../../core/text.ts';
import type { PuzzleLength, PuzzleSize } from '../../../../games/connect4/coach/puzzles.ts';
import {
  type Connect4Move,
  type Connect4State,
  connect4,
  formatColumns,
} from '../../../../games/connect4/rules.ts';
import type * as tasks from '../../../../games/connect4/tasks.ts';
import type { Stage } from '../../../../games/connect4/tasks.ts';
import { narrate } from '../../../../games/connect4/words.ts';
import { setParams } from '../../../shell/address-state.ts';
import { announce } from '../../../shell/announcer.tsx';
import { routeParams } from '../../../shell/router.ts';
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
  /** Whether a right move has been made. */
  readonly begun: boolean;
  readonly solved: boolean;
  readonly failed: boolean;
  tryColumn(column: Connect4Move): void;
  forgetObjection(): void;
}

interface Progress {
  /** The position after the last right move, and the discs that the puzzle began with. */
  readonly reached: { readonly position?: Connect4State; readonly given?: number };
  readonly objection?: Text | undefined;
}

async function defence(
  position: Connect4State,
  given: number,
  signal: AbortSignal,
): Promise<Stage> {
  const [stage] = await Promise.all([
    tasksOf<typeof tasks>('connect4', signal).defend(position, given),
    new Promise((landed) => setTimeout(landed, REPLY_MS * pace.peek())),
  ]);
  return stage;
}

/** One puzzle, from the search for it to the winning disc. Only a right move is played. */
export function usePuzzle(size: PuzzleSize, length: PuzzleLength, seed: number): Attempt {
  // A new puzzle starts afresh without a new component, which would lose the keyboard's focus.
  const fresh = useMemo((): Progress => ({ reached: {} }), [size, length, seed]);
  const [made, setMade] = useState<{ readonly on: Progress; readonly now: Progress }>();
  const { reached, objection } = made?.on === fresh ? made.now : fresh;
  const update = (now: Progress): void => setMade({ on: fresh, now });
  const { position: last, given = 0 } = reached;
  const solved = last !== undefined && connect4.outcome(last) !== undefined;
  const { answer: stage, failed = false } = useAnswer(
    solved ? undefined : reached,
    (_, signal): Promise<Stage> =>
      last
        ? defence(last, given, signal)
        : tasksOf<typeof tasks>('connect4', signal).setPuzzle(
            size,
            length,
            seed,
            routeParams().moves ?? '',
          ),
  );
  const side = stage && itemAt(SIDES, stage.position.played.length % SIDES.length);
  const task = side && puzzleWords.task(side, stage.left);

  useLayoutEffect(() => {
    if (!stage || !task) return;
    announce(...(last ? narrate(last, stage.position, SIDES) : []), task);
    if (last) playSound('disc');
    const { played, board } = stage.position;
    setParams({ moves: formatColumns(played.slice(stage.given), board.width) || undefined });
  }, [stage]);

  function tryColumn(column: Connect4Move): void {
    if (!stage) return;
    const { position, advice } = stage;
    if (!isBest(advice, column)) {
      const tried = advice.find(({ move }) => move === column);
      const why = tried && puzzleWords.wrong(tried);
      update({ reached, objection: why });
      if (why) announce(why);
      return;
    }
    const after = connect4.play(position, column);
    const won = connect4.outcome(after) !== undefined;
    announce(won ? puzzleWords.solved : puzzleWords.right);
    playSound(won ? 'win' : 'disc');
    update({ reached: { position: after, given: stage.given } });
  }

  const position = stage?.position ?? last;
  return {
    position,
    stage,
    task,
    objection,
    begun: stage !== undefined && stage.left < length,
    solved,
    failed,
    tryColumn,
    forgetObjection: () => update({ reached }),
  };
}
