import { type Text, text } from '../../../../core/text.ts';

export const slateWords = {
  fresh: text('New slate', 'Nouvelle ardoise', 'Neue Tafel'),
  settings: text('Names and rules', 'Noms et règles', 'Namen und Regeln'),
  form: text('Game', 'Jeu', 'Spiel'),
  save: text('Save', 'Enregistrer', 'Speichern'),
  order: text(
    'In the order of play, from the first to predict.',
    "Dans l'ordre du jeu, à partir de qui annonce en premier.",
    'In Spielreihenfolge; wer vorne steht, sagt zuerst an.',
  ),
  sleeps: text(
    'This browser does not let the page keep the screen on.',
    "Ce navigateur ne laisse pas la page garder l'écran allumé.",
    'Dieser Browser lässt die Seite den Bildschirm nicht wach halten.',
  ),
  undo: text('Undo', 'Annuler', 'Rückgängig'),
  undone: text('Taken back.', 'Annulé.', 'Zurückgenommen.'),
  backspace: text('Erase a digit', 'Effacer un chiffre', 'Ziffer löschen'),
  erase: text('Erase', 'Effacer', 'Löschen'),
  eraseRound: text('Erase the round', 'Effacer la donne', 'Runde löschen'),
  done: text('Done', 'Terminé', 'Fertig'),
  rounds: text('Rounds', 'Donnes', 'Runden'),
  correct: text(
    'Tap a round to correct it.',
    'Touchez une donne pour la corriger.',
    'Tippe auf eine Runde, um sie zu ändern.',
  ),
  typeFirst: text(
    'type the points first',
    "tapez d'abord les points",
    'tippe zuerst die Punkte ein',
  ),
  contractFirst: text(
    'choose the contract first',
    "choisissez d'abord l'atout",
    'wähle zuerst den Trumpf',
  ),
  whosePoints: text("One team's points", "Points d'une équipe", 'Punkte eines Teams'),
  whoWasFirst: text(
    'Both have reached the target. Who got there first?',
    'Les deux équipes sont au but. Laquelle y était en premier ?',
    'Beide sind im Ziel. Wer war zuerst?',
  ),
  tapRow: text(
    'Tap the row that was played.',
    'Touchez la ligne jouée.',
    'Tippe auf die gespielte Zeile.',
  ),
  pointsOf: (name: Text): Text =>
    text(`Points of ${name.en}`, `Points pour ${name.fr}`, `Punkte von ${name.de}`),
  theOthers: text('Counted by the others', 'Compté par les autres', 'Vom Gegner gezählt'),
  write: (points: number | string): Text =>
    text(`Write ${points}`, `Noter ${points}`, `Schreiben ${points}`),
  hide: text('Hide and pass on', 'Cacher et faire passer', 'Verdecken und weitergeben'),
  hidden: text('hidden', 'cachée', 'verdeckt'),
  follows: text(
    'these points are what the others leave: correct theirs',
    'ces points sont le reste des autres : corrigez les leurs',
    'das ist der Rest der anderen: Ändere deren Punkte',
  ),
  emptyTrick: (name: Text): Text =>
    text(
      `${name.en} took a trick worth nothing`,
      `${name.fr} a fait un pli sans points`,
      `${name.de} hat einen Stich ohne Punkte`,
    ),
};
