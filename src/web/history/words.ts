import { quote, type Text, text } from '../../core/text.ts';

export const words = {
  empty: text(
    'The games that you play will appear here.',
    'Les parties que vous jouez apparaîtront ici.',
    'Hier erscheinen die Partien, die du spielst.',
  ),
  results: text('Results', 'Résultats', 'Resultate'),
  games: text('Games', 'Parties', 'Partien'),
  game: text('Game', 'Jeu', 'Spiel'),
  wins: text('Won', 'Gagnées', 'Gewonnen'),
  draws: text('Drawn', 'Nulles', 'Remis'),
  losses: text('Lost', 'Perdues', 'Verloren'),
  won: text('Won', 'Gagnée', 'Gewonnen'),
  drawn: text('Draw', 'Nulle', 'Unentschieden'),
  lost: text('Lost', 'Perdue', 'Verloren'),
  unfinished: text('Unfinished', 'Inachevée', 'Nicht beendet'),
  winners: (names: Text): Text =>
    text(`Won by ${names.en}`, `Victoire : ${names.fr}`, `Sieg für ${names.de}`),
  hands: (won: number, played: number): Text =>
    text(
      `${won} of ${played} won`,
      `${won} ${won > 1 ? 'gagnées' : 'gagnée'} sur ${played}`,
      `${won} von ${played} gewonnen`,
    ),
  more: text('Show more', 'Afficher la suite', 'Mehr anzeigen'),
  open: text('Open a file', 'Ouvrir un fichier', 'Datei öffnen'),
  terminal: text(
    'These are the same files as the terminal’s:',
    'Ce sont les mêmes fichiers que dans le terminal :',
    'Es sind dieselben Dateien wie im Terminal:',
  ),
  cannotOpen: (file: string, cause: Text): Text =>
    text(
      `Cannot open ${quote(file)}: ${cause.en}.`,
      `Impossible d'ouvrir ${quote(file)} : ${cause.fr}.`,
      `${quote(file)} lässt sich nicht öffnen: ${cause.de}.`,
    ),
  notRead: text('it could not be read', 'la lecture a échoué', 'das Lesen ist fehlgeschlagen'),
  download: text('Download', 'Télécharger', 'Herunterladen'),
  delete: text('Delete', 'Supprimer', 'Löschen'),
  keep: text('Keep', 'Garder', 'Behalten'),
  confirm: text('Delete this game?', 'Supprimer cette partie ?', 'Diese Partie löschen?'),
  forGood: text(
    'This cannot be undone.',
    "C'est définitif.",
    'Das lässt sich nicht rückgängig machen.',
  ),
  unreadable: text('Unreadable game', 'Partie illisible', 'Unlesbare Partie'),
  keptBecause: (cause: Text): Text =>
    text(
      `Kept as it is: ${cause.en}.`,
      `Conservée telle quelle : ${cause.fr}.`,
      `Unverändert aufbewahrt: ${cause.de}.`,
    ),
  missing: text(
    'This browser has no such game.',
    "Cette partie n'est pas dans ce navigateur.",
    'Diese Partie gibt es in diesem Browser nicht.',
  ),
  resume: text('Continue', 'Reprendre', 'Weiterspielen'),
};
