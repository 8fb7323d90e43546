import { type Pile, without } from '../../cards/pile.ts';
import type { Advice, Coach } from '../../core/coach.ts';
import { percentage } from '../../core/figures.ts';
import { compose, type Text, text, verbatim } from '../../core/text.ts';
import type { Engine } from '../description.ts';
import { type Action, DEALER_STANDS, handValue, isBust } from './casino/hand.ts';
import { type CasinoView, decisionOf, openRound } from './casino/state.ts';
import { fullShoe } from './casino/table.ts';
import { seatInsurance, seatOdds, simpleOdds } from './odds/odds.ts';
import { ranked } from './odds/round.ts';
import { ofTheBet, winChance } from './odds/words.ts';
import { type BlackjackMove, type BlackjackView, isCasino } from './rules.ts';
import { score } from './score.ts';
import type { SimpleView } from './simple/rules.ts';
import { against, chipCount, decisionName, moveNames, type NamedMove } from './words.ts';

/** Its value is the expected gain in chips in the casino, and the chance of winning otherwise. */
interface BlackjackAdvice extends Advice<BlackjackMove> {
  readonly unit: 'chips' | 'wins';
  /** The move with its situation, such as "Draw on 16 against 10". */
  readonly choice: Text;
}

/** A smaller difference between two values is a rounding error, not a mistake. */
const TOLERANCE = 1e-9;

const words = {
  gain: text(
    'Mean gain in % of the bet',
    'Gain moyen en % de la mise',
    'Gewinn in % des Einsatzes',
  ),
  wins: text('Chance of winning', 'Chances de gagner', 'Gewinnchance'),
  busts: ({ en, fr, de }: Text): Text =>
    text(
      `${en} of the cards left would bust the hand`,
      `${fr} des cartes restantes font dépasser 21`,
      `${de} der übrigen Karten führen über 21`,
    ),
  dealerBusts: ({ en, fr, de }: Text): Text =>
    text(
      `the dealer busts ${en} of the time`,
      `le croupier saute dans ${fr} des cas`,
      `der Dealer überkauft sich in ${de} der Fälle`,
    ),
};

function choiceOn(move: Action, { en, fr, de }: Text): Text {
  const name = moveNames[move];
  return text(`${name.en} on ${en}`, `${name.fr} à ${fr}`, `${name.de} bei ${de}`);
}

/** The risk of busting by a draw, or the chance that the dealer busts against a low total. */
function reasonFor(move: Action, gain: number, cards: Pile, view: CasinoView): Text | undefined {
  const share = (chance: number): Text => percentage(chance, { digits: 0 });
  // A hand that stands under 17 cannot tie, and wins only if the dealer busts.
  if (move === 'stand' && handValue(cards).total < DEALER_STANDS) {
    return words.dealerBusts(share((1 + gain) / 2));
  }
  const unseen = without(fullShoe(view.options.decks), view.seen);
  const busting = unseen.filter((card) => isBust([...cards, card])).length;
  return move === 'draw' && busting > 0 ? words.busts(share(busting / unseen.length)) : undefined;
}

function adviseSimple({ phase, player }: SimpleView): BlackjackAdvice[] {
  if (phase !== 'drawing') return [];
  return ranked(simpleOdds(player).actions).map(([move, value]) => ({
    move,
    value,
    exact: true,
    verdict: winChance(value),
    figure: { value: percentage(value), legend: words.wins },
    standing: 2 * value - 1,
    unit: 'wins',
    choice: choiceOn(move, verbatim(score(player))),
  }));
}

function adviseCasino(view: CasinoView, moves: readonly BlackjackMove[]): BlackjackAdvice[] {
  const round = openRound(view);
  if (!round) return [];
  const advice = (move: NamedMove, gain: number, exact = true): BlackjackAdvice => {
    const share = compose((it) => (exact ? '' : '≈ ') + percentage(gain, { signed: true })[it]);
    return {
      move,
      value: gain * round.bet,
      exact,
      verdict: ofTheBet(share),
      figure: { value: share, legend: words.gain },
      standing: Math.max(-1, Math.min(1, gain)),
      unit: 'chips',
      choice: against(moveNames[move], 1),
    };
  };
  if (view.phase === 'insuring') {
    const both = [advice('decline', 0), advice('insure', seatInsurance(view) / 2)];
    return both.sort((a, b) => b.value - a.value);
  }
  const { actions, exact } = seatOdds(view, round, moves);
  const decision = decisionOf(round, view.options, moves);
  return ranked(actions).map(([move, gain]) => ({
    ...advice(move, gain, exact),
    choice: choiceOn(move, decisionName(decision)),
    reason: reasonFor(move, gain, decision.cards, view),
  }));
}

function mistake(played: BlackjackAdvice, best: BlackjackAdvice): Text | undefined {
  const cost = best.value - played.value;
  if (cost < TOLERANCE) return undefined;
  const { en, fr, de } = played.choice;
  if (played.unit === 'chips') {
    const chips =
      cost < 0.005
        ? text('under 0.01 chips', 'moins de 0,01 jeton', 'unter 0,01 Chips')
        : chipCount(cost, 2);
    return text(
      `${en} costs ${chips.en} on average`,
      `${fr} coûte en moyenne ${chips.fr}`,
      `${de} kostet im Mittel ${chips.de}`,
    );
  }
  const [got, wanted] = [percentage(played.value), percentage(best.value)];
  return text(
    `${en} wins ${got.en} of the time instead of ${wanted.en}`,
    `${fr} laisse ${got.fr} de chances de gagner, au lieu de ${wanted.fr}`,
    `${de} gewinnt in ${got.de} der Fälle statt in ${wanted.de}`,
  );
}

/** Gives the exact value of every way to play a hand. It has no advice on betting or leaving. */
export const coach: Coach<BlackjackView, BlackjackMove> = {
  advise: async (view, { moves }) =>
    isCasino(view) ? adviseCasino(view, moves) : adviseSimple(view),
  mistake,
};

export function createEngine(): Engine<BlackjackView, BlackjackMove> {
  return { coach };
}
