import { type Pile, without } from '../../cards/pile.ts';
import type { Advice, Coach } from '../../core/coach.ts';
import { itemAt } from '../../core/errors.ts';
import { percentage } from '../../core/figures.ts';
import { type Text, text } from '../../core/text.ts';
import type { Engine } from '../description.ts';
import { DEALER_STANDS, handValue, isBust } from './casino/hand.ts';
import { activeHand, wasSplit } from './casino/round.ts';
import { ACTIONS, type CasinoView, openRound } from './casino/state.ts';
import { fullShoe } from './casino/table.ts';
import { casinoWords, chipCount, handName } from './casino/words.ts';
import { simpleOdds } from './odds/odds.ts';
import { ranked } from './odds/round.ts';
import { seatInsurance, seatOdds } from './odds/seat.ts';
import { against, oddsWords } from './odds/words.ts';
import { type BlackjackMove, type BlackjackView, isCasino } from './rules.ts';
import { points, score } from './score.ts';
import type { SimpleView } from './simple/rules.ts';
import { moveName } from './words.ts';

/** Its value is the chips to expect in the casino, and the chance of winning in the simple game. */
interface BlackjackAdvice extends Advice<BlackjackMove> {
  readonly unit: 'chips' | 'wins';
  /** The decision in a few words, such as "16 against 10". */
  readonly situation: Text;
}

/** Smaller differences are rounding, not mistakes. */
const TOLERANCE = 1e-9;

const words = {
  gain: text(
    'Mean gain, as a share of the bet',
    'Gain moyen, en part de la mise',
    'Mittlerer Gewinn, vom Einsatz',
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
      `der Dealer überkauft in ${de} der Fälle`,
    ),
};

/** What a hand's choice is between: going over itself, or waiting for the dealer to. */
function reasonFor(
  move: BlackjackMove,
  gain: number,
  cards: Pile,
  view: CasinoView,
): Text | undefined {
  const share = (chance: number): Text => percentage(chance, { digits: 0 });
  // Under 17, standing cannot tie, and wins only if the dealer busts.
  if (move === 'stand' && handValue(cards).total < DEALER_STANDS) {
    return words.dealerBusts(share((1 + gain) / 2));
  }
  const unseen = without(fullShoe(view.options.decks), view.seen);
  const busting = unseen.filter((card) => isBust([...cards, card])).length;
  return move === 'draw' && busting > 0 ? words.busts(share(busting / unseen.length)) : undefined;
}

function adviseSimple({ phase, player }: SimpleView): BlackjackAdvice[] {
  if (phase !== 'drawing') return [];
  const total = score(player);
  const situation = text(`on ${total}`, `à ${total}`, `bei ${total}`);
  return ranked(simpleOdds(player).actions).map(([move, value]) => ({
    move,
    value,
    exact: true,
    verdict: oddsWords.wins(value),
    figure: { value: percentage(value), legend: words.wins },
    standing: 2 * value - 1,
    unit: 'wins',
    situation,
  }));
}

function adviseCasino(view: CasinoView, moves: readonly BlackjackMove[]): BlackjackAdvice[] {
  const round = openRound(view);
  if (!round) return [];
  const advice = (
    move: BlackjackMove,
    gain: number,
    situation: Text,
    exact = true,
  ): BlackjackAdvice => ({
    move,
    value: gain * round.bet,
    exact,
    verdict: oddsWords.gains(gain, exact),
    figure: { value: oddsWords.gain(gain, exact), legend: words.gain },
    standing: Math.max(-1, Math.min(1, gain)),
    unit: 'chips',
    situation,
  });
  if (view.phase === 'insuring') {
    return [
      advice('decline', 0, casinoWords.insurance),
      advice('insure', seatInsurance(view) / 2, casinoWords.insurance),
    ].sort((a, b) => b.value - a.value);
  }
  const open = ACTIONS.filter((action) => moves.includes(action));
  const { actions, exact } = seatOdds(view, round, open);
  const { cards } = itemAt(round.hands, activeHand(round, view.options));
  const situation = against(
    handName(cards, open, wasSplit(round)),
    points(itemAt(round.dealer, 0)),
  );
  return ranked(actions).map(([move, gain]) => ({
    ...advice(move, gain, situation, exact),
    reason: reasonFor(move, gain, cards, view),
  }));
}

function mistake(played: BlackjackAdvice, best: BlackjackAdvice): Text | undefined {
  const cost = best.value - played.value;
  if (cost < TOLERANCE) return undefined;
  const { en, fr, de } = played.situation;
  if (played.unit === 'chips') {
    const chips =
      cost < 0.005
        ? text('under 0.01 chips', 'moins de 0,01 jeton', 'unter 0,01 Chips')
        : chipCount(cost, 2);
    return text(
      `${en}, this choice cost ${chips.en} on average`,
      `${fr}, ce choix coûte en moyenne ${chips.fr}`,
      `${de}, diese Wahl kostet im Mittel ${chips.de}`,
    );
  }
  const move = moveName(played.move);
  const [got, wanted] = [percentage(played.value), percentage(best.value)];
  return text(
    `${move.en} ${en} wins ${got.en} of the time instead of ${wanted.en}`,
    `${move.fr} ${fr} gagne ${got.fr} des mains au lieu de ${wanted.fr}`,
    `${move.de} ${de} gewinnt ${got.de} der Runden statt ${wanted.de}`,
  );
}

/** Knows the exact value of every way to play a hand. It has no view on bets, or on leaving. */
export const coach: Coach<BlackjackView, BlackjackMove> = {
  advise: async (view, { moves }) =>
    isCasino(view) ? adviseCasino(view, moves) : adviseSimple(view),
  mistake,
};

export function createEngine(): Engine<BlackjackView, BlackjackMove> {
  return { coach };
}
