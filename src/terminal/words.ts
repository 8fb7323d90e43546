import { labelled, type Text, text } from '../core/text.ts';

/** What the terminal says in every game. */
export const words = {
  rules: text('rules', 'règles', 'Regeln'),
  help: text('help', 'aide', 'Hilfe'),
  quit: text('quit', 'quitter', 'beenden'),
  undo: text('undo', 'annuler', 'zurück'),
  hint: text('hint', 'conseil', 'Tipp'),
  review: text('review', 'bilan', 'Auswertung'),
  choose: text('choose', 'choisir', 'wählen'),
  play: text('play', 'jouer', 'spielen'),
  goOn: text('continue', 'continuer', 'weiter'),
  auto: text('auto', 'auto', 'automatisch'),
  pause: text('pause', 'pause', 'Pause'),
  newGame: text('new game', 'nouvelle partie', 'neues Spiel'),
  anyKey: text(
    'Press any key to go back.',
    'Appuyez sur une touche pour revenir.',
    'Drücke eine Taste, um zurückzukehren.',
  ),
  thinking: text('Thinking…', 'Un instant…', 'Einen Moment…'),
  noHint: text('No hint here.', 'Pas de conseil ici.', 'Dazu gibt es keinen Tipp.'),
  practice: text('for practice', 'entraînement', 'Übung'),
  backToGame: text('Back to the game.', 'Retour à la partie.', 'Zurück zum Spiel.'),
  mayAlsoType: (word: string): Text =>
    text(
      `You can also type: ${word}`,
      `Vous pouvez aussi taper : ${word}`,
      `Du kannst auch eingeben: ${word}`,
    ),
  mayType: (list: string): Text =>
    text(
      `To look back at that round, type: ${list}`,
      `Pour revenir sur cette donne, tapez : ${list}`,
      `Für einen Rückblick auf diese Runde tippe: ${list}`,
    ),
  nothingToUndo: text(
    'No move to undo.',
    'Aucun coup à annuler.',
    'Es gibt keinen Zug zum Zurücknehmen.',
  ),
  undone: text('Move taken back.', 'Coup annulé.', 'Zug zurückgenommen.'),
  wrongKey: text(
    'That key does nothing here. The keys are listed below.',
    'Cette touche est sans effet ici. Les touches sont indiquées ci-dessous.',
    'Diese Taste hat hier keine Wirkung. Die Tasten stehen unten.',
  ),
  tooSmall: text(
    'Enlarge the window to 80x24',
    'Agrandissez la fenêtre à 80x24',
    'Fenster auf 80x24 vergrössern',
  ),
  takeKeyboard: (name: Text): Text =>
    text(
      `${name.en}, take the keyboard and press Enter.`,
      `${name.fr}, prenez le clavier et appuyez sur Entrée.`,
      `${name.de}, nimm die Tastatur und drücke Enter.`,
    ),
  atLine: (line: number, cause: Text): Text =>
    labelled(text(`line ${line}`, `ligne ${line}`, `Zeile ${line}`), cause),
};
