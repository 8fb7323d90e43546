import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { secureRandom } from '../../../../core/random.ts';
import { type Text, verbatim } from '../../../../core/text.ts';
import { COLOURS } from '../../../../games/connect4/board.ts';
import { PUZZLE_LENGTHS, type PuzzleLength } from '../../../../games/connect4/puzzles.ts';
import { connect4 } from '../../../../games/connect4/rules.ts';
import type { Stage } from '../../../../games/connect4/tasks.ts';
import { columnName } from '../../../../games/connect4/words.ts';
import { HINT_KEY } from '../../../coach/hint.tsx';
import { adviceSentence, coachWords } from '../../../coach/words.ts';
import { dropSecondTap } from '../../../play/double-tap.ts';
import { announce } from '../../../shell/announcer.tsx';
import { Page } from '../../../shell/page.tsx';
import { routeParts, stayAt } from '../../../shell/router.ts';
import { t } from '../../../shell/settings.ts';
import { Button } from '../../../ui/button.tsx';
import { Choices } from '../../../ui/fields.tsx';
import { useKeys } from '../../../ui/keyboard.ts';
import { Links, studyRoute } from '../links.tsx';
import { titles } from '../listing.tsx';
import { Rack } from '../rack.tsx';
import { words } from '../words.ts';
import { type Attempt, usePuzzle } from './use-puzzle.ts';
import { puzzleWords } from './words.ts';
import '../board.css';

const USUAL_LENGTH = 3;
const SEEDS = 1_000_000;
const EMPTY = connect4.start({ size: '7x6' });

function openPuzzle(length: PuzzleLength): void {
  stayAt(studyRoute('puzzles', `${length}`, `${secureRandom(SEEDS)}`));
}

/** The address holds the length and a seed, so a reload or a friend gets the same puzzle. */
export function Study(): VNode {
  const [typedLength, typedSeed = ''] = routeParts();
  const length = PUZZLE_LENGTHS.find((it) => String(it) === typedLength) ?? USUAL_LENGTH;
  const seed = /^\d{1,9}$/.test(typedSeed) ? Number(typedSeed) : undefined;
  useLayoutEffect(() => {
    if (seed === undefined) openPuzzle(length);
  }, [seed]);
  return (
    <Page title={titles.puzzles} back={{ page: 'game', game: 'connect4' }} layout="table">
      <div class="table cloth" onClickCapture={dropSecondTap}>
        <div class="connect4">
          <div class="connect4-choice">
            <Choices
              label={puzzleWords.length}
              choices={PUZZLE_LENGTHS.map((value) => ({ value, label: verbatim(value) }))}
              value={length}
              onChange={openPuzzle}
            />
          </div>
          {seed !== undefined && <Puzzle length={length} seed={seed} />}
        </div>
      </div>
    </Page>
  );
}

function headline({ position, task, solved }: Attempt): Text {
  if (solved) return puzzleWords.solved;
  return task ?? (position ? words.thinking : puzzleWords.searching);
}

function note({ stage, objection, rightMoves, solved, failed }: Attempt): Text | undefined {
  if (failed) return coachWords.failed;
  if (objection || solved) return objection;
  return rightMoves > 0 ? puzzleWords.right : stage && puzzleWords.oneColumn;
}

function Puzzle({ length, seed }: { readonly length: PuzzleLength; readonly seed: number }): VNode {
  const attempt = usePuzzle(length, seed);
  const { position, stage, solved, objection, failed, tryColumn } = attempt;
  const [hinted, setHinted] = useState<Stage>();

  function reveal(): void {
    setHinted(stage);
    const [best] = stage?.advice ?? [];
    if (best) announce(adviceSentence(columnName(best.move), best));
  }
  const [hint, next] = [stage && reveal, (): void => openPuzzle(length)];
  useKeys({ [HINT_KEY]: hint, n: next });

  const said = note(attempt);
  const colour = stage && COLOURS[stage.position.played.length % COLOURS.length];
  return (
    <>
      <Rack
        view={position ?? EMPTY}
        open={stage ? connect4.moves(stage.position) : []}
        advice={hinted === stage ? stage?.advice : undefined}
        onDrop={tryColumn}
      />
      <div class="connect4-end">
        <p class={solved ? 'verdict' : 'connect4-status'}>
          {colour && <span class={`disc disc-${colour}`} />}
          {t(headline(attempt))}
        </p>
        <p class={objection || failed ? 'connect4-note problem' : 'connect4-note soft'}>
          {said && t(said)}
        </p>
        <div class="actions">
          <Button label={coachWords.hint} shortcut={HINT_KEY} onPress={hint} />
          <Button
            look={solved ? 'primary' : 'plain'}
            label={puzzleWords.next}
            shortcut="n"
            onPress={next}
          />
        </div>
        <Links position={position ?? EMPTY} />
      </div>
    </>
  );
}
