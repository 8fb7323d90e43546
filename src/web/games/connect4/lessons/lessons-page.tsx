import type { VNode } from 'preact';
import { itemAt } from '../../../../core/errors.ts';
import { COLOURS } from '../../../../games/connect4/board.ts';
import { instruction, LESSONS, type Task } from '../../../../games/connect4/coach/lessons.ts';
import {
  type OpeningStep,
  otherReply,
  SQUARE_OPENING,
} from '../../../../games/connect4/coach/square-opening.ts';
import type { Connect4Options } from '../../../../games/connect4/options.ts';
import type { Connect4Move, Connect4State } from '../../../../games/connect4/rules.ts';
import type { Course, Exercise } from '../../../lessons/course.ts';
import { CoursePage } from '../../../lessons/course-page.tsx';
import { t } from '../../../shell/settings.ts';
import type { BoardProps } from '../../web-game.ts';
import { Explanation, usePreview } from '../explanation.tsx';
import { puzzleWords } from '../puzzles/words.ts';
import { Rack } from '../rack.tsx';
import { isBest } from '../verdicts.tsx';
import { SIDES, words } from '../words.ts';
import '../board.css';

function LessonBoard({
  view,
  seat,
  controls,
  advice,
}: BoardProps<Connect4Options, Connect4Move, Connect4State>): VNode {
  const preview = usePreview(view, advice);
  return (
    <div class="connect4-lesson">
      <Rack
        view={view}
        open={controls?.moves ?? []}
        onDrop={controls?.play}
        {...{ advice, preview }}
      />
      {advice ? (
        <Explanation {...preview} />
      ) : (
        <p class="connect4-status">
          <span class={`disc disc-${COLOURS[seat]}`} />
          {t(words.youPlay(itemAt(SIDES, seat)))}
        </p>
      )}
    </div>
  );
}

type Connect4Exercise = Exercise<Connect4Options, Connect4Move, Connect4State>;

function coachedExercise(task: Task): Connect4Exercise {
  const { moves, winsIn, discs = Infinity } = task;
  return {
    options: { size: '7x6' },
    moves: [...moves],
    seat: moves.length % 2,
    level: 'best',
    task: task.task,
    instruction: ({ view }) => instruction(task, view),
    objection(column, advice) {
      const tried = advice.find(({ move }) => move === column);
      const right = winsIn ? isBest(advice, column) : tried?.standing === 1;
      return right || !tried ? undefined : puzzleWords.wrong(tried);
    },
    passed: ({ view }) => view.played.length >= moves.length + 2 * discs - 1,
  };
}

/** Its hint is the script's move, so it agrees with the lesson on any device. */
function scriptedExercise({ moves, reply, ...texts }: OpeningStep): Connect4Exercise {
  const step = { ...texts, options: { size: '8x8' }, moves: [...moves], seat: 1 };
  if (reply === undefined) return { ...step, script: [] };
  return { ...step, script: [reply - 1], objection: () => otherReply(reply) };
}

const course: Course<Connect4Options, Connect4Move, Connect4State> = {
  game: 'connect4',
  table: { Board: LessonBoard },
  lessons: () => [
    ...LESSONS.map((lesson) => ({ ...lesson, exercises: lesson.tasks.map(coachedExercise) })),
    { ...SQUARE_OPENING, exercises: SQUARE_OPENING.steps.map(scriptedExercise) },
  ],
};

export function Study(): VNode {
  return <CoursePage course={course as object as Course} />;
}
