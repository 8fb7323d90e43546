// What stands under the rack: whose turn it is, or the coach's idea and its line to step through.

import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { capitalised, type Text, text } from '../../../core/text.ts';
import type { Colour } from '../../../games/connect4/board.ts';
import type { ColumnAdvice } from '../../../games/connect4/coach/coach.ts';
import { describeStep } from '../../../games/connect4/coach/ideas.ts';
import { type Connect4State, connect4 } from '../../../games/connect4/rules.ts';
import { type Threat, threatsOf } from '../../../games/connect4/threats.ts';
import { bestMoveText, coachLabels, verdict } from '../../../games/connect4/words.ts';
import { announce } from '../../shell/announcer.tsx';
import { t } from '../../shell/settings.ts';
import { Button } from '../../ui/button.tsx';
import { useKeys } from '../../ui/keyboard.ts';
import { SIDES } from './words.ts';
import './explanation.css';

const words = {
  back: text('Back in the best line', 'Reculer dans la suite', 'In der Folge zurück'),
  on: text('Forward in the best line', 'Avancer dans la suite', 'In der Folge weiter'),
  end: text('To the end of the line', 'Aller au bout de la suite', 'Ans Ende der Folge'),
};

/** The coach's advice on every open column, best first. */
export type Ranking = readonly ColumnAdvice[];

/** A position with the coach's advice, and how far the person has stepped into its best line. */
export interface Preview {
  readonly position: Connect4State;
  /** It is empty until the coach has been asked. */
  readonly advice: Ranking;
  readonly step: number;
  /** The position after `step` moves of the line, and the threats to mark in it. */
  readonly view: Connect4State;
  readonly threats: readonly Threat[];
  onStep(step: number): void;
}

export function previewAt(
  position: Connect4State,
  advice: Ranking = [],
  step = 0,
  onStep: Preview['onStep'] = () => {},
): Preview {
  const view = (advice[0]?.line ?? []).slice(0, step).reduce(connect4.play, position);
  const threats = advice.length > 0 && view.line.length === 0 ? threatsOf(view.board) : [];
  return { position, advice, step, view, threats, onStep };
}

/** A preview that keeps its own step. New advice starts again from the position. */
export function usePreview(position: Connect4State, advice: Ranking | undefined): Preview {
  const [stepped, setStepped] = useState({ advice, step: 0 });
  const step = stepped.advice === advice ? stepped.step : 0;
  return previewAt(position, advice, step, (next) => setStepped({ advice, step: next }));
}

interface ExplanationProps extends Preview {
  /** What to show while there is no advice. */
  readonly children: ComponentChildren;
}

export function Explanation(props: ExplanationProps): ComponentChildren {
  const { position, advice, step, threats, onStep, children } = props;
  const [best] = advice;
  const line = best?.line ?? [];
  const captionAt = (count: number): Text | undefined =>
    count > 0
      ? describeStep(position, line.slice(0, count))
      : best && bestMoveText(best.move, best.reason ?? best.verdict);

  function show(next: number): void {
    onStep(next);
    const ending = verdict(previewAt(position, advice, next).view, SIDES);
    announce(...[captionAt(next), ending].filter((it) => it !== undefined));
  }
  const [back, on, end] = [step - 1, step + 1, line.length].map((target) =>
    target >= 0 && target <= line.length && target !== step ? () => show(target) : undefined,
  );
  useKeys({ k: back, l: on });

  const caption = captionAt(step);
  if (!caption) return children;
  const mark = `threat threat-${threats[0]?.colour}`;
  return (
    <div class="explanation">
      <div>
        <p>{t(capitalised(caption, '.'))}</p>
        <p class="explanation-legend" aria-hidden="true" data-idle={!threats[0] || undefined}>
          <span class={mark} data-strong />
          {t(coachLabels.strongThreat)}, <span class={mark} />
          {t(coachLabels.weakThreat)}
        </p>
      </div>
      {line.length > 0 && (
        <div class="explanation-steps">
          <p>
            {t(coachLabels.bestLine)} {step}/{line.length}
          </p>
          <Button look="icon" icon="back" label={words.back} onPress={back} />
          <Button look="icon" icon="next" label={words.on} onPress={on} />
          <Button look="icon" icon="last" label={words.end} onPress={end} />
        </div>
      )}
    </div>
  );
}

interface StatusProps {
  readonly text: Text;
  /** The colour of a disc to draw before the text. */
  readonly colour?: Colour | undefined;
  readonly isOver?: boolean | undefined;
  /** A second line in small print. A `problem` takes its place. */
  readonly note?: Text | undefined;
  readonly problem?: Text | undefined;
}

export function Status({ text: said, colour, isOver, note, problem }: StatusProps): VNode {
  if (isOver) return <p class="verdict">{t(said)}</p>;
  const remark = problem ?? note;
  return (
    <div>
      <p class="connect4-status">
        {colour && <span class={`disc disc-${colour}`} />}
        {t(said)}
      </p>
      {remark && <p class={`connect4-note ${problem ? 'problem' : 'soft'}`}>{t(remark)}</p>}
    </div>
  );
}
