import { longName } from '../../../cards/names.ts';
import { itemAt } from '../../../core/errors.ts';
import { joinedBy, type Text, text } from '../../../core/text.ts';
import { LIMIT, score } from '../score.ts';
import { tableText } from '../words.ts';
import type { SimpleView } from './rules.ts';

/** The English of `bust`, `won` and `lost` is the exercise sheet's, including its stray colon. */
const words = {
  bust: text(
    'You lost, your score was > 21',
    'Vous perdez : vous avez dépassé 21.',
    'Du verlierst: Du liegst über 21.',
  ),
  won: (own: number, other: number): Text =>
    text(
      `You won, your score was ${own} and the computer scored ${other}`,
      `Vous gagnez avec ${own} : l'ordinateur a dépassé 21, avec ${other}.`,
      `Du gewinnst mit ${own}: Der Computer liegt mit ${other} über 21.`,
    ),
  lost: (own: number, other: number): Text =>
    text(
      `You lost, your score was ${own} and the computer scored: ${other}`,
      `Vous perdez avec ${own} contre ${other} pour l'ordinateur.`,
      `Du verlierst mit ${own} gegen die ${other} des Computers.`,
    ),
  drew: (card: Text, total: number): Text =>
    text(
      `You draw the ${card.en}: ${total}.`,
      `Vous tirez : ${card.fr}. Total : ${total}.`,
      `Du ziehst ${card.de}: ${total}.`,
    ),
  computerDrew: (cards: Text): Text =>
    text(
      `The computer draws: ${cards.en}.`,
      `L'ordinateur tire : ${cards.fr}.`,
      `Der Computer zieht: ${cards.de}.`,
    ),
};

export const rulesText: readonly Text[] = [
  text(
    'An ace counts 1, a court card 10, and any other card its number.',
    "L'as vaut 1, les figures 10, et les autres cartes le nombre inscrit.",
    'Das Ass zählt 1, Bildkarten zählen 10, alle anderen ihren Zahlenwert.',
  ),
  text(
    'Draw cards one by one to get close to 21. If you go over 21, you lose at once.',
    'Tirez les cartes une à une pour vous approcher de 21. Si vous dépassez, vous perdez aussitôt.',
    'Ziehe Karte um Karte, um nahe an 21 zu kommen. Wer darüber liegt, verliert sofort.',
  ),
  text(
    'When you stand, the computer draws until it has more than you, so it draws again at a tie. You win if it goes over 21.',
    "Quand vous restez, l'ordinateur tire jusqu'à dépasser votre score ; à égalité, il tire encore. Vous gagnez s'il dépasse 21.",
    'Bleibst du stehen, zieht der Computer, bis er mehr hat als du; bei Gleichstand zieht er weiter. Du gewinnst, wenn er über 21 kommt.',
  ),
];

/** How the hand on the table ended, once it has. */
export function verdict({ result, player, computer }: SimpleView): Text | undefined {
  if (!result) return undefined;
  return score(player) > LIMIT ? words.bust : words[result](score(player), score(computer));
}

/** What happened between two consecutive views. */
export function narrate(before: SimpleView, after: SimpleView): readonly Text[] {
  if (before.phase === 'shuffling') return [tableText.shuffled];
  if (before.phase === 'settled')
    return after.phase === 'over' ? [tableText.tally(after.tally)] : [];
  const cards =
    after.computer.length > 0
      ? words.computerDrew(joinedBy(', ', after.computer.toReversed().map(longName)))
      : words.drew(longName(itemAt(after.player, 0)), score(after.player));
  const end = verdict(after);
  return end ? [cards, end] : [cards];
}
