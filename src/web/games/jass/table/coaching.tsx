import type { VNode } from 'preact';
import type { Advice } from '../../../../core/coach.ts';
import { capitalised, type Text } from '../../../../core/text.ts';
import type { JassAdvice } from '../../../../games/jass/coach/coach.ts';
import { figureOf } from '../../../../games/jass/coach/words.ts';
import { isCall, type JassMove } from '../../../../games/jass/schieber/state.ts';
import type { Choice } from '../../../../games/jass/search/playouts.ts';
import { adviceSentence } from '../../../coach/words.ts';
import { settings } from '../../../shell/settings.ts';
import { namingOf } from '../words.ts';
import './coaching.css';

export type Ranking = readonly Advice<JassMove>[] | undefined;

export function moveName(move: JassMove): Text {
  const naming = namingOf(settings.value.pack);
  const choice = move as Choice;
  return capitalised(isCall(choice) ? naming.call(choice) : naming.card(choice));
}

/** What the coach says of the move pointed at or, without one, of its favourite. */
export function remarkOn(ranking: Ranking, pointed: JassMove | undefined): Text | undefined {
  const advice = ranking?.find(({ move }) => move === pointed) ?? ranking?.[0];
  return advice && adviceSentence(moveName(advice.move), advice);
}

/** A move's worth, on its card or button. A screen reader has been told the whole ranking. */
export function Figure({ ranking, move }: { ranking: Ranking; move: JassMove }): VNode | null {
  const advice = ranking?.find((it) => it.move === move);
  if (!advice) return null;
  return (
    <span class="jass-figure" data-best={advice === ranking?.[0]} aria-hidden="true">
      {figureOf(advice as JassAdvice)}
    </span>
  );
}
