import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { itemAt } from '../../../core/errors.ts';
import { secureRandom } from '../../../core/random.ts';
import { type Text, text, verbatim } from '../../../core/text.ts';
import { puzzles } from '../../../games/connect4/activities.ts';
import { COLOURS } from '../../../games/connect4/board.ts';
import {
  PUZZLE_LENGTHS,
  PUZZLE_SIZES,
  type PuzzleLength,
  type PuzzleSize,
} from '../../../games/connect4/coach/puzzles.ts';
import {
  type Connect4State,
  connect4,
  formatColumns,
  sizeOf,
} from '../../../games/connect4/rules.ts';
import type * as tasks from '../../../games/connect4/tasks.ts';
import { HINT_KEY } from '../../coach/hint.tsx';
import { coachWords } from '../../coach/words.ts';
import { useExercise } from '../../lessons/use-exercise.ts';
import { setParams } from '../../shell/address-state.ts';
import { announce } from '../../shell/announcer.tsx';
import { Page } from '../../shell/page.tsx';
import { go, type Route, routeParams, routeParts, stayAt } from '../../shell/router.ts';
import { Button } from '../../ui/button.tsx';
import { Choices } from '../../ui/fields.tsx';
import { useFocusRescue, useKeys } from '../../ui/keyboard.ts';
import { tasksOf } from '../../worker/client.ts';
import { useAnswer } from '../../worker/use-answer.ts';
import { type LoadedGame, loadForWeb } from '../loaded-game.ts';
import type { Controls } from '../web-game.ts';
import {
  Explanation,
  type Preview,
  previewAt,
  type Ranking,
  Status,
  usePreview,
} from './explanation.tsx';
import { AnalysisLink, PlayOn, studyRoute } from './links.tsx';
import { Rack } from './rack.tsx';
import { objectionTo, SIDES, words } from './words.ts';
import './board.css';

const puzzleWords = {
  length: text('Win in', 'Gagner en', 'Sieg in'),
  searching: text('Looking for a puzzle…', "Recherche d'un problème…", 'Ein Rätsel wird gesucht…'),
  task: (side: Text, moves: number): Text =>
    text(
      `${side.en} to play and win in ${moves}.`,
      `${side.fr} joue et gagne en ${moves}.`,
      `${side.de} zieht und gewinnt in ${moves}.`,
    ),
  oneColumn: text('Only one column wins.', 'Une seule colonne gagne.', 'Nur eine Spalte gewinnt.'),
  right: text('Right!', 'Exact !', 'Richtig!'),
  solved: text('Solved!', 'Résolu !', 'Gelöst!'),
  next: text('Next puzzle', 'Problème suivant', 'Nächstes Rätsel'),
};

const USUAL_LENGTH = 3;
const SEEDS = 1_000_000;

function newPuzzle(size: PuzzleSize, length: PuzzleLength): Route {
  const at = studyRoute('puzzles', `${length}`, `${secureRandom(SEEDS)}`);
  return { ...at, params: size === PUZZLE_SIZES[0] ? {} : { size } };
}

/** The address holds the length, a seed and the moves so far, so a reload or a friend gets the same puzzle. */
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
  const onNext = (): void => stayAt(newPuzzle(size, length));
  if (answer) return <Solving {...answer[0]} loaded={answer[1]} length={length} onNext={onNext} />;
  return (
    <PuzzleBoard preview={previewAt(connect4.start({ size }))} onNext={onNext}>
      <Status text={puzzleWords.searching} problem={failed ? coachWords.failed : undefined} />
    </PuzzleBoard>
  );
}

interface SolvingProps extends Awaited<ReturnType<typeof tasks.setPuzzle>> {
  readonly loaded: LoadedGame;
  readonly length: PuzzleLength;
  readonly onNext: () => void;
}

/** A puzzle is an exercise, as in a lesson, in which only the quickest win is accepted. */
function Solving({ loaded, start, reached, length, onNext }: SolvingProps): VNode {
  const seat = start.played.length % 2;
  const { table, hint, askHint, objection, passed, failed } = useExercise(loaded, {
    options: { size: sizeOf(start) },
    moves: reached.played.map(connect4.formatMove),
    seat,
    level: 'best',
    task: puzzleWords.oneColumn,
    passed: () => false,
    objection: (column, advice) => objectionTo(column, advice, 'value'),
  });
  const view = (table?.view as Connect4State | undefined) ?? reached;
  const made = view.played.slice(start.played.length);
  const task = askHint && puzzleWords.task(itemAt(SIDES, seat), length - made.length / 2);
  const status = passed ? puzzleWords.solved : (task ?? words.thinking);

  useLayoutEffect(() => {
    if (!task && !passed) return;
    announce(status);
    setParams({ moves: formatColumns(made, view.board.width) || undefined });
  }, [status.en]);

  const preview = usePreview(view, hint as Ranking | undefined);
  return (
    <PuzzleBoard {...{ preview, askHint, onNext }} controls={table?.controls}>
      <Status
        text={status}
        colour={askHint && COLOURS[seat]}
        isOver={passed}
        note={made.length > 0 ? puzzleWords.right : puzzleWords.oneColumn}
        problem={failed ? coachWords.failed : objection}
      />
    </PuzzleBoard>
  );
}

interface PuzzleBoardProps {
  readonly preview: Preview;
  readonly controls?: Controls<unknown> | undefined;
  readonly askHint?: (() => void) | undefined;
  readonly onNext: () => void;
  /** The status, which a hint replaces. */
  readonly children: VNode;
}

function PuzzleBoard({ preview, controls, askHint, onNext, children }: PuzzleBoardProps): VNode {
  const actions = useFocusRescue<HTMLDivElement>('button:last-child');
  useKeys({ [HINT_KEY]: askHint, n: onNext });
  const look = connect4.outcome(preview.position) ? 'primary' : 'plain';
  return (
    <>
      <Rack {...preview} controls={controls as Controls<number> | undefined} />
      <div class="connect4-end">
        <Explanation {...preview}>{children}</Explanation>
        <div ref={actions} class="actions">
          <Button label={coachWords.hint} shortcut={HINT_KEY} onPress={askHint} />
          <Button look={look} label={puzzleWords.next} shortcut="n" onPress={onNext} />
        </div>
        <div class="connect4-links">
          <AnalysisLink position={preview.view} />
          <PlayOn position={preview.view} />
        </div>
      </div>
    </>
  );
}
