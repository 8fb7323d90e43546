import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { itemAt } from '../../core/errors.ts';
import { type Text, text } from '../../core/text.ts';
import { HINT_KEY } from '../coach/hint.tsx';
import { coachWords } from '../coach/words.ts';
import { type LoadedGame, loadForWeb } from '../games/loaded-game.ts';
import { announce } from '../shell/announcer.tsx';
import { Lazy } from '../shell/lazy.tsx';
import { Page } from '../shell/page.tsx';
import { goBack, href, type Route, replaceWith, routeParts, stayAt } from '../shell/router.ts';
import { t } from '../shell/settings.ts';
import { finishedLessons, finishLesson } from '../storage/lessons.ts';
import { Button } from '../ui/button.tsx';
import { useFocusRescue, useKeys } from '../ui/keyboard.ts';
import type { Course, Lesson } from './course.ts';
import { useExercise } from './use-exercise.ts';
import './course-page.css';

const words = {
  lessons: text('Lessons', 'Leçons', 'Lektionen'),
  done: text('done', 'terminée', 'erledigt'),
  wellDone: text('Well done!', 'Bravo !', 'Gut gemacht!'),
  previous: text('Previous step', 'Étape précédente', 'Vorheriger Schritt'),
  next: text('Next', 'Suivant', 'Weiter'),
  finish: text('Finish', 'Terminer', 'Fertig'),
  goOnWith: ({ en, fr, de }: Text): Text =>
    text(`Tap “${en}” to go on.`, `Touchez « ${fr} » pour continuer.`, `Tippe auf «${de}».`),
  play: text('Play', 'Jouer', 'Spielen'),
};

/** For each lesson's address, the exercise at which it was left since the app was loaded. */
const leftAt = new Map<string, number>();

function routeOf({ game }: Course, ...parts: readonly string[]): Route {
  return { page: 'study', game, name: 'lessons', parts };
}

/** A game's study page `lessons`: the list, or the lesson that the address names. */
export function CoursePage({ course }: { readonly course: Course }): VNode {
  const [name] = routeParts();
  const lessons = course.lessons();
  const number = lessons.length === 1 ? 0 : lessons.findIndex((lesson) => lesson.name === name);
  if (number < 0) return <LessonList course={course} />;
  const load = async (): Promise<VNode> => {
    const loaded = { ...(await loadForWeb(course.game)), ...course.table };
    return <LessonPage {...{ course, loaded, number }} />;
  };
  return <Lazy load={load} />;
}

function LessonList({ course }: { readonly course: Course }): VNode {
  const done = finishedLessons(course.game);
  return (
    <Page title={words.lessons} back={{ page: 'game', game: course.game }}>
      <ol class="lessons stack">
        {course.lessons().map(({ name, title, summary }) => (
          <li key={name}>
            <a class="panel" href={href(routeOf(course, name))}>
              <strong>{t(title)}</strong> {done.includes(name) && <small>✓ {t(words.done)}</small>}{' '}
              {summary && <span class="soft">{t(summary)}</span>}
            </a>
          </li>
        ))}
      </ol>
    </Page>
  );
}

/** The exercise that is open, from 0: the address's, or else where the lesson was left. */
function useExerciseIndex(
  course: Course,
  { name, exercises }: Lesson,
): [number, (index: number) => void] {
  const address = href(routeOf(course, name));
  const [index, setIndex] = useState(() => {
    const named = exercises.findIndex((_, at) => `${at + 1}` === routeParts()[1]);
    return named < 0 ? (leftAt.get(address) ?? 0) : named;
  });
  useLayoutEffect(() => {
    stayAt(routeOf(course, name, `${index + 1}`));
    leftAt.set(address, index === exercises.length - 1 ? 0 : index);
  }, [index]);
  return [index, setIndex];
}

function isBackground(target: EventTarget | null): boolean {
  return target instanceof Element && !target.closest('button, dialog');
}

interface LessonProps {
  readonly course: Course;
  readonly loaded: LoadedGame;
  /** The lesson's place in the course. */
  readonly number: number;
}

/** One board for all the exercises, so that one can go on where the last has left off. */
function LessonPage({ course, loaded, number }: LessonProps): VNode {
  const lessons = course.lessons();
  const lesson = itemAt(lessons, number);
  const [index, setIndex] = useExerciseIndex(course, lesson);
  const exercise = itemAt(lesson.exercises, index);
  const { table, hint, askHint, objection, dismiss, instruction, passed, failed } = useExercise(
    loaded,
    exercise,
    index,
  );
  // The view in which the person last tapped the table although the exercise was over.
  const [tapped, setTapped] = useState<unknown>();
  const panel = useFocusRescue<HTMLDivElement>('.button-primary[aria-disabled="false"]');
  const [alone, last] = [lessons.length === 1, index === lesson.exercises.length - 1];
  const concluded = passed && exercise.script?.length !== 0;
  const said = concluded ? (exercise.conclusion ?? words.wellDone) : instruction;
  const problem = failed ? coachWords.failed : objection;

  useLayoutEffect(() => announce(said), [said.en]);
  useLayoutEffect(() => {
    if (passed && last) finishLesson(course.game, lesson.name);
  }, [passed, last]);

  function goOn(): void {
    if (!last) setIndex(index + 1);
    else if (alone) replaceWith({ page: 'game', game: course.game });
    else goBack(routeOf(course));
  }
  const next = passed ? goOn : undefined;
  useKeys({ [HINT_KEY]: askHint, n: next });

  const tools = <Button look="tool" icon="bulb" label={coachWords.hint} onPress={askHint} />;
  const back: Route = alone ? { page: 'home' } : routeOf(course);
  const onward = last ? (alone ? words.play : words.finish) : words.next;
  return (
    <Page title={lesson.title} back={back} layout="table" tools={tools}>
      <div class="exercise">
        <div ref={panel} class="exercise-panel">
          <p key={said.en} class={said === words.wellDone ? 'exercise-passed' : undefined}>
            {t(said)}{' '}
            {problem && (
              <span key={problem.en} class="exercise-objection paper problem">
                {t(problem)}
              </span>
            )}
          </p>
          <div class="exercise-place">
            <Button
              look="icon"
              icon="undo"
              label={words.previous}
              onPress={index > 0 ? () => setIndex(index - 1) : undefined}
            />
            <small class="soft">
              {index + 1} / {lesson.exercises.length}
            </small>
          </div>
          {/* A new button for each step, or a double tap would skip one that is only read. */}
          <Button key={index} look="primary" label={onward} shortcut="n" onPress={next} />
        </div>
        {/* biome-ignore lint/a11y: a tap here only points to the Next button. */}
        <div
          class="table cloth"
          onClickCapture={dismiss}
          onClick={({ target }) => isBackground(target) && setTapped(passed && table?.view)}
        >
          {table && <loaded.Board {...table} advice={hint} />}
          {table && tapped === table.view && (
            <p class="exercise-nudge button-primary">{t(words.goOnWith(onward))}</p>
          )}
        </div>
      </div>
    </Page>
  );
}
