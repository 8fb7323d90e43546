import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { secureRandom } from '../../../../core/random.ts';
import { type Text, verbatim } from '../../../../core/text.ts';
import { COLOURS } from '../../../../games/connect4/board.ts';
import {
  PUZZLE_LENGTHS,
  PUZZLE_SIZES,
  type PuzzleLength,
  type PuzzleSize,
} from '../../../../games/connect4/coach/puzzles.ts';
import { connect4 } from '../../../../games/connect4/rules.ts';
import type { Stage } from '../../../../games/connect4/tasks.ts';
import { columnName } from '../../../../games/connect4/words.ts';
import { HINT_KEY } from '../../../coach/hint.tsx';
import { adviceSentence, coachWords } from '../../../coach/words.ts';
import { announce } from '../../../shell/announcer.tsx';
import { Page } from '../../../shell/page.tsx';
import { go, type Route, routeParams, routeParts, stayAt } from '../../../shell/router.ts';
import { t } from '../../../shell/settings.ts';
import { Button } from '../../../ui/button.tsx';
import { Choices } from '../../../ui/fields.tsx';
import { useKeys } from '../../../ui/keyboard.ts';
import { Explanation, usePreview } from '../explanation.tsx';
import { Links, studyRoute } from '../links.tsx';
import { titles } from '../listing.tsx';
import { Rack } from '../rack.tsx';
import { words } from '../words.ts';
import { type Attempt, usePuzzle } from './use-puzzle.ts';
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
    <Page title={titles.puzzles} back={{ page: 'game', game: 'connect4' }} layout="table">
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

function headline({ position, task, solved }: Attempt): Text {
  if (solved) return puzzleWords.solved;
  return task ?? (position ? words.thinking : puzzleWords.searching);
}

function note({ stage, objection, begun, solved, failed }: Attempt): Text | undefined {
  if (failed) return coachWords.failed;
  if (objection || solved) return objection;
  return begun ? puzzleWords.right : stage && puzzleWords.oneColumn;
}

interface PuzzleProps {
  readonly size: PuzzleSize;
  readonly length: PuzzleLength;
  readonly seed: number;
}

function Puzzle({ size, length, seed }: PuzzleProps): VNode {
  const attempt = usePuzzle(size, length, seed);
  const {
    position = connect4.start({ size }),
    stage,
    solved,
    objection,
    failed,
    tryColumn,
  } = attempt;
  const [hinted, setHinted] = useState<Stage>();
  const advice = hinted === stage ? stage?.advice : undefined;
  const preview = usePreview(position, advice);

  function reveal(): void {
    setHinted(stage);
    attempt.forgetObjection();
    const [best] = stage?.advice ?? [];
    if (best) announce(adviceSentence(columnName(best.move), best));
  }
  const [hint, next] = [stage && reveal, (): void => stayAt(newPuzzle(size, length))];
  useKeys({ [HINT_KEY]: hint, n: next });

  const said = note(attempt);
  const colour = stage && COLOURS[stage.position.played.length % COLOURS.length];
  return (
    <>
      <Rack
        view={position}
        preview={preview}
        open={stage ? connect4.moves(stage.position) : []}
        advice={advice}
        onDrop={tryColumn}
      />
      <div class="connect4-end">
        {advice && !objection ? (
          <Explanation {...preview} />
        ) : (
          <>
            <p class={solved ? 'verdict' : 'connect4-status'}>
              {colour && <span class={`disc disc-${colour}`} />}
              {t(headline(attempt))}
            </p>
            <p class={objection || failed ? 'connect4-note problem' : 'connect4-note soft'}>
              {said && t(said)}
            </p>
          </>
        )}
        <div class="actions">
          <Button label={coachWords.hint} shortcut={HINT_KEY} onPress={hint} />
          <Button
            look={solved ? 'primary' : 'plain'}
            label={puzzleWords.next}
            shortcut="n"
            onPress={next}
          />
        </div>
        <Links position={position} to={['analysis', 'playOn', 'lessons']} />
      </div>
    </>
  );
}
