import { frenchOf, type Text, text } from '../../../core/text.ts';

export const words = {
  partner: text('your partner', 'votre partenaire', 'dein Partner'),
  hand: text('Your hand', 'Votre main', 'Deine Karten'),
  trick: text('Trick', 'Pli', 'Stich'),
  choose: text('Choose trumps', "Choisissez l'atout", 'Was ist Trumpf?'),
  chooseAfterPush: text(
    'Your partner pushed: you choose',
    'Votre partenaire a chibré : à vous de choisir',
    'Geschoben: Was ist Trumpf?',
  ),
  chooseFirst: text(
    'Make your choice before you play a card.',
    'Faites votre choix avant de jouer une carte.',
    'Triff deine Wahl, bevor du eine Karte spielst.',
  ),
  notYourTurn: text(
    'It is not your turn yet.',
    "Ce n'est pas encore à vous.",
    'Du bist noch nicht dran.',
  ),
  yourChoice: text('Your choice', 'Votre choix', 'Deine Wahl'),
  choiceOf: ({ en, fr, de }: Text): Text =>
    text(`Chosen by ${en}`, `Choix ${frenchOf(fr)}`, `Wahl von ${de}`),
  yourLead: text('Your lead', "À vous d'entamer", 'Du spielst aus'),
  pushed: text('Pushed', 'Chibré', 'Geschoben'),
  tookTrick: text('takes it', 'fait le pli', 'sticht'),
  slate: text('Slate', 'Ardoise', 'Jasstafel'),
  slateKey: text(
    'A stroke is 100 on the top line, 50 on the diagonal and 20 on the bottom line.',
    'Un trait vaut 100 sur la ligne du haut, 50 sur la diagonale et 20 sur celle du bas.',
    'Ein Strich zählt oben 100, auf der Diagonale 50 und unten 20.',
  ),
  row: text('Row', 'Ligne', 'Zeile'),
  open: text('open', 'libre', 'offen'),
  lead: text('Lead', 'Avance', 'Vorsprung'),
  memo: text('Memo', 'Mémo', 'Merken'),
  memoTitle: text('What to remember', 'À retenir', 'Zum Merken'),
  thisRound: text('This round', 'Cette donne', 'Diese Runde'),
  nextRound: text('Next round', 'Donne suivante', 'Nächste Runde'),
  hands: text('Hands', 'Mains', 'Karten'),
  allHands: text('All the hands', 'Toutes les mains', 'Alle Karten'),
  sameDeal: text('Same deal', 'Rejouer', 'Nochmals'),
  practice: text('For practice', "Pour s'entraîner", 'Zur Übung'),
  leavePractice: text('Back to the game', 'Retour à la partie', 'Zurück zum Spiel'),
  firstTime: text('The first time', 'La première fois', 'Beim ersten Mal'),
  won: text('Your team wins', 'Votre équipe gagne', 'Dein Team gewinnt'),
  lost: text('The other team wins', "L'autre équipe gagne", 'Das andere Team gewinnt'),
  drawn: text('A draw', 'Égalité', 'Unentschieden'),
  pick: text(
    'Select a card or a contract',
    'Choisir une carte ou un contrat',
    'Karte oder Trumpf auswählen',
  ),
  playPicked: text('Play what is selected', 'Jouer ce qui est choisi', 'Die Auswahl spielen'),
  wonBy: (name: Text): Text =>
    text(`Won by ${name.en}`, `Victoire ${frenchOf(name.fr)}`, `Sieg für ${name.de}`),
  target: (points: number): Text =>
    text(`first to ${points}`, `partie en ${points}`, `bis ${points}`),
  roundOf: (round: number, rounds: number): Text =>
    text(
      `round ${round} of ${rounds}`,
      `donne ${round} sur ${rounds}`,
      `Runde ${round} von ${rounds}`,
    ),
};
