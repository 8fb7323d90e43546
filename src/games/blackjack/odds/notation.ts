import { type Card, RANKS, type Rank, rankOf } from '../../../cards/card.ts';
import { rankIndex } from '../../../cards/names.ts';
import { parseCard, splitWords } from '../../../cards/notation.ts';
import { type Pile, without } from '../../../cards/pile.ts';
import { InputError } from '../../../core/errors.ts';
import { quote, text } from '../../../core/text.ts';
import { points } from '../score.ts';

function rankNamed(word: string): Rank | undefined {
  const typed = word.toUpperCase();
  const names = (rank: Rank): string[] => [`${rank}`, ...Object.values(rankIndex(rank))];
  // At a Blackjack table, 11 is an ace.
  if (typed === '11') return 1;
  return typed === 'T' ? 10 : RANKS.find((rank) => names(rank).includes(typed));
}

/**
 * Reads lists of cards from one shoe. Suits make no difference to the odds, so a bare rank such as
 * `A` or `7` will do: it stands for any card of that value that the shoe still holds.
 */
export function readFromShoe(lists: readonly string[], shoe: Pile): Pile[] {
  const typed = lists.map(splitWords);
  let free = without(
    shoe,
    typed
      .flat()
      .filter((word) => !rankNamed(word))
      .map(parseCard),
  );

  function read(word: string): Card {
    const rank = rankNamed(word);
    if (!rank) return parseCard(word);
    const card =
      free.find((it) => rankOf(it) === rank) ??
      free.find((it) => points(it) === Math.min(rank, 10));
    if (!card) {
      throw new InputError(
        text(
          `the shoe does not hold that many of card ${quote(word)}`,
          `le sabot ne contient pas autant de cartes ${quote(word)}`,
          `so viele Karten ${quote(word)} enthält der Schlitten nicht`,
        ),
      );
    }
    free = without(free, [card]);
    return card;
  }
  return typed.map((words) => words.map(read));
}
