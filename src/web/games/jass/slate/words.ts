import { type Text, text } from '../../../../core/text.ts';

export const slateWords = {
  fresh: text('New slate', 'Nouvelle ardoise', 'Neue Tafel'),
  settings: text('Names and rules', 'Noms et règles', 'Namen und Regeln'),
  form: text('Game', 'Jeu', 'Spiel'),
  save: text('Save', 'Enregistrer', 'Speichern'),
  order: text(
    'Give the names in the order of play. The first player predicts first.',
    "Donnez les noms dans l'ordre du jeu. Le premier joueur annonce en premier.",
    'Gib die Namen in der Spielreihenfolge ein. Der erste Spieler sagt zuerst an.',
  ),
  sleeps: text(
    'This browser does not let the page keep the screen on.',
    "Ce navigateur ne laisse pas la page garder l'écran allumé.",
    'In diesem Browser kann die Seite nicht verhindern, dass sich der Bildschirm ausschaltet.',
  ),
  undo: text('Undo', 'Annuler', 'Rückgängig'),
  undone: text('Undone.', 'Annulé.', 'Zurückgenommen.'),
  backspace: text('Erase a digit', 'Effacer un chiffre', 'Ziffer löschen'),
  eraseRound: text('Erase the round', 'Effacer la donne', 'Runde löschen'),
  correctRound: (number: number): Text =>
    text(`Correct round ${number}`, `Corriger la donne ${number}`, `Runde ${number} korrigieren`),
  erase: text('Erase', 'Effacer', 'Löschen'),
  erasing: text(
    'This takes the whole round off the slate.',
    "Toute la donne sera effacée de l'ardoise.",
    'Die ganze Runde wird von der Tafel gelöscht.',
  ),
  keepRound: text('Keep the round', 'Garder la donne', 'Runde behalten'),
  replace: text('Replace', 'Remplacer', 'Ersetzen'),
  numbersOnly: text(
    'type a whole number in each box',
    'tapez un nombre entier dans chaque case',
    'tippe in jedes Feld eine ganze Zahl',
  ),
  before: text('Before', 'Avant', 'Vorher'),
  after: text('After', 'Après', 'Nachher'),
  goesOn: text('The game goes on', 'La partie continue', 'Das Spiel geht weiter'),
  endsEarlier: (number: number): Text =>
    text(
      `The game ends in round ${number}, so the later rounds do not count`,
      `La partie s'arrête à la donne ${number} : les suivantes ne comptent pas`,
      `Das Spiel endet in Runde ${number}, darum zählen die späteren nicht`,
    ),
  chosenBy: text('Chosen by', 'Choisie par', 'Gewählt von'),
  rest: text('the rest', 'le reste', 'der Rest'),
  noContract: text('no contract given', 'atout non indiqué', 'ohne Angabe'),
  rounds: text('Rounds', 'Donnes', 'Runden'),
  correct: text(
    'Tap a round to correct it.',
    'Touchez une donne pour la corriger.',
    'Tippe auf eine Runde, um sie zu korrigieren.',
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
  whosePoints: text(
    'Type points, then tap their team',
    "Tapez les points, puis l'équipe",
    'Punkte eingeben, dann das Team',
  ),
  whichTeam: text('Tap the team', "Touchez l'équipe", 'Tippe auf das Team'),
  tapRow: text(
    'Tap the box of the row that was played, or a score to correct it.',
    'Touchez la case de la ligne jouée, ou un score pour le corriger.',
    'Tippe auf das Feld der gespielten Zeile, oder zum Korrigieren auf eine Zahl.',
  ),
  pointsOf: (name: Text): Text =>
    text(`Points taken by ${name.en}`, `Points faits par ${name.fr}`, `Punkte von ${name.de}`),
  theOthers: text('The others counted', 'Compté par les autres', 'Gegner haben gezählt'),
  write: (points = ''): Text =>
    text(`Write ${points}`, `Noter ${points}`, points ? `${points} schreiben` : 'Schreiben'),
  hide: text('Hide and pass on', 'Cacher et faire passer', 'Verdecken und weitergeben'),
  hidden: text('hidden', 'cachée', 'verdeckt'),
};
