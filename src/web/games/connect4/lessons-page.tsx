import type { VNode } from 'preact';
import { itemAt } from '../../../core/errors.ts';
import { COLOURS } from '../../../games/connect4/board.ts';
import { instruction, LESSONS, type Task } from '../../../games/connect4/coach/lessons.ts';
import {
  type OpeningStep,
  otherReply,
  SQUARE_OPENING,
} from '../../../games/connect4/coach/square-opening.ts';
import type { Connect4Options } from '../../../games/connect4/options.ts';
import type { Connect4Move, Connect4State } from '../../../games/connect4/rules.ts';
import type { Course, Exercise } from '../../lessons/course.ts';
import { CoursePage } from '../../lessons/course-page.tsx';
import type { Connect4Props } from './board.tsx';
import { Explanation, Status, usePreview } from './explanation.tsx';
import { Rack } from './rack.tsx';
import { objectionTo, SIDES, words } from './words.ts';
import './board.css';

function LessonBoard({ view, seat, controls, advice }: Connect4Props): VNode {
  const preview = usePreview(view, advice);
  return (
    <div class="connect4-lesson">
      <Rack {...preview} controls={controls} />
      <Explanation {...preview}>
        <Status text={words.youPlay(itemAt(SIDES, seat))} colour={COLOURS[seat]} />
      </Explanation>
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
    objection: (column, advice) => objectionTo(column, advice, winsIn ? 'value' : 'standing'),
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
