import { longName } from '../../../cards/names.ts';
import type { Pile } from '../../../cards/pile.ts';
import { itemAt } from '../../../core/errors.ts';
import { figure } from '../../../core/figures.ts';
import { capitalised, compose, labelled, type Text, text } from '../../../core/text.ts';
import { points } from '../score.ts';
import { activeHand, awaitsPeek, wasSplit } from './round.ts';
import { type CasinoView, type Hand, openRound, type Round, type Settlement } from './state.ts';
import { BET_UNIT } from './table.ts';
import { casinoWords, chipCount, totalName } from './words.ts';

const words = {
  you: text('Your hand', 'Votre main', 'Deine Hand'),
  shuffled: text('The shoe is shuffled.', 'Le sabot est mélangé.', 'Der Schlitten wird gemischt.'),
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
    'You are out of chips. The house stakes you afresh for a new game.',
    "Vous n'avez plus de jetons. La maison vous en offre pour une nouvelle partie.",
    'Deine Chips sind weg. Für ein neues Spiel gibt dir das Haus frische.',
  ),
};

function sentence(label: Text, value: Text): Text {
  return capitalised(labelled(label, value), '.');
}

function holds(name: Text, cards: Pile, split = false): Text {
  const list = compose((language) => {
    const names = cards.map((card) => longName(card)[language]).join(', ');
    return cards.length > 1 ? `${names} (${totalName(cards, split)[language]})` : names;
  });
  return sentence(name, list);
}

function handLine(round: Round, { cards }: Hand, place: number): Text {
  const split = wasSplit(round);
  return holds(split ? casinoWords.hand(place + 1) : words.you, cards, split);
}

/** Every card on the table. */
export function tableLines(round: Round): readonly Text[] {
  const hands = round.hands.map((hand, place) => handLine(round, hand, place));
  return [...hands, holds(casinoWords.dealer, round.dealer)];
}

/** What a round came to, in one sentence. */
export function netText({ net }: Settlement): Text {
  if (net === 0) return words.even;
  return (net > 0 ? words.wins : words.loses)(chipCount(Math.abs(net)));
}

/** Each hand's result and the insurance's, where the round's total does not say it all. */
function details({ hands, insurance }: Settlement): Text[] {
  const parts = hands.map(({ kind, net }, place) => {
    const [result, gain] = [casinoWords.results[kind], figure(net, { signed: true })];
    const outcome = compose((language) => `${result[language]}, ${gain[language]}`);
    return sentence(hands.length > 1 ? casinoWords.hand(place + 1) : words.you, outcome);
  });
  if (insurance !== 0)
    parts.push(sentence(casinoWords.insurance, figure(insurance, { signed: true })));
  if (parts.length === 1) return [];
  return [compose((language) => parts.map((part) => part[language]).join(' '))];
}

export function farewell({ chips, options }: CasinoView): Text {
  if (chips < BET_UNIT) return words.broke;
  return words.leaves(chipCount(chips), figure(chips - options.chips, { signed: true }));
}

export function verdict(view: CasinoView): Text | undefined {
  if (view.phase === 'over') return farewell(view);
  return view.round?.settlement && netText(view.round.settlement);
}

/** Whether the dealer has looked under an ace since `before`. A look under a ten goes unsaid. */
function hasJustPeeked(before: CasinoView, round: Round): boolean {
  const [earlier, { options }] = [openRound(before), before];
  if (!earlier || !options.holeCard || points(itemAt(round.dealer, 0)) !== 1) return false;
  const waited = before.phase === 'insuring' || awaitsPeek(earlier, options);
  return waited && !awaitsPeek(round, options);
}

export function narrate(before: CasinoView, after: CasinoView): readonly Text[] {
  const earlier = openRound(before);
  const lines: Text[] = [];
  if (before.phase === 'shuffling') lines.push(earlier ? words.discardsShuffled : words.shuffled);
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
    if (dealt || round.settlement) lines.push(holds(casinoWords.dealer, round.dealer));
    if (round.settlement) lines.push(...details(round.settlement), netText(round.settlement));
  }
  return after.phase === 'over' ? [...lines, farewell(after)] : lines;
}
