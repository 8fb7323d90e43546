import type { VNode } from 'preact';
import { itemAt } from '../../../../core/errors.ts';
import { COLOURS } from '../../../../games/connect4/board.ts';
import { LESSONS, type Task } from '../../../../games/connect4/coach/lessons.ts';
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

function exerciseOf({
  moves,
  task,
  slowly,
  discs = Infinity,
}: Task): Exercise<Connect4Options, Connect4Move, Connect4State> {
  return {
    options: { size: '7x6' },
    moves: [...moves],
    seat: moves.length % 2,
    level: 'best',
    task,
    objection(column, advice) {
      const tried = advice.find(({ move }) => move === column);
      const right = slowly ? tried?.standing === 1 : isBest(advice, column);
      return right || !tried ? undefined : puzzleWords.wrong(tried);
    },
    passed: ({ view }) => view.played.length >= moves.length + 2 * discs - 1,
  };
}

const course: Course<Connect4Options, Connect4Move, Connect4State> = {
  game: 'connect4',
  table: { Board: LessonBoard },
  lessons: () =>
    LESSONS.map(({ tasks, ...lesson }) => ({ ...lesson, exercises: tasks.map(exerciseOf) })),
};

export function Study(): VNode {
  return <CoursePage course={course as object as Course} />;
}
