import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { nameInPack } from '../../../../cards/pack.ts';
import { without } from '../../../../cards/pile.ts';
import { costliestFirst } from '../../../../core/coach.ts';
import type { Match } from '../../../../core/match.ts';
import { capitalised, compose, joinedBy, type Text } from '../../../../core/text.ts';
import { momentOf, reword } from '../../../../games/jass/coach/coaching.ts';
import { cardOf } from '../../../../games/jass/contracts.ts';
import type { JassDescription } from '../../../../games/jass/description.ts';
import { roundIsOver } from '../../../../games/jass/round.ts';
import { contractTitle, labels, roundName } from '../../../../games/jass/words.ts';
import { standardCoach } from '../../../coach/web-coach.ts';
import { coachWords } from '../../../coach/words.ts';
import { pace, settings } from '../../../shell/settings.ts';
import type { WebGame } from '../../web-game.ts';
import { words } from '../words.ts';
import { Felt, promptOf } from './felt.tsx';
import type { Form, TableForm, TableParts } from './form.ts';
import { beforeTheLead, justTaken, type TableView, TRICK_SHOWN_MS } from './scene.ts';
import { Practice, Summary } from './summary.tsx';

/** In milliseconds at normal speed. */
const PAUSES = { card: 550, call: 1100, gathering: 350, reading: 1500 };

/** The card table, set for one form of Jass. It names the cards as the pack in use does. */
export function cardTable<Options, State, Move, View extends TableView>(
  description: JassDescription<Options, State, Move, View>,
  own: Form<View, Move>,
  { memo = true } = {},
): WebGame<Options, State, Move, View> {
  const { game, teams, rules, narrate } = description;
  function moveName(move: Move): Text {
    const [card, { pack }] = [cardOf(move), settings.value];
    return capitalised(card ? nameInPack(card, pack) : description.moveName(move, pack));
  }
  const derived = { moveName, partners: Boolean(teams), memoGame: memo ? game.name : undefined };
  // The table hands a form only its own views and moves.
  const form = { ...own, ...derived } as unknown as TableForm;
  const coach = standardCoach(moveName);
  return {
    ...description,
    rules: (options) => rules(options, settings.value.pack),
    narrate: (before, after, names) => narrate(before, after, names, settings.value.pack),
    Board: (props) => <Board form={form} scene={props} />,
    moveName,
    coach: {
      ...coach,
      sentence: (advice) => reword(coach.sentence(advice), settings.value.pack),
      advises: (_view, moves) => moves.length > 1,
      offersReview: roundIsOver,
      endsRound: roundIsOver,
      place,
      compareMistakes: costliestFirst,
    },
    preview,
    prompt: (scene) => promptOf(form, scene),
    keys: () => [
      ['← →', words.pick],
      ['↵', words.playPicked],
      ...form.keys,
      ['l', labels.lastTrick],
      ['s', words.slate],
      ['m', words.memoTitle],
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

/** Where a reviewed move was made. It names the contract, which a small phone scrolls out of sight. */
function place(view: TableView): Text {
  const { contract } = view.round;
  const round = compose((it) => `${roundName[it]} ${view.history.length + 1}`);
  const title = contract ? [contractTitle(contract, settings.value.pack)] : [];
  return joinedBy(' · ', [round, ...title, momentOf(view)]);
}

/** Shows a card in the trick while the move is still on its way to the server. */
function preview<View extends TableView>(view: View, move: unknown): View {
  const { hand, round } = view;
  const card = hand.find((card) => card === move);
  if (!card) return view;
  const trick = { ...round.trick, cards: [...round.trick.cards, card] };
  return { ...view, hand: without(hand, [card]), round: { ...round, trick } };
}

/** The table during a round, and its summary once the last trick has been seen. */
function Board({ form, scene }: TableParts): VNode {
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
