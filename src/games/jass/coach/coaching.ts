import { SUITS } from '../../../cards/card.ts';
import { shortName, suitNames } from '../../../cards/names.ts';
import { type Pack, shortNameInPack, suitInPack } from '../../../cards/pack.ts';
import { compose, type Text, text } from '../../../core/text.ts';
import { JASS_DECK } from '../contracts.ts';
import type { TableView } from '../round.ts';

/** When in its round a decision was made. */
export function momentOf({ phase, round }: TableView): Text {
  const trick = round.tricks.length + 1;
  if (phase === 'predicting') return text('Prediction', 'Annonce', 'Ansage');
  return round.contract
    ? text(`Trick ${trick}`, `Pli ${trick}`, `Stich ${trick}`)
    : text('Contract', "Choix de l'atout", 'Trumpfwahl');
}

/** A coach's phrase, with the cards and suits under their names in `pack`. */
export function reword(phrase: Text, pack: Pack = 'french'): Text {
  const names = [
    ...JASS_DECK.map((card) => [shortName(card), shortNameInPack(card, pack)] as const),
    ...SUITS.map((suit) => [suitNames[suit], suitInPack(suit, pack)] as const),
  ];
  return compose((it) =>
    names.reduce((said, [french, named]) => said.replaceAll(french[it], named[it]), phrase[it]),
  );
}
