import { figure } from '../../core/figures.ts';
import { frenchOf, quote, type Text, text } from '../../core/text.ts';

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
  watched: text('watched', 'en spectateur', 'zugeschaut'),
  stoodIn: text(
    'the computer stood in for a player',
    "l'ordinateur a remplacé un joueur",
    'der Computer hat jemanden vertreten',
  ),
  unsaved: text(
    'Not saved: it will be lost if you close or reload this page.',
    'Non enregistrée : elle sera perdue si vous fermez ou rechargez cette page.',
    'Nicht gespeichert: Sie geht beim Schliessen oder Neuladen dieser Seite verloren.',
  ),
  fromPosition: text('from a position', "à partir d'une position", 'ab einer Stellung'),
  winners: (names: Text): Text =>
    text(`Won by ${names.en}`, `Victoire ${frenchOf(names.fr)}`, `Sieg für ${names.de}`),
  hands: (won: number, played: number): Text =>
    text(
      `${won} of ${played} hands won`,
      `${won} ${won > 1 ? 'mains gagnées' : 'main gagnée'} sur ${played}`,
      `${won} von ${played} Runden gewonnen`,
    ),
  more: text('Show more', 'Afficher la suite', 'Mehr anzeigen'),
  open: text('Open a file', 'Ouvrir un fichier', 'Datei öffnen'),
  exportAll: text('Export all', 'Tout exporter', 'Alles exportieren'),
  exporting: text('Preparing the export…', "Préparation de l'export…", 'Der Export wird erstellt…'),
  reading(count: number): Text {
    const { en, fr, de } = figure(count);
    return count === 0
      ? text('Reading the file…', 'Lecture du fichier…', 'Die Datei wird gelesen…')
      : text(`${en} games read…`, `${fr} parties lues…`, `${de} Partien gelesen…`);
  },
  backup: text('Backup and transfer', 'Sauvegarde et transfert', 'Sichern und übertragen'),
  files: text(
    'To move your games, chips and progress elsewhere, export them here. Then open the file from the history on the other device.',
    "Pour transférer vos parties, vos jetons et votre progression, exportez-les ici. Ouvrez ensuite le fichier depuis l'historique de l'autre appareil.",
    'Um deine Partien, deine Chips und deinen Lernstand zu übertragen, exportiere sie hier. Öffne die Datei dann im Verlauf des anderen Geräts.',
  ),
  persisted: text(
    'This browser will keep your games until you delete them.',
    "Ce navigateur garde vos parties jusqu'à ce que vous les supprimiez.",
    'Dieser Browser behält deine Partien, bis du sie löschst.',
  ),
  notPersisted: text(
    'This browser may delete your games if you stay away for long (seven days in Safari). To keep them, install the app or export them now and then.',
    "Ce navigateur peut effacer vos parties après une longue absence (sept jours sur Safari). Pour les garder, installez l'application ou exportez-les de temps en temps.",
    'Dieser Browser kann deine Partien löschen, wenn du lange wegbleibst (in Safari sieben Tage). Installiere die App oder exportiere die Partien ab und zu, um sie zu behalten.',
  ),
  otherName: text(
    'If games are missing, export them from this computer’s other address, which has a history of its own:',
    "S'il manque des parties, exportez-les depuis l'autre adresse de cet ordinateur, qui a son propre historique :",
    'Falls Partien fehlen, exportiere sie unter der anderen Adresse dieses Computers, die ihren eigenen Verlauf hat:',
  ),
  restored: (added: number, present: number): Text =>
    text(
      `Games added: ${added}. Already here: ${present}.`,
      `Parties ajoutées : ${added}. Déjà présentes : ${present}.`,
      `Hinzugefügte Partien: ${added}. Schon vorhanden: ${present}.`,
    ),
  carried: text(
    'Your chips now include the wins and losses from the file.',
    'Vos jetons comprennent maintenant les gains et les pertes du fichier.',
    'Deine Chips enthalten jetzt auch die Gewinne und Verluste aus der Datei.',
  ),
  progress: text(
    'Your progress in lessons and drills has been updated.',
    'Votre progression dans les leçons et les exercices a été mise à jour.',
    'Dein Stand in den Lektionen und Übungen wurde aktualisiert.',
  ),
  refused: (count: number): Text =>
    text(
      `Entries that could not be added: ${count}.`,
      `Entrées qui n'ont pas pu être ajoutées : ${count}.`,
      `Einträge, die nicht übernommen wurden: ${count}.`,
    ),
  tooLarge: (megabytes: number): Text =>
    text(
      `the file is too large (the limit is ${megabytes} MB)`,
      `le fichier est trop gros (la limite est de ${megabytes} Mo)`,
      `die Datei ist zu gross (die Grenze liegt bei ${megabytes} MB)`,
    ),
  cannotOpen: (file: string, cause: Text): Text =>
    text(
      `Cannot open ${quote(file)}: ${cause.en}.`,
      `Impossible d'ouvrir ${quote(file)} : ${cause.fr}.`,
      `${quote(file)} lässt sich nicht öffnen: ${cause.de}.`,
    ),
  readInPart: (file: string, cause: Text): Text =>
    text(
      `Only part of ${quote(file)} could be read: ${cause.en}.`,
      `Le fichier ${quote(file)} n'a pu être lu qu'en partie : ${cause.fr}.`,
      `${quote(file)} liess sich nur zum Teil lesen: ${cause.de}.`,
    ),
  notFromTapis: text(
    'it is neither a game nor an export from Tapis',
    "ce n'est ni une partie ni un export de Tapis",
    'das ist weder eine Partie noch ein Export von Tapis',
  ),
  notUnicode: text(
    'it is not UTF-8 text; if you have edited it, save it again as UTF-8',
    "ce n'est pas du texte en UTF-8 ; si vous l'avez modifié, enregistrez-le en UTF-8",
    'das ist kein UTF-8-Text; falls du die Datei bearbeitet hast, speichere sie als UTF-8',
  ),
  notRead: text('it could not be read', 'la lecture a échoué', 'das Lesen ist fehlgeschlagen'),
  download: text('Download', 'Télécharger', 'Herunterladen'),
  delete: text('Delete', 'Supprimer', 'Löschen'),
  select: text('Select', 'Sélectionner', 'Auswählen'),
  all: text('All', 'Toutes', 'Alle'),
  cancel: text('Cancel', 'Annuler', 'Abbrechen'),
  deleteCount(count: number): Text {
    const { en, fr, de } = figure(count);
    return text(`Delete ${en}`, `Supprimer (${fr})`, `${de} löschen`);
  },
  deleting: text('Deleting…', 'Suppression…', 'Wird gelöscht…'),
  keep: text('Keep', 'Garder', 'Behalten'),
  confirm: text('Delete this game?', 'Supprimer cette partie ?', 'Diese Partie löschen?'),
  confirmSeveral(count: number): Text {
    const { en, fr, de } = figure(count);
    return text(`Delete ${en} games?`, `Supprimer ${fr} parties ?`, `${de} Partien löschen?`);
  },
  forGood: text(
    'This cannot be undone.',
    'Cette suppression est définitive.',
    'Das lässt sich nicht rückgängig machen.',
  ),
  stakeLost: text(
    'A hand is still unfinished. If you delete the game, you lose its stake.',
    'Une main est encore en cours. Si vous supprimez la partie, vous perdez sa mise.',
    'Eine Runde ist noch offen. Wenn du die Partie löschst, verlierst du den Einsatz.',
  ),
  unreadable: text('Unreadable data', 'Données illisibles', 'Unlesbare Daten'),
  damaged: (key: string): Text =>
    text(
      `${quote(key)} is damaged`,
      `l'entrée ${quote(key)} est endommagée`,
      `${quote(key)} ist beschädigt`,
    ),
  keptBecause: (cause: Text): Text =>
    text(
      `Kept unchanged: ${cause.en}.`,
      `Conservées telles quelles : ${cause.fr}.`,
      `Unverändert aufbewahrt: ${cause.de}.`,
    ),
  unknownLevel: (level: string): Text =>
    text(
      `This game cannot be continued here: the app has no level ${quote(level)}.`,
      `Cette partie ne peut pas être reprise ici : l'application n'a pas de niveau ${quote(level)}.`,
      `Diese Partie lässt sich hier nicht fortsetzen: Die App hat keine Stärke ${quote(level)}.`,
    ),
  notOver: text(
    'This game is not over.',
    "Cette partie n'est pas terminée.",
    'Diese Partie ist noch nicht beendet.',
  ),
  resume: text('Continue', 'Reprendre', 'Weiterspielen'),
};
