import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { without } from '../../../../cards/pile.ts';
import type { Match } from '../../../../core/match.ts';
import type { Text } from '../../../../core/text.ts';
import type { JassDescription } from '../../../../games/jass/description.ts';
import { roundIsOver } from '../../../../games/jass/round.ts';
import { coachWords } from '../../../coach/words.ts';
import { pace, settings } from '../../../shell/settings.ts';
import type { Keys, WebGame } from '../../web-game.ts';
import { Practice } from '../summary/practice.tsx';
import { Summary } from '../summary/summary.tsx';
import { words } from '../words.ts';
import { jassCoach } from './coach.ts';
import { Felt, promptOf } from './felt.tsx';
import type { Form } from './form.ts';
import { spokenName } from './form.ts';
import { memoTitle } from './memo.tsx';
import {
  beforeTheLead,
  justTaken,
  type TableProps,
  type TableView,
  TRICK_SHOWN_MS,
} from './scene.ts';

/** In milliseconds at normal speed. */
const PAUSES = { card: 550, call: 1100, gathering: 350, reading: 1500 };

/** The card table, set for one form of Jass. `keys` are those that only this form has. */
export function cardTable<Options, State, Move, View extends TableView>(
  description: JassDescription<Options, State, Move, View>,
  own: Form<View, Move>,
  keys: Keys,
): WebGame<Options, State, Move, View> {
  // The table hands a form only its own views and moves.
  const form = own as unknown as Form;
  const { rules, narrate } = description;
  const moveName = (move: Move): Text => spokenName(form, move);
  return {
    ...description,
    rules: (options) => rules(options, settings.value.pack),
    narrate: (before, after, names) => narrate(before, after, names, settings.value.pack),
    Board: (props) => <Board form={form} scene={props} />,
    moveName,
    coach: jassCoach(moveName),
    preview,
    prompt: (scene) => promptOf(form, scene),
    keys: () => [
      ['← →', words.pick],
      ['↵', words.playPicked],
      ...keys,
      ['l', words.lastTrick],
      ['s', words.slate],
      ['m', memoTitle],
      ['n', words.nextRound],
      ['r', coachWords.review],
      ['c', words.allHands],
      ...(form.sameDeal ? [['d', words.sameDeal] as const] : []),
    ],

    pause({ view, turn }) {
      if (roundIsOver(view)) return Infinity;
      if (turn === 'chance') return 0;
      if (!justTaken(view)) return beforeTheLead(view) ? PAUSES.call : PAUSES.card;
      return TRICK_SHOWN_MS + PAUSES.gathering + (form.needsReading?.(view) ? PAUSES.reading : 0);
    },

    sound({ view, outcome, seat, steps, online }) {
      if (outcome && online !== 'watching') return outcome.winners.includes(seat) ? 'win' : 'loss';
      if (steps.at(-1)?.by === 'chance') return 'shuffle';
      if (justTaken(view)) return 'gather';
      return view.round.trick.cards.length > 0 ? 'card' : undefined;
    },
  };
}

/** A card that is on its way to the server lies in the trick already. */
function preview<View extends TableView>(view: View, move: unknown): View {
  const { hand, round } = view;
  const card = hand.find((card) => card === move);
  if (!card) return view;
  const trick = { ...round.trick, cards: [...round.trick.cards, card] };
  return { ...view, hand: without(hand, [card]), round: { ...round, trick } };
}

/** The table during a round, and its summary once the last trick has been seen. */
function Board({ form, scene }: { readonly form: Form; readonly scene: TableProps }): VNode {
  const finished = roundIsOver(scene.view) ? scene.view.history.length : 0;
  // Whoever comes back to a finished round has seen its last trick already.
  const [summed, setSummed] = useState(finished);
  const [practice, setPractice] = useState<Match>();
  useEffect(() => {
    const timer = setTimeout(() => setSummed(finished), 1.3 * TRICK_SHOWN_MS * pace.peek());
    return () => clearTimeout(timer);
  }, [finished]);
  const round = summed === finished ? scene.view.history[finished - 1] : undefined;
  if (!round) return <Felt form={form} scene={scene} />;
  if (practice) {
    return <Practice match={practice} original={round} onLeave={() => setPractice(undefined)} />;
  }
  const onSameDeal = form.sameDeal && ((): void => setPractice(form.sameDeal?.(scene, round)));
  return <Summary {...{ form, scene, round, onSameDeal }} />;
}
