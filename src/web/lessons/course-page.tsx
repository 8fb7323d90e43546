import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import { itemAt } from '../../core/errors.ts';
import { text } from '../../core/text.ts';
import { moveName } from '../../games/catalog.ts';
import { HINT_KEY } from '../coach/hint.tsx';
import { adviceSentence, coachWords } from '../coach/words.ts';
import { type LoadedGame, loadForWeb } from '../games/loaded-game.ts';
import { announce } from '../shell/announcer.tsx';
import { Lazy } from '../shell/lazy.tsx';
import { Page } from '../shell/page.tsx';
import { goBack, href, type Route, replaceWith, routeParts } from '../shell/router.ts';
import { t } from '../shell/settings.ts';
import { readPreference, writePreference } from '../storage/local.ts';
import { Button } from '../ui/button.tsx';
import { useKeys } from '../ui/keyboard.ts';
import type { Course, Lesson } from './course.ts';
import { useExercise } from './use-exercise.ts';
import './course-page.css';

const words = {
  lessons: text('Lessons', 'Leçons', 'Lektionen'),
  done: text('done', 'terminée', 'erledigt'),
  wellDone: text('Well done!', 'Bravo !', 'Gut gemacht!'),
  next: text('Next', 'Suivant', 'Weiter'),
  finish: text('Finish', 'Terminer', 'Abschliessen'),
};

function routeOf({ game }: Course, ...parts: readonly string[]): Route {
  return { page: 'study', game, name: 'lessons', parts };
}

function lessonsDone({ game }: Course): readonly string[] {
  return readPreference(`lessons:${game}`, (data) => v.parse(v.array(v.string()), data)) ?? [];
}

/** A game's study page `lessons`: the list, or the exercise that the address names. */
export function CoursePage({ course }: { readonly course: Course }): VNode {
  const [name, number] = routeParts();
  const lesson = course.lessons.find((it) => it.name === name);
  if (!lesson) return <LessonList course={course} />;
  const index = Math.max(
    0,
    lesson.exercises.findIndex((_, at) => `${at + 1}` === number),
  );
  const load = async (): Promise<VNode> => (
    <ExercisePage {...{ course, lesson, index }} loaded={await loadForWeb(course.game)} />
  );
  return <Lazy load={load} />;
}

function LessonList({ course }: { readonly course: Course }): VNode {
  const done = lessonsDone(course);
  return (
    <Page title={words.lessons} back={{ page: 'game', game: course.game }}>
      <ol class="lessons">
        {course.lessons.map(({ name, title, summary }) => (
          <li key={name}>
            <a href={href(routeOf(course, name))}>
              <strong>{t(title)}</strong> {done.includes(name) && <small>✓ {t(words.done)}</small>}{' '}
              <span class="soft">{t(summary)}</span>
            </a>
          </li>
        ))}
      </ol>
    </Page>
  );
}

interface ExerciseProps {
  readonly course: Course;
  readonly loaded: LoadedGame;
  readonly lesson: Lesson;
  readonly index: number;
}

function ExercisePage({ course, loaded, lesson, index }: ExerciseProps): VNode {
  const exercise = itemAt(lesson.exercises, index);
  const { table, advice, objection, passed, failed } = useExercise(loaded, exercise);
  const [hinted, setHinted] = useState<typeof advice>();
  const last = index === lesson.exercises.length - 1;
  const said = passed ? words.wellDone : table && exercise.say(table);
  const problem = failed ? coachWords.failed : objection;
  const Board = course.Board ?? loaded.Board;

  useLayoutEffect(() => {
    if (said) announce(said);
    if (!passed || !last) return;
    writePreference(`lessons:${course.game}`, [...new Set([...lessonsDone(course), lesson.name])]);
  }, [said?.en]);

  function reveal(): void {
    setHinted(advice);
    const [best] = advice ?? [];
    if (best) announce(adviceSentence(moveName(loaded, best.move), best));
  }
  function next(): void {
    if (last) goBack(routeOf(course));
    else replaceWith(routeOf(course, lesson.name, `${index + 2}`));
  }
  const hint = advice && reveal;
  useKeys({ [HINT_KEY]: hint, n: passed ? next : undefined });

  return (
    <Page title={lesson.title} back={routeOf(course)} layout="table">
      <div class="exercise">
        <div class="exercise-text">
          <p class={problem ? 'problem' : passed ? 'exercise-passed' : undefined}>
            {t(problem ?? said ?? lesson.summary)}
          </p>
          <div class="exercise-buttons">
            <small class="soft">
              {index + 1} / {lesson.exercises.length}
            </small>
            {passed ? (
              <Button
                look="primary"
                label={last ? words.finish : words.next}
                shortcut="n"
                onPress={next}
              />
            ) : (
              <Button label={coachWords.hint} shortcut={HINT_KEY} onPress={hint} />
            )}
          </div>
        </div>
        <div class="table cloth">
          {table && <Board {...table} advice={hinted === advice ? advice : undefined} />}
        </div>
      </div>
    </Page>
  );
}
