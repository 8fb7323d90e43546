// What goes with the coach's verdicts: the idea of the best move, and its line to step through.

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { capitalised, labelled, type Text, text } from '../../../core/text.ts';
import { describeStep } from '../../../games/connect4/coach/ideas.ts';
import { type Connect4Move, type Connect4State, connect4 } from '../../../games/connect4/rules.ts';
import { threatsOf } from '../../../games/connect4/threats.ts';
import { bestLine, columnName, verdict } from '../../../games/connect4/words.ts';
import { announce } from '../../shell/announcer.tsx';
import { t } from '../../shell/settings.ts';
import { Button } from '../../ui/button.tsx';
import { useKeys } from '../../ui/keyboard.ts';
import type { Ranking } from './verdicts.tsx';
import { SIDES } from './words.ts';
import './explanation.css';

const words = {
  back: text('Back along the line', 'Reculer dans la suite', 'In der Folge zurück'),
  on: text('On along the line', 'Avancer dans la suite', 'In der Folge weiter'),
  end: text('To the end of the line', 'Aller au bout de la suite', 'Ans Ende der Folge'),
  ownRow: text('threat on a good row', 'menace bien placée', 'Drohung: gute Zeile'),
  otherRow: text('on a bad one', 'mal placée', 'schlechte'),
};

/** How far the person has stepped into the best line. */
export interface Preview {
  readonly advice: Ranking;
  readonly line: readonly Connect4Move[];
  readonly step: number;
  /** The position after so many moves of the line. */
  readonly view: Connect4State;
  /** The best move with its idea, or else the move last stepped to. */
  readonly caption: Text | undefined;
  show(step: number): void;
}

const NO_ADVICE: Ranking = [];

/** Other advice starts again from the position. */
export function usePreview(position: Connect4State, advice: Ranking = NO_ADVICE): Preview {
  const [stepped, setStepped] = useState({ advice, step: 0 });
  const step = stepped.advice === advice ? stepped.step : 0;
  return previewAt(position, advice, step, (next) => setStepped({ advice, step: next }));
}

/** The preview after `step` moves of the best line, for a page that keeps the step itself. */
export function previewAt(
  position: Connect4State,
  advice: Ranking,
  step: number,
  onStep: (step: number) => void,
): Preview {
  const [best] = advice;
  const line = best?.line ?? [];
  const captionAt = (count: number): Text | undefined =>
    count > 0
      ? describeStep(position, line.slice(0, count))
      : best && labelled(columnName(best.move), best.reason ?? best.verdict);
  const view = line.slice(0, step).reduce(connect4.play, position);
  function show(next: number): void {
    onStep(next);
    const end = verdict(line.slice(0, next).reduce(connect4.play, position), SIDES);
    announce(...[captionAt(next), end].filter((it) => it !== undefined));
  }
  return { advice, line, step, view, caption: captionAt(step), show };
}

export function Explanation({ line, step, view, caption, show }: Preview): VNode {
  const [back, on, end] = [step - 1, step + 1, line.length].map((target) =>
    target >= 0 && target <= line.length && target !== step ? () => show(target) : undefined,
  );
  useKeys({ k: back, l: on });
  const [threat] = view.line.length === 0 ? threatsOf(view.board) : [];
  const mark = `threat threat-${threat?.colour ?? 'blue'}`;
  return (
    <div class="explanation">
      <div>
        {caption && <p>{t(capitalised(caption, '.'))}</p>}
        <p class="explanation-legend" aria-hidden="true" data-idle={!threat || undefined}>
          <span class={mark} data-favoured />
          {t(words.ownRow)}, <span class={mark} />
          {t(words.otherRow)}
        </p>
      </div>
      {line.length > 0 && (
        <div class="explanation-steps">
          <span>
            {t(bestLine)} {step}/{line.length}
          </span>
          <Button look="icon" icon="back" label={words.back} onPress={back} />
          <Button look="icon" icon="next" label={words.on} onPress={on} />
          <Button look="icon" icon="last" label={words.end} onPress={end} />
        </div>
      )}
    </div>
  );
}
