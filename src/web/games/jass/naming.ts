import { rankOf, SUITS, suitOf } from '../../../cards/card.ts';
import { itemAt } from '../../../core/errors.ts';
import { compose, type Text } from '../../../core/text.ts';
import type { Meld } from '../../../games/jass/melds.ts';
import type { Call } from '../../../games/jass/state.ts';
import { callNames, type Naming } from '../../../games/jass/words.ts';
import { indexInPack, nameInPack, type Pack, swissSuitNames } from '../../cards/pack.ts';

export function callInPack(call: Call, pack: Pack): Text {
  const suit = SUITS.find((suit) => suit === call);
  return suit && pack === 'swiss' ? swissSuitNames[suit] : callNames[call];
}

/** "9 10 J" or "4 × J": a meld without its suit. */
export function meldRanks({ kind, cards }: Meld, pack: Pack): Text {
  return compose((language) => {
    const indices = cards.map((card) => indexInPack(rankOf(card), pack)[language]);
    return kind === 'four' ? `4 × ${indices[0]}` : indices.join(' ');
  });
}

/** What a screen reader calls things, so that it agrees with the cards on the table. */
export function namingOf(pack: Pack): Naming {
  return {
    card: (card) => nameInPack(card, pack),
    call: (call) => callInPack(call, pack),
    meld(meld) {
      const [ranks, suit] = [meldRanks(meld, pack), suitOf(itemAt(meld.cards, 0))];
      if (meld.kind === 'four') return ranks;
      return compose((language) => `${callInPack(suit, pack)[language]} ${ranks[language]}`);
    },
  };
}
