import { shortName } from '../../../cards/names.ts';
import type { Pile } from '../../../cards/pile.ts';
import { formatCardMove } from '../../../cards/shuffle-move.ts';
import { type Language, type Text, verbatim } from '../../../core/text.ts';
import { isContract } from '../../../games/jass/contracts.ts';
import { JASS_DECK } from '../../../games/jass/rules.ts';
import type { JassMove } from '../../../games/jass/state.ts';
import { callNames } from '../../../games/jass/words.ts';

export function moveName(move: JassMove): Text {
  if (move === 'push' || isContract(move)) return callNames[move];
  const card = JASS_DECK.find((card) => card === move);
  return card ? shortName(card) : verbatim(formatCardMove(move));
}

export function cardList(cards: Pile, language: Language): string {
  return cards.map((card) => shortName(card)[language]).join(' ');
}
