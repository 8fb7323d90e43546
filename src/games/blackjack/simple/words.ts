import { longName } from '../../../cards/names.ts';
import { itemAt } from '../../../core/errors.ts';
import { type Text, text } from '../../../core/text.ts';
import { LIMIT, score } from '../score.ts';
import type { SimpleView } from './rules.ts';

/** The English of `bust`, `won` and `lost` is the exercise sheet's, down to the stray colon. */
export const words = {
  you: text('You', 'Vous', 'Du'),
  computer: text('Computer', 'Ordinateur', 'Computer'),
  draw: text('Draw', 'Tirer', 'Ziehen'),
  stand: text('Stand', 'Rester', 'Stehen bleiben'),
  again: text('Next hand', 'Main suivante', 'Nächste Runde'),
  leave: text('Leave the table', 'Quitter la table', 'Tisch verlassen'),
  bust: text(
    'You lost, your score was > 21',
    'Vous avez perdu, votre score dépasse 21',
    'Du hast verloren, deine Punktzahl liegt über 21',
  ),
  won: (own: number, other: number): Text =>
    text(
      `You won, your score was ${own} and the computer scored ${other}`,
      `Vous avez gagné, votre score est de ${own} et celui de l'ordinateur de ${other}`,
      `Du hast gewonnen, mit ${own} Punkten gegen ${other} des Computers`,
    ),
  lost: (own: number, other: number): Text =>
    text(
      `You lost, your score was ${own} and the computer scored: ${other}`,
      `Vous avez perdu, votre score est de ${own} et celui de l'ordinateur de ${other}`,
      `Du hast verloren, mit ${own} Punkten gegen ${other} des Computers`,
    ),
  tally: ({ won, lost }: SimpleView['tally']): Text =>
    text(
      `Won ${won} · Lost ${lost}`,
      `Gagnées ${won} · Perdues ${lost}`,
      `Gewonnen ${won} · Verloren ${lost}`,
    ),
  drew: (card: Text, total: number): Text =>
    text(
      `You draw the ${card.en}: ${total}.`,
      `Vous tirez : ${card.fr}. Total : ${total}.`,
      `Du ziehst ${card.de}: ${total}.`,
    ),
  computerDrew: (cards: readonly Text[]): Text =>
    text(
      `The computer draws: ${cards.map((card) => card.en).join(', ')}.`,
      `L'ordinateur tire : ${cards.map((card) => card.fr).join(', ')}.`,
      `Der Computer zieht: ${cards.map((card) => card.de).join(', ')}.`,
    ),
  shuffled: text('The deck is shuffled.', 'Les cartes sont battues.', 'Die Karten sind gemischt.'),
};

export function rulesText(): readonly Text[] {
  return [
    text(
      'An ace counts 1, a court card 10, and any other card its number.',
      "L'as vaut 1, les figures 10, et les autres cartes le nombre inscrit.",
      'Das Ass zählt 1, Bildkarten zählen 10, alle anderen ihren Zahlenwert.',
    ),
    text(
      'Draw cards one by one to get close to 21. Go over, and you lose at once.',
      'Tirez les cartes une à une pour vous approcher de 21. Si vous dépassez, vous perdez aussitôt.',
      'Ziehe Karte um Karte, um nahe an 21 zu kommen. Wer darüber liegt, verliert sofort.',
    ),
    text(
      'When you stand, the computer draws until it passes your score; at a tie it draws on. You win if it goes over 21.',
      "Quand vous restez, l'ordinateur tire jusqu'à dépasser votre score ; à égalité, il tire encore. Vous gagnez s'il dépasse 21.",
      'Bleibst du stehen, zieht der Computer, bis er mehr hat als du; bei Gleichstand zieht er weiter. Du gewinnst, wenn er über 21 kommt.',
    ),
  ];
}

/** How the hand on the table ended, once it has. */
export function verdict({ result, player, computer }: SimpleView): Text | undefined {
  if (!result) return undefined;
  return score(player) > LIMIT ? words.bust : words[result](score(player), score(computer));
}

/** What happened between two consecutive views. */
export function narrate(before: SimpleView, after: SimpleView): readonly Text[] {
  if (before.phase === 'shuffling') return [words.shuffled];
  if (before.phase === 'settled') return after.phase === 'over' ? [words.tally(after.tally)] : [];
  const cards =
    after.computer.length > 0
      ? words.computerDrew(after.computer.toReversed().map(longName))
      : words.drew(longName(itemAt(after.player, 0)), score(after.player));
  const end = verdict(after);
  return end ? [cards, end] : [cards];
}
