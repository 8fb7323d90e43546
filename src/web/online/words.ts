import { capitalised, counted, labelled, type Text, text } from '../../core/text.ts';
import { tableWords } from '../games/words.ts';

/** The server's refusals are written to follow a colon, as the terminal's errors are. */
export function sentence(clause: Text): Text {
  return capitalised(clause, '.');
}

export const words = {
  table: text('Table', 'Table', 'Tisch'),
  connecting: text('Joining the table…', 'Connexion à la table…', 'Verbinde mit dem Tisch…'),
  lost: text(
    'No connection. Trying again…',
    'Pas de connexion. Nouvel essai…',
    'Keine Verbindung. Neuer Versuch…',
  ),
  updating: text(
    'This table needs another version of Tapis. Updating…',
    'Cette table demande une autre version de Tapis. Mise à jour…',
    'Dieser Tisch braucht eine andere Version von Tapis. Wird aktualisiert…',
  ),
  noAnswer: text(
    'The server has not answered.',
    "Le serveur n'a pas répondu.",
    'Der Server hat nicht geantwortet.',
  ),
  sending: (move: Text): Text => labelled(text('Sending', 'Envoi', 'Unterwegs'), move),
  overdue: text(
    'Waiting for the server to confirm your move…',
    'Le serveur doit encore confirmer votre coup…',
    'Der Server muss deinen Zug noch bestätigen…',
  ),
  takenBack: (cause: Text): Text =>
    sentence(labelled(text('move taken back', 'coup annulé', 'Zug zurückgenommen'), cause)),
  overtaken: text(
    'Move taken back: another was made for your seat first.',
    'Coup annulé : un autre a été joué à votre place entre-temps.',
    'Zug zurückgenommen: Für deinen Platz wurde schon ein anderer gespielt.',
  ),
  loadingPast: text(
    'Fetching the earlier rounds…',
    'Chargement des manches précédentes…',
    'Frühere Runden werden geladen…',
  ),
  openAnother: text('Open a new table', 'Ouvrir une nouvelle table', 'Neuen Tisch eröffnen'),

  yourTables: text('Your tables', 'Vos tables', 'Deine Tische'),
  yourTurn: tableWords.yourTurn,
  turnOf: (name: Text): Text =>
    text(`${name.en} to move`, `${name.fr} doit jouer`, `${name.de} ist dran`),
  dealing: text('Dealing', 'Distribution', 'Es wird ausgeteilt'),
  notStarted: text('Not started yet', 'Pas encore commencée', 'Noch nicht begonnen'),
  over: text('Game over', 'Partie terminée', 'Partie beendet'),
  noNews: text(
    'No news from the server',
    'Pas de nouvelles du serveur',
    'Keine Nachricht vom Server',
  ),
  hide: text('Hide this table', 'Masquer cette table', 'Diesen Tisch ausblenden'),

  options: text('Options', 'Options', 'Optionen'),
  level: tableWords.level,
  yes: text('yes', 'oui', 'ja'),
  no: text('no', 'non', 'nein'),
  ok: text('OK', 'OK', 'OK'),

  invite: text('Invite your friends', 'Invitez vos amis', 'Lade deine Freunde ein'),
  inviteWatchers: text(
    'Invite others to watch',
    'Inviter des spectateurs',
    'Zum Zuschauen einladen',
  ),
  link: text('Link to this table', 'Lien vers cette table', 'Link zu diesem Tisch'),
  qrCode: text('QR code of the link', 'Code QR du lien', 'QR-Code des Links'),
  copy: text('Copy', 'Copier', 'Kopieren'),
  copied: text('Copied', 'Copié', 'Kopiert'),
  onlyHere: text(
    'This link works only on this computer. For friends to join, start Tapis with:',
    'Ce lien ne fonctionne que sur cet ordinateur. Pour inviter des amis, lancez Tapis ainsi :',
    'Dieser Link geht nur auf diesem Computer. Damit Freunde mitspielen können, starte Tapis so:',
  ),

  seats: text('At the table', 'À la table', 'Am Tisch'),
  free: text('Free seat', 'Place libre', 'Freier Platz'),
  you: text('you', 'vous', 'du'),
  away: text('away', 'hors ligne', 'abwesend'),
  replaced: text('a bot stands in', "l'ordinateur joue à sa place", 'der Computer springt ein'),
  team: (number: number): Text => text(`Team ${number}`, `Équipe ${number}`, `Team ${number}`),
  sitHere: text('Sit here', "S'asseoir ici", 'Hier sitzen'),
  swap: text('Swap', 'Échanger', 'Tauschen'),
  start: tableWords.start,
  yoursToStart: text(
    'Start when the teams are right',
    'Commencez quand les équipes vous conviennent',
    'Starte, wenn die Teams stimmen',
  ),
  startsSoon: (name: Text): Text =>
    text(
      `Waiting for ${name.en} to start`,
      `On attend que ${name.fr} lance la partie`,
      `Warten, bis ${name.de} startet`,
    ),
  startWithBots: text(
    'Fill with bots and start',
    "Compléter avec l'ordinateur",
    'Mit dem Computer auffüllen',
  ),
  waitingFor: (count: number): Text => {
    const more = counted(
      count,
      text('more player', 'joueur', 'Person'),
      text('more players', 'joueurs', 'Personen'),
    );
    return text(`Waiting for ${more.en}`, `On attend encore ${more.fr}`, `Warten auf ${more.de}`);
  },

  allHere: text('Everyone is here', 'Tout le monde est là', 'Alle sind da'),
  watchers: (count: number): Text =>
    counted(
      count,
      text('watching', 'spectateur', 'schaut zu'),
      text('watching', 'spectateurs', 'schauen zu'),
    ),
  watching: (name: Text): Text =>
    text(
      `You are watching, beside ${name.en}`,
      `Vous regardez, à côté de ${name.fr}`,
      `Du schaust zu, neben ${name.de}`,
    ),
  isAway: (name: Text): Text =>
    text(`${name.en} is away`, `${name.fr} est hors ligne`, `${name.de} ist abwesend`),
  standsIn: (name: Text): Text =>
    text(
      `A bot stands in for ${name.en}`,
      `L'ordinateur remplace ${name.fr}`,
      `Der Computer springt für ${name.de} ein`,
    ),
  wantsRematch: (name: Text): Text =>
    text(
      `${name.en} wants a rematch`,
      `${name.fr} propose une revanche`,
      `${name.de} will eine Revanche`,
    ),
  awaitsRematch: (name: Text): Text =>
    text(
      `Rematch: waiting for ${name.en}`,
      `Revanche : on attend ${name.fr}`,
      `Revanche: Warten auf ${name.de}`,
    ),
  startWithout: text('Start anyway', 'Sans attendre', 'Trotzdem starten'),
  review: text('Review', 'Revoir', 'Ansehen'),

  deals: text('Sealed deals', 'Donnes scellées', 'Versiegelte Karten'),
  sealing: text(
    'The server gives this page a fingerprint of each deal before it is played, and of any secret move. It reveals them when the game is over, and the page then checks that nothing was changed.',
    "Le serveur remet à cette page une empreinte de chaque donne avant qu'elle soit jouée, et de tout coup secret. Il les dévoile à la fin de la partie, et la page vérifie alors que rien n'a été changé.",
    'Der Server gibt dieser Seite vor dem Spielen einen Fingerabdruck jeder Verteilung, ebenso von jedem geheimen Zug. Am Ende der Partie deckt er sie auf, und die Seite prüft, dass nichts verändert wurde.',
  ),
  lastSeal: text('Latest fingerprint', 'Dernière empreinte', 'Letzter Fingerabdruck'),
  verified: text(
    'Deals checked: no card was changed',
    'Donnes vérifiées : aucune carte changée',
    'Geprüft: keine Karte vertauscht',
  ),
  altered: text(
    'The check failed: the deals revealed are not the ones that were sealed and played.',
    'La vérification a échoué : les donnes dévoilées ne sont pas celles qui ont été scellées et jouées.',
    'Die Prüfung ist fehlgeschlagen: Die aufgedeckten Karten sind nicht die versiegelten und gespielten.',
  ),
};
