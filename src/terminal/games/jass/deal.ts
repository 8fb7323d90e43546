import { deck } from '../../../cards/card.ts';
import { cardName } from '../../../cards/names.ts';
import { deal, sorted } from '../../../cards/pile.ts';
import { stack } from '../../../cards/shuffle-move.ts';
import type { Values } from '../../../core/options.ts';
import { randomFrom, shuffle } from '../../../core/random.ts';
import { type Text, text } from '../../../core/text.ts';
import { handPoints } from '../../../games/jass/contracts.ts';
import type { Context } from '../../cli/command.ts';
import { print, printJson } from '../../io/output.ts';
import type { DEAL_FIELDS } from './commands.ts';

function heading(player: number, points: number): Text {
  return text(
    `Hand of player ${player} (worth ${points} points in all).`,
    `Main du joueur n°${player} (vaut un total de ${points} points).`,
    `Hand von Spieler ${player} (insgesamt ${points} Punkte).`,
  );
}

/** Deals the cards and values each hand, as the Jass exercise sheet specifies. */
export function run(options: Values<typeof DEAL_FIELDS>, { language }: Context): void {
  const { trump, players, seed } = options;
  const cards = stack(shuffle(deck(36), randomFrom(seed)), options.deck ?? []);
  const hands = deal(cards, players).map((hand) => ({
    cards: sorted(hand),
    points: handPoints(hand, trump),
  }));
  if (options.json) {
    printJson({ trump, hands });
    return;
  }
  for (const [index, { cards, points }] of hands.entries()) {
    print(
      heading(index + 1, points)[language],
      ...cards.map((card) => `  ${cardName(card, language)}`),
    );
  }
}
