import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { itemAt } from '../../../../core/errors.ts';
import { secureRandom } from '../../../../core/random.ts';
import { verbatim } from '../../../../core/text.ts';
import { puzzles } from '../../../../games/connect4/activities.ts';
import { COLOURS } from '../../../../games/connect4/board.ts';
import {
  PUZZLE_LENGTHS,
  PUZZLE_SIZES,
  type PuzzleLength,
  type PuzzleSize,
} from '../../../../games/connect4/coach/puzzles.ts';
import {
  type Connect4State,
  connect4,
  formatColumns,
  sizeOf,
} from '../../../../games/connect4/rules.ts';
import type * as tasks from '../../../../games/connect4/tasks.ts';
import { HINT_KEY } from '../../../coach/hint.tsx';
import { coachWords } from '../../../coach/words.ts';
import type { Exercise } from '../../../lessons/course.ts';
import { useExercise } from '../../../lessons/use-exercise.ts';
import { setParams } from '../../../shell/address-state.ts';
import { announce } from '../../../shell/announcer.tsx';
import { Page } from '../../../shell/page.tsx';
import { go, type Route, routeParams, routeParts, stayAt } from '../../../shell/router.ts';
import { t } from '../../../shell/settings.ts';
import { Button } from '../../../ui/button.tsx';
import { Choices } from '../../../ui/fields.tsx';
import { useFocusRescue, useKeys } from '../../../ui/keyboard.ts';
import { tasksOf } from '../../../worker/client.ts';
import { useAnswer } from '../../../worker/use-answer.ts';
import { type LoadedGame, loadForWeb } from '../../loaded-game.ts';
import { Explanation, usePreview } from '../explanation.tsx';
import { Links, studyRoute } from '../links.tsx';
import { Rack } from '../rack.tsx';
import { isBest, type Ranking } from '../verdicts.tsx';
import { SIDES, words } from '../words.ts';
import { puzzleWords } from './words.ts';
import '../board.css';

const USUAL_LENGTH = 3;
const SEEDS = 1_000_000;

function newPuzzle(size: PuzzleSize, length: PuzzleLength): Route {
  const at = studyRoute('puzzles', `${length}`, `${secureRandom(SEEDS)}`);
  return { ...at, params: size === PUZZLE_SIZES[0] ? {} : { size } };
}

/** The address holds the length, a seed and the moves so far, so a reload or a friend gets the same. */
export function Study(): VNode {
  const [typedLength, typedSeed = ''] = routeParts();
  const length = PUZZLE_LENGTHS.find((it) => String(it) === typedLength) ?? USUAL_LENGTH;
  const size = PUZZLE_SIZES.find((it) => it === routeParams().size) ?? PUZZLE_SIZES[0];
  const seed = /^\d{1,9}$/.test(typedSeed) ? Number(typedSeed) : undefined;
  useLayoutEffect(() => {
    if (seed === undefined) stayAt(newPuzzle(size, length));
  }, [seed]);
  return (
    <Page title={puzzles.title} back={{ page: 'game', game: 'connect4' }} layout="table">
      <div class="table cloth">
        <div class="connect4">
          <div class="connect4-choice">
            <Choices
              label={puzzleWords.length}
              choices={PUZZLE_LENGTHS.map((value) => ({ value, label: verbatim(value) }))}
              value={length}
              onChange={(chosen) => go(newPuzzle(size, chosen))}
            />
            <Choices
              label={words.board}
              choices={PUZZLE_SIZES.map((value) => ({
                value,
                label: verbatim(value.replace('x', '×')),
              }))}
              value={size}
              onChange={(chosen) => go(newPuzzle(chosen, length))}
            />
          </div>
          {seed !== undefined && <Puzzle {...{ size, length, seed }} />}
        </div>
      </div>
    </Page>
  );
}

interface PuzzleProps {
  readonly size: PuzzleSize;
  readonly length: PuzzleLength;
  readonly seed: number;
}

function Puzzle({ size, length, seed }: PuzzleProps): VNode {
  const { answer, failed } = useAnswer(`${size} ${length} ${seed}`, async (_, signal) => {
    const worker = tasksOf<typeof tasks>('connect4', signal);
    const found = worker.setPuzzle(size, length, seed, routeParams().moves ?? '');
    return Promise.all([found, loadForWeb('connect4')]);
  });
  const next = (): void => stayAt(newPuzzle(size, length));
  if (answer) return <Solving {...answer[0]} loaded={answer[1]} length={length} onNext={next} />;
  const view = connect4.start({ size });
  return (
    <>
      <Rack view={view} open={[]} onDrop={undefined} />
      <Footer view={view} onNext={next}>
        <p class="connect4-status">{t(puzzleWords.searching)}</p>
        <p class="connect4-note problem">{failed && t(coachWords.failed)}</p>
      </Footer>
    </>
  );
}

interface SolvingProps extends Awaited<ReturnType<typeof tasks.setPuzzle>> {
  readonly loaded: LoadedGame;
  readonly length: PuzzleLength;
  readonly onNext: () => void;
}

/** A puzzle is an exercise, as in a lesson: only the quickest win is let through. */
function exerciseOf({ start, reached, length }: SolvingProps): Exercise {
  const seat = start.played.length % SIDES.length;
  return {
    options: { size: sizeOf(start) },
    moves: reached.played.map(connect4.formatMove),
    seat,
    level: 'best',
    task: puzzleWords.task(itemAt(SIDES, seat), length),
    passed: () => false,
    objection(column, advice) {
      const tried = (advice as Ranking).find(({ move }) => move === column);
      return tried && !isBest(advice as Ranking, tried.move) ? puzzleWords.wrong(tried) : undefined;
    },
  };
}

function Solving(props: SolvingProps): VNode {
  const { loaded, start, reached, length, onNext } = props;
  const [exercise] = useState(() => exerciseOf(props));
  const { table, hint, askHint, objection, passed, failed } = useExercise(loaded, exercise);
  const view = (table?.view as Connect4State | undefined) ?? reached;
  const open = table?.controls?.moves.length ? connect4.moves(view) : [];
  const made = view.played.slice(start.played.length);
  const task =
    open.length > 0 && puzzleWords.task(itemAt(SIDES, exercise.seat), length - made.length / 2);
  const said = passed ? puzzleWords.solved : task || words.thinking;

  const advice = hint as Ranking | undefined;
  const problem = failed ? coachWords.failed : objection;
  const preview = usePreview(view, advice);

  useLayoutEffect(() => {
    if (!task && !passed) return;
    announce(said);
    setParams({ moves: formatColumns(made, view.board.width) || undefined });
  }, [said.en]);

  const note = made.length > 0 ? puzzleWords.right : puzzleWords.oneColumn;
  return (
    <>
      <Rack {...{ view, preview, open, advice }} onDrop={table?.controls?.play} />
      <Footer view={preview.view} onNext={onNext} solved={passed} onHint={askHint}>
        {hint ? (
          <Explanation {...preview} />
        ) : (
          <>
            <p class={passed ? 'verdict' : 'connect4-status'}>
              {task && <span class={`disc disc-${COLOURS[exercise.seat]}`} />}
              {t(said)}
            </p>
            <p class={problem ? 'connect4-note problem' : 'connect4-note soft'}>
              {!passed && t(problem ?? note)}
            </p>
          </>
        )}
      </Footer>
    </>
  );
}

interface FooterProps {
  readonly view: Connect4State;
  readonly solved?: boolean;
  readonly onHint?: (() => void) | undefined;
  readonly onNext: () => void;
  readonly children: ComponentChildren;
}

function Footer({ view, solved, onHint, onNext, children }: FooterProps): VNode {
  const actions = useFocusRescue<HTMLDivElement>('button:last-child');
  useKeys({ [HINT_KEY]: onHint, n: onNext });
  return (
    <div class="connect4-end">
      {children}
      <div ref={actions} class="actions">
        <Button label={coachWords.hint} shortcut={HINT_KEY} onPress={onHint} />
        <Button
          look={solved ? 'primary' : 'plain'}
          label={puzzleWords.next}
          shortcut="n"
          onPress={onNext}
        />
      </div>
      <Links position={view} to={['analysis', 'playOn']} />
    </div>
  );
}
