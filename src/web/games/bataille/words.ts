import { type Text, text } from '../../../core/text.ts';

export const words = {
  // The French of these three is the exercise sheet's, to the letter.
  deal: text('Deal', 'Distribuer', 'Austeilen'),
  newGame: text('New game', 'Nouvelle Partie', 'Neues Spiel'),
  ready: text(
    "New game! Click 'Deal' to begin.",
    "Nouvelle partie ! Cliquez sur 'Distribuer' pour commencer.",
    'Neues Spiel! Klicke auf «Austeilen», um zu beginnen.',
  ),
  number: text('The number of cards', 'Le nombre de cartes', 'Die Anzahl Karten'),
  pause: text('Pause', 'Pause', 'Pause'),
  commentary: text('Commentary', 'Commentaires', 'Kommentar'),
  chart: text('Piles over time', 'Évolution des paquets', 'Stapel im Verlauf'),
  calls: (name: Text): Text =>
    text(
      `${name.en} turns the cards for everyone.`,
      `${name.fr} retourne les cartes pour tout le monde.`,
      `${name.de} deckt die Karten für alle auf.`,
    ),
  range: (name: Text, least: number, most: number): Text =>
    text(
      `${name.en}: between ${least} and ${most}`,
      `${name.fr} : entre ${least} et ${most}`,
      `${name.de}: zwischen ${least} und ${most}`,
    ),
};
