import { capitalised, counted, frenchOf, labelled, type Text, text } from '../../core/text.ts';
import { DAYS_KEPT, type Reach } from '../../server/tables/messages.ts';

/** The server's refusals are written to follow a colon, as the terminal's errors are. */
export function sentence(clause: Text): Text {
  return capitalised(clause, '.');
}

/** Who can open a table's link. */
export const reachWords: Readonly<Record<Reach, Text>> = {
  computer: text(
    'This link works only on this computer.',
    'Ce lien ne fonctionne que sur cet ordinateur.',
    'Dieser Link funktioniert nur auf diesem Computer.',
  ),
  network: text(
    'This link works only on this network, such as the same Wi-Fi.',
    'Ce lien ne fonctionne que sur ce réseau, par exemple le même Wi-Fi.',
    'Dieser Link funktioniert nur in diesem Netz, etwa im selben WLAN.',
  ),
  anyone: text(
    'Anyone who has this link can join, from anywhere.',
    "Toute personne qui a ce lien peut vous rejoindre, où qu'elle soit.",
    'Wer diesen Link hat, kann von überall dazukommen.',
  ),
};

export const words = {
  table: text('Table', 'Table', 'Tisch'),
  connecting: text('Joining the table…', 'Connexion à la table…', 'Verbinde mit dem Tisch…'),
  lost: text(
    'No connection. Trying again…',
    'Connexion perdue. Nouvelle tentative…',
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
  sending: (move: Text): Text => labelled(text('Sending', 'Envoi', 'Wird gesendet'), move),
  unconfirmed: text(
    'Waiting for the server to confirm…',
    'En attente de la confirmation du serveur…',
    'Warten auf die Bestätigung des Servers…',
  ),
  unsent: text(
    'Not sent yet: open the table',
    'Pas encore envoyé : ouvrez la table',
    'Noch nicht gesendet: Öffne den Tisch',
  ),
  savedCopy: text(
    'This is the game as far as you saw it.',
    "Voici la partie telle que vous l'avez vue.",
    'So weit hast du die Partie gesehen.',
  ),
  takenBack: (cause: Text): Text =>
    sentence(labelled(text('move taken back', 'coup annulé', 'Zug zurückgenommen'), cause)),
  overtaken: text(
    'Move taken back: another was made for your seat first.',
    'Coup annulé : un autre a été joué à votre place entre-temps.',
    'Zug zurückgenommen: Für deinen Platz wurde schon ein anderer gespielt.',
  ),
  openAnother: text('Open a new table', 'Ouvrir une nouvelle table', 'Neuen Tisch eröffnen'),

  yourTables: text('Your tables', 'Vos tables', 'Deine Tische'),
  turnOf: (name: Text): Text =>
    text(`${name.en} to move`, `Au tour ${frenchOf(name.fr)}`, `${name.de} ist dran`),
  dealing: text('Dealing', 'Distribution des cartes', 'Es wird ausgeteilt'),
  notStarted: text('Not started yet', 'Pas encore commencée', 'Noch nicht begonnen'),
  over: text('Game over', 'Partie terminée', 'Partie beendet'),
  noNews: text('Not connected', 'Pas de connexion', 'Keine Verbindung'),
  needsUpdate: text(
    'Open the table to update Tapis',
    'Ouvrez la table pour mettre Tapis à jour',
    'Öffne den Tisch, um Tapis zu aktualisieren',
  ),
  hide: text('Hide this table', 'Masquer cette table', 'Diesen Tisch ausblenden'),

  options: text('Options', 'Options', 'Optionen'),
  yes: text('yes', 'oui', 'ja'),
  no: text('no', 'non', 'nein'),
  ok: text('OK', 'OK', 'OK'),

  invite: text('Invite your friends', 'Invitez vos amis', 'Lade deine Freunde ein'),
  inviteOthers: text('Invite others', "Inviter d'autres personnes", 'Andere einladen'),
  link: text('Link to this table', 'Lien vers cette table', 'Link zu diesem Tisch'),
  qrCode: text('QR code of the link', 'Code QR du lien', 'QR-Code des Links'),
  copy: text('Copy', 'Copier', 'Kopieren'),
  copied: text('Copied', 'Copié', 'Kopiert'),
  forThisNetwork: text(
    'For friends on the same network, start Tapis with:',
    'Pour des amis sur le même réseau, lancez Tapis ainsi :',
    'Für Freunde im selben Netz startest du Tapis so:',
  ),
  forElsewhere: text(
    'Friends elsewhere need a server on the internet, or a tunnel.',
    'Pour des amis qui sont ailleurs, il faut un serveur sur Internet ou un tunnel.',
    'Für Freunde an anderen Orten braucht es einen Server im Internet oder einen Tunnel.',
  ),
  kept: text(
    `The table is kept for ${DAYS_KEPT} days after its last use, and the same link works for every game played at it.`,
    `La table est conservée ${DAYS_KEPT} jours après sa dernière utilisation, et le même lien sert pour toutes vos parties.`,
    `Der Tisch bleibt nach der letzten Nutzung ${DAYS_KEPT} Tage erhalten, und derselbe Link gilt für alle eure Partien.`,
  ),

  playForMe: text(
    'Let a bot play for me',
    "Laisser l'ordinateur jouer pour moi",
    'Den Computer für mich spielen lassen',
  ),
  resume: text('Play myself', 'Reprendre la main', 'Selbst spielen'),
  leave: text('Give up my seat', 'Libérer ma place', 'Meinen Platz freigeben'),
  moveSeat: text(
    'Move to another device',
    'Passer sur un autre appareil',
    'Auf ein anderes Gerät wechseln',
  ),
  privateLink: text(
    'Private link to your seat',
    'Lien privé vers votre place',
    'Privater Link zu deinem Platz',
  ),
  keepPrivate: text(
    'This is not the invitation. Open it on your other device, and do not share it: whoever opens it gets your seat and your cards. It can be used once, and expires in an hour.',
    "Ce n'est pas l'invitation. Ouvrez ce lien sur votre autre appareil et ne l'envoyez à personne : la personne qui l'ouvre reçoit votre place et vos cartes. Il ne sert qu'une fois et expire dans une heure.",
    'Das ist nicht die Einladung. Öffne den Link auf deinem anderen Gerät und schicke ihn niemandem: Wer ihn öffnet, bekommt deinen Platz und deine Karten. Er funktioniert nur einmal und läuft in einer Stunde ab.',
  ),
  seatMoved: text(
    'Your seat is now on your other device.',
    'Votre place est maintenant sur votre autre appareil.',
    'Dein Platz ist jetzt auf deinem anderen Gerät.',
  ),
  otherDevice: text(
    'Were you playing on another device? Open the table there, press the button with two people at the top, and choose "Move to another device".',
    'Vous jouiez sur un autre appareil ? Ouvrez-y la table, appuyez en haut sur le bouton aux deux silhouettes, puis choisissez « Passer sur un autre appareil ».',
    'Hast du auf einem anderen Gerät gespielt? Öffne dort den Tisch, tippe oben auf das Symbol mit den zwei Personen und wähle «Auf ein anderes Gerät wechseln».',
  ),

  score: text('Score', 'Score', 'Stand'),
  wonOf: (won: number, played: number): Text =>
    text(
      `won ${won} of ${played}`,
      `${won} ${won > 1 ? 'victoires' : 'victoire'} sur ${played}`,
      `${won} von ${played} gewonnen`,
    ),
  formerPlayer: text('Former player', 'Ancien joueur', 'Früher am Tisch'),
  changeGame: text('Change game…', 'Changer de jeu…', 'Spiel ändern…'),
  nextGame: text('The next game', 'La prochaine partie', 'Die nächste Partie'),
  nextGameHelp: text(
    'Choose a game and its options. Everyone then returns to the waiting room, where you can change seats.',
    "Choisissez un jeu et ses options. Tout le monde revient ensuite dans la salle d'attente, où l'on peut changer de place.",
    'Wähle ein Spiel und seine Optionen. Danach sind alle wieder im Warteraum, wo ihr die Plätze tauschen könnt.',
  ),
  tooFewSeats: text(
    'If the game has too few seats, the other players watch.',
    'Si le jeu a trop peu de places, les autres joueurs regardent.',
    'Hat das Spiel zu wenige Plätze, schauen die übrigen zu.',
  ),

  seats: text('At the table', 'À la table', 'Am Tisch'),
  free: text('Free seat', 'Place libre', 'Freier Platz'),
  you: text('you', 'vous', 'du'),
  away: text('away', 'hors ligne', 'abwesend'),
  replaced: text('a bot stands in', "l'ordinateur joue à sa place", 'der Computer springt ein'),
  team: (number: number): Text => text(`Team ${number}`, `Équipe ${number}`, `Team ${number}`),
  sitHere: text('Sit here', "S'asseoir ici", 'Platz nehmen'),
  takeSeat: text('Take a seat', 'Prendre place', 'Mitspielen'),
  freeSeat: text('Remove', 'Retirer', 'Entfernen'),
  host: text('host', 'hôte', 'leitet den Tisch'),
  botMoves: (count: number): Text =>
    counted(
      count,
      text('move by a bot', "coup de l'ordinateur", 'Zug vom Computer'),
      text('moves by a bot', "coups de l'ordinateur", 'Züge vom Computer'),
    ),
  swap: text('Swap', 'Échanger', 'Tauschen'),
  yoursToStart: text(
    'Start when everyone is in the right seat',
    'Commencez quand chacun est à sa place',
    'Starte, wenn alle richtig sitzen',
  ),
  startsSoon: (name: Text): Text =>
    text(
      `Waiting for ${name.en} to start`,
      `${name.fr} doit lancer la partie`,
      `Warten, bis ${name.de} startet`,
    ),
  startWithBots: text(
    'Fill with bots and start',
    "Commencer avec l'ordinateur",
    'Mit dem Computer starten',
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
  watching: text('You are watching', 'Vous regardez la partie', 'Du schaust zu'),
  isAway: (name: Text): Text =>
    text(`${name.en} is away`, `${name.fr} est hors ligne`, `${name.de} ist abwesend`),
  waitsFor: (name: Text): Text =>
    text(`Waiting for ${name.en}`, `On attend ${name.fr}`, `Warten auf ${name.de}`),
  letBotPlay: text('Let a bot stand in', "Faire jouer l'ordinateur", 'Computer einsetzen'),
  botPlaysForYou: text(
    'A bot is playing for you',
    "L'ordinateur joue pour vous",
    'Der Computer spielt für dich',
  ),
  botPlayedForYou: (count: number): Text => {
    const moves = counted(count, text('move', 'coup', 'Zug'), text('moves', 'coups', 'Züge'));
    return text(
      `A bot made ${moves.en} for you`,
      `L'ordinateur a joué ${moves.fr} pour vous`,
      `Der Computer hat ${moves.de} für dich gespielt`,
    );
  },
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
  startWithout: text('Start anyway', 'Commencer quand même', 'Trotzdem starten'),
  review: text('Review', 'Revoir', 'Ansehen'),

  deals: text('Sealed deals', 'Donnes scellées', 'Versiegelte Karten'),
  sealing: text(
    'The server sends this page a fingerprint of each deal and each secret move. When the game is over, it reveals the deals and moves, and the page checks that none was changed.',
    "Le serveur envoie à cette page une empreinte de chaque donne et de chaque coup secret. À la fin de la partie, il dévoile ces donnes et ces coups, et la page vérifie que rien n'a été modifié.",
    'Der Server schickt dieser Seite einen Fingerabdruck von jeder Kartenverteilung und jedem geheimen Zug. Am Ende der Partie deckt er alles auf, und die Seite prüft, dass nichts verändert wurde.',
  ),
  lastSeal: text('Latest fingerprint', 'Dernière empreinte', 'Letzter Fingerabdruck'),
  verified: text(
    'Deals checked: no card was changed',
    "Donnes vérifiées : aucune carte n'a été changée",
    'Geprüft: Keine Karte wurde vertauscht',
  ),
  altered: text(
    'The check failed: the deals revealed are not the ones that were sealed and played.',
    'La vérification a échoué : les donnes dévoilées ne sont pas celles qui ont été scellées et jouées.',
    'Die Prüfung ist fehlgeschlagen: Die aufgedeckten Karten sind nicht die versiegelten und gespielten.',
  ),
};
