import { longName } from '../../../cards/names.ts';
import type { Pile } from '../../../cards/pile.ts';
import { itemAt } from '../../../core/errors.ts';
import { figure } from '../../../core/figures.ts';
import { capitalised, compose, joinedBy, labelled, type Text, text } from '../../../core/text.ts';
import { points } from '../score.ts';
import { chipCount, resultNames, tableText, totalName } from '../words.ts';
import {
  activeHand,
  awaitsPeek,
  type CasinoView,
  type Hand,
  openRound,
  type Round,
  type Settlement,
  wasSplit,
} from './state.ts';
import { BET_UNIT } from './table.ts';

const words = {
  you: text('Your hand', 'Votre main', 'Deine Hand'),
  discardsShuffled: text(
    'The shoe is empty, so the discards are shuffled.',
    'Le sabot est vide : les cartes écartées sont mélangées.',
    'Der Schlitten ist leer, die abgelegten Karten werden gemischt.',
  ),
  noBlackjack: text(
    'The dealer has no blackjack.',
    "Le croupier n'a pas de blackjack.",
    'Der Dealer hat keinen Blackjack.',
  ),
  even: text('You break even.', 'Ni gain ni perte.', 'Kein Gewinn, kein Verlust.'),
  wins: ({ en, fr, de }: Text): Text =>
    text(`You win ${en}.`, `Vous gagnez ${fr}.`, `Du gewinnst ${de}.`),
  loses: ({ en, fr, de }: Text): Text =>
    text(`You lose ${en}.`, `Vous perdez ${fr}.`, `Du verlierst ${de}.`),
  leaves: (chips: Text, change: Text): Text =>
    text(
      `You leave with ${chips.en} (${change.en}).`,
      `Vous repartez avec ${chips.fr} (${change.fr}).`,
      `Du gehst mit ${chips.de} (${change.de}).`,
    ),
  broke: text(
    'You are out of chips. The house will give you more for a new game.',
    "Vous n'avez plus de jetons. La maison vous en offre pour une nouvelle partie.",
    'Du hast keine Chips mehr. Für ein neues Spiel schenkt dir das Haus neue.',
  ),
};

function sentence(label: Text, value: Text): Text {
  return capitalised(labelled(label, value), '.');
}

function holds(name: Text, cards: Pile, split = false): Text {
  const names = joinedBy(', ', cards.map(longName));
  const withTotal = compose((it) => `${names[it]} (${totalName(cards, split)[it]})`);
  return sentence(name, cards.length > 1 ? withTotal : names);
}

function handLine(round: Round, { cards }: Hand, place: number): Text {
  const split = wasSplit(round);
  return holds(split ? tableText.hand(place + 1) : words.you, cards, split);
}

/** A line for each of the player's hands, and one for the dealer's. */
export function tableLines(round: Round): readonly Text[] {
  const hands = round.hands.map((hand, place) => handLine(round, hand, place));
  return [...hands, holds(tableText.dealer, round.dealer)];
}

/** What a round won or lost, in one sentence. */
export function netText({ net }: Settlement): Text {
  if (net === 0) return words.even;
  return (net > 0 ? words.wins : words.loses)(chipCount(Math.abs(net)));
}

/** The result of each hand and of the insurance, if the round had more than one of these. */
function details({ hands, insurance }: Settlement): Text[] {
  const parts = hands.map(({ kind, net }, place) => {
    const result = joinedBy(', ', [resultNames[kind], figure(net, { signed: true })]);
    return sentence(hands.length > 1 ? tableText.hand(place + 1) : words.you, result);
  });
  if (insurance) parts.push(sentence(tableText.insurance, figure(insurance, { signed: true })));
  return parts.length > 1 ? [joinedBy(' ', parts)] : [];
}

export function farewell({ chips, options }: CasinoView): Text {
  if (chips < BET_UNIT) return words.broke;
  return words.leaves(chipCount(chips), figure(chips - options.chips, { signed: true }));
}

export function verdict(view: CasinoView): Text | undefined {
  if (view.phase === 'over') return farewell(view);
  return view.round?.settlement && netText(view.round.settlement);
}

/** Whether the dealer has peeked under an ace since `before`. A peek under a ten is not mentioned. */
function hasJustPeeked(before: CasinoView, round: Round): boolean {
  const [earlier, { options }] = [openRound(before), before];
  if (!earlier || !options.holeCard || points(itemAt(round.dealer, 0)) !== 1) return false;
  const waited = before.phase === 'insuring' || awaitsPeek(earlier, options);
  return waited && !awaitsPeek(round, options);
}

export function narrate(before: CasinoView, after: CasinoView): readonly Text[] {
  const earlier = openRound(before);
  const lines: Text[] = [];
  if (before.phase === 'shuffling')
    lines.push(earlier ? words.discardsShuffled : tableText.shuffled);
  const { round, options } = after;
  const dealt = before.phase === 'betting' && after.seen.length > before.seen.length;
  if (round && (earlier || dealt)) {
    if (!round.settlement && hasJustPeeked(before, round)) lines.push(words.noBlackjack);
    const known = new Set(earlier?.hands.map(({ cards }, place) => `${place} ${cards}`));
    const active = activeHand(round, options);
    const movedOn = earlier && activeHand(earlier, options) !== active;
    for (const [place, hand] of round.hands.entries()) {
      const news = !known.has(`${place} ${hand.cards}`) || (movedOn && place === active);
      if (news && hand.cards.length > 1) lines.push(handLine(round, hand, place));
    }
    if (dealt || round.settlement) lines.push(holds(tableText.dealer, round.dealer));
    if (round.settlement) lines.push(...details(round.settlement), netText(round.settlement));
  }
  return after.phase === 'over' ? [...lines, farewell(after)] : lines;
}
