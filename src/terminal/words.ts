import { labelled, printable, type Text, text, verbatim } from '../core/text.ts';

/** What the terminal says in every game. */
export const words = {
  rules: text('rules', 'règles', 'Regeln'),
  quit: text('quit', 'quitter', 'beenden'),
  undo: text('undo', 'annuler', 'zurück'),
  hint: text('hint', 'conseil', 'Tipp'),
  review: text('review', 'bilan', 'Auswertung'),
  choose: text('choose', 'choisir', 'wählen'),
  play: text('play', 'jouer', 'spielen'),
  goOn: text('go on', 'continuer', 'weiter'),
  auto: text('auto', 'auto', 'automatisch'),
  pause: text('pause', 'pause', 'Pause'),
  newGame: text('new game', 'nouvelle partie', 'neues Spiel'),
  step: text('step', 'pas à pas', 'Schritt'),
  startOrEnd: text('start, end', 'début, fin', 'Anfang, Ende'),
  anyKey: text('Any key goes back.', 'Une touche pour revenir.', 'Zurück mit einer Taste.'),
  thinking: text('Thinking…', 'Réflexion…', 'Einen Moment…'),
  noHint: text('No hint here.', 'Pas de conseil ici.', 'Dazu gibt es keinen Tipp.'),
  practice: text('for practice', "pour s'entraîner", 'zur Übung'),
  backToGame: text('Back to the game.', 'Retour à la partie.', 'Zurück zum Spiel.'),
  mayAlsoType: (word: string): Text =>
    text(
      `You can also type: ${word}`,
      `Vous pouvez aussi taper : ${word}`,
      `Du kannst auch tippen: ${word}`,
    ),
  mayType: (list: string): Text =>
    text(
      `About that round, you can type: ${list}`,
      `À propos de cette donne, vous pouvez taper : ${list}`,
      `Zu dieser Runde kannst du eingeben: ${list}`,
    ),
  nothingToUndo: text('Nothing to undo.', 'Rien à annuler.', 'Nichts zurückzunehmen.'),
  undone: text('Move taken back.', 'Coup annulé.', 'Zug zurückgenommen.'),
  wrongKey: text(
    'That key does nothing here; see the line below.',
    'Cette touche ne fait rien ici ; voyez la ligne ci-dessous.',
    'Diese Taste tut hier nichts; siehe die Zeile unten.',
  ),
  tooSmall: text(
    'Enlarge the window to 80x24',
    'Agrandissez la fenêtre à 80x24',
    'Fenster auf 80x24 vergrössern',
  ),
  unfinished: text('The game is not over.', "La partie n'est pas finie.", 'Das Spiel läuft noch.'),
  takeKeyboard: (name: Text): Text =>
    text(
      `${name.en}, take the keyboard and press Enter.`,
      `${name.fr}, prenez le clavier et appuyez sur Entrée.`,
      `${name.de}, nimm die Tastatur und drücke Enter.`,
    ),
  moveOf: (move: number, total: number): Text =>
    text(`move ${move} of ${total}`, `coup ${move} sur ${total}`, `Zug ${move} von ${total}`),
  notSaved: (cause: Text): Text =>
    text(
      `Could not save: ${cause.en}`,
      `Enregistrement impossible : ${cause.fr}`,
      `Speichern fehlgeschlagen: ${cause.de}`,
    ),
  setAside: (copy: string): Text =>
    text(
      `The game that was in that file is kept as ${printable(copy)}`,
      `La partie qui occupait ce fichier est conservée dans ${printable(copy)}`,
      `Das bisherige Spiel aus dieser Datei liegt jetzt in ${printable(copy)}`,
    ),
  notOverwritten: (cause: Text): Text =>
    text(
      `--save would overwrite ${cause.en}`,
      `--save écraserait ${cause.fr}`,
      `--save würde überschreiben: ${cause.de}`,
    ),
  resumeWith: text(
    'Game saved. To go on with it: tapis resume',
    'Partie enregistrée. Pour la reprendre : tapis resume',
    'Spiel gespeichert. Weiter geht es mit: tapis resume',
  ),
  savedAs: (path: string): Text =>
    text(
      `Saved as ${printable(path)}`,
      `Enregistrée dans ${printable(path)}`,
      `Gespeichert als ${printable(path)}`,
    ),
  reviewWith: (path: string): Text =>
    labelled(
      text(
        'Saved. To see its mistakes',
        'Enregistrée. Pour en voir les erreurs',
        'Gespeichert. Die Fehler zeigt',
      ),
      verbatim(`tapis review ${printable(path).replace(/^.* .*$/, '"$&"')}`),
    ),
  atLine: (line: number, cause: Text): Text =>
    labelled(text(`line ${line}`, `ligne ${line}`, `Zeile ${line}`), cause),
};

/** An error's cause as a sentence of its own. */
export function sentence(cause: string): string {
  return `${cause.charAt(0).toUpperCase()}${cause.slice(1)}.`;
}
