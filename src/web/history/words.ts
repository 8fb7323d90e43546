import { figure } from '../../core/figures.ts';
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
  watched: text('watched', 'en spectateur', 'zugeschaut'),
  stoodIn: text('a bot stood in', "l'ordinateur a remplacé un joueur", 'der Computer sprang ein'),
  unsaved: text(
    'Not saved: it is lost when you close or reload this page.',
    'Non enregistrée : elle sera perdue si vous fermez ou rechargez cette page.',
    'Nicht gesichert: geht beim Schliessen oder Neuladen dieser Seite verloren.',
  ),
  fromPosition: text('from a position', "à partir d'une position", 'ab einer Stellung'),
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
  exportAll: text('Export all', 'Tout exporter', 'Alles exportieren'),
  exporting: text('Preparing the export…', "Préparation de l'export…", 'Der Export wird erstellt…'),
  reading(count: number): Text {
    const { en, fr, de } = figure(count);
    return count === 0
      ? text('Reading the file…', 'Lecture du fichier…', 'Die Datei wird gelesen…')
      : text(`${en} games read…`, `${fr} parties lues…`, `${de} Partien gelesen…`);
  },
  files: text(
    'An export holds all games, your chips and your progress; open it in any browser to add them. A single game’s file also works in the terminal:',
    "Un export contient toutes les parties, vos jetons et votre progression ; ouvrez-le dans n'importe quel navigateur pour les y ajouter. Le fichier d'une partie sert aussi dans le terminal :",
    'Ein Export enthält alle Partien, deine Chips und deinen Lernstand; öffne ihn in einem beliebigen Browser, um sie hinzuzufügen. Die Datei einer Partie geht auch im Terminal:',
  ),
  persisted: text(
    'This browser has agreed to keep your games until you delete them.',
    "Ce navigateur a accepté de garder vos parties jusqu'à ce que vous les effaciez.",
    'Dieser Browser behält deine Partien, bis du sie löschst.',
  ),
  notPersisted: text(
    'This browser may delete your games: Safari does after seven days without a visit. Install the app, or export them now and then.',
    "Ce navigateur peut effacer vos parties : Safari le fait après sept jours sans visite. Installez l'application, ou exportez-les de temps en temps.",
    'Dieser Browser kann deine Partien löschen: Safari tut es nach sieben Tagen ohne Besuch. Installiere die App oder exportiere sie ab und zu.',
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
    'Your chips now count the file’s rounds too.',
    'Vos jetons tiennent maintenant compte des mains du fichier.',
    'Deine Chips zählen jetzt auch die Runden der Datei.',
  ),
  progress: text(
    'Your lessons and drills are brought up to date.',
    'Vos leçons et vos exercices sont mis à jour.',
    'Deine Lektionen und Übungen sind nachgeführt.',
  ),
  refused: (count: number): Text =>
    text(`Not stored: ${count}.`, `Non enregistrées : ${count}.`, `Nicht gesichert: ${count}.`),
  tooLarge: (megabytes: number): Text =>
    text(
      `too large (the limit is ${megabytes} MB)`,
      `trop gros (la limite est de ${megabytes} Mo)`,
      `zu gross (die Grenze liegt bei ${megabytes} MB)`,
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
    "C'est définitif.",
    'Das lässt sich nicht rückgängig machen.',
  ),
  stakeLost: text(
    'A round is still unfinished, and its stake is then lost.',
    'Une main est inachevée, et sa mise sera perdue.',
    'Eine Runde ist noch offen, und ihr Einsatz ist dann verloren.',
  ),
  unreadable: text('Unreadable data', 'Données illisibles', 'Unlesbare Daten'),
  damaged: (key: string): Text =>
    text(
      `${quote(key)} is damaged`,
      `l'entrée ${quote(key)} est abîmée`,
      `${quote(key)} ist beschädigt`,
    ),
  keptBecause: (cause: Text): Text =>
    text(
      `Kept as it is: ${cause.en}.`,
      `Conservées telles quelles : ${cause.fr}.`,
      `Unverändert aufbewahrt: ${cause.de}.`,
    ),
  missing: text(
    'This browser has no such game.',
    "Cette partie n'est pas dans ce navigateur.",
    'Diese Partie gibt es in diesem Browser nicht.',
  ),
  unknownLevel: (level: string): Text =>
    text(
      `This game cannot be continued here: the app has no level ${quote(level)}.`,
      `Cette partie ne peut pas être reprise ici : l'application n'a pas de niveau ${quote(level)}.`,
      `Diese Partie lässt sich hier nicht fortsetzen: die App hat keine Stärke ${quote(level)}.`,
    ),
  resume: text('Continue', 'Reprendre', 'Weiterspielen'),
};
