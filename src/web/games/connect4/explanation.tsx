// What goes with the coach's verdicts: the idea of the best move, and its line to step through.

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { capitalised, labelled, text } from '../../../core/text.ts';
import { type Connect4Move, type Connect4State, connect4 } from '../../../games/connect4/rules.ts';
import { threatsOf } from '../../../games/connect4/threats.ts';
import { bestLine, columnName, narrate } from '../../../games/connect4/words.ts';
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
  ownRow: text('threat on its own rows', 'menace sur sa rangée', 'Drohung: eigene Zeile'),
  otherRow: text("on the other's", 'ou non', 'fremde'),
};

/** How far the person has stepped into the best line. */
export interface Preview {
  readonly advice: Ranking;
  readonly line: readonly Connect4Move[];
  readonly step: number;
  /** The position after so many moves of the line. */
  readonly view: Connect4State;
  show(step: number): void;
}

const NO_ADVICE: Ranking = [];

/** Other advice starts again from the position. */
export function usePreview(position: Connect4State, advice: Ranking = NO_ADVICE): Preview {
  const [stepped, setStepped] = useState({ advice, step: 0 });
  const line = advice[0]?.line ?? [];
  const step = stepped.advice === advice ? stepped.step : 0;
  const viewAt = (count: number): Connect4State =>
    line.slice(0, count).reduce(connect4.play, position);
  function show(next: number): void {
    setStepped({ advice, step: next });
    if (next > 0) announce(...narrate(viewAt(next - 1), viewAt(next), SIDES));
  }
  return { advice, line, step, view: viewAt(step), show };
}

export function Explanation({ advice: [best], line, step, view, show }: Preview): VNode {
  const [back, on, end] = [step - 1, step + 1, line.length].map((target) =>
    target >= 0 && target <= line.length && target !== step ? () => show(target) : undefined,
  );
  useKeys({ k: back, l: on });
  const [threat] = view.line.length === 0 ? threatsOf(view.board) : [];
  const mark = `threat threat-${threat?.colour ?? 'blue'}`;
  return (
    <div class="explanation">
      <div>
        {best && (
          <p>{t(capitalised(labelled(columnName(best.move), best.reason ?? best.verdict), '.'))}</p>
        )}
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
