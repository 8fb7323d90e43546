import { InputError } from '../../core/errors.ts';
import { MAX_NAME_LENGTH } from '../../core/match.ts';
import { type Text, text } from '../../core/text.ts';

/** A page shows this only if it has tried to update itself and failed. */
const otherVersion = text(
  'the server has another version of Tapis; to update, close all Tapis tabs and open the link again',
  'le serveur a une autre version de Tapis ; pour la mise à jour, fermez tous les onglets de Tapis et rouvrez le lien',
  'der Server hat eine andere Version von Tapis; schliesse zum Aktualisieren alle Tapis-Tabs und öffne den Link nochmals',
);

const REASONS = {
  protocol: otherVersion,
  outdated: otherVersion,
  malformed: text(
    'the server does not understand this message',
    'le serveur ne comprend pas ce message',
    'der Server versteht diese Nachricht nicht',
  ),
  'too-large': text(
    'this message is too large',
    'ce message est trop volumineux',
    'diese Nachricht ist zu gross',
  ),
  'long-name': text(
    `a name can have at most ${MAX_NAME_LENGTH} characters`,
    `un nom ne peut pas dépasser ${MAX_NAME_LENGTH} caractères`,
    `ein Name darf höchstens ${MAX_NAME_LENGTH} Zeichen haben`,
  ),
  'too-fast': text(
    'too many messages at once; wait a moment',
    'trop de messages à la fois ; patientez un instant',
    'zu viele Nachrichten auf einmal; warte einen Moment',
  ),
  'too-many-connections': text(
    'too many connections from your network; close some tabs',
    'trop de connexions depuis votre réseau ; fermez quelques onglets',
    'zu viele Verbindungen aus deinem Netzwerk; schliesse ein paar Tabs',
  ),
  'too-many-tables': text(
    'too many tables have been opened from your network; try again later',
    'trop de tables ont été ouvertes depuis votre réseau ; réessayez plus tard',
    'aus deinem Netzwerk wurden zu viele Tische eröffnet; versuch es später nochmals',
  ),
  'server-full': text(
    'the server has no room for another table; try again later',
    "le serveur n'a plus de place pour une autre table ; réessayez plus tard",
    'der Server hat keinen Platz für einen weiteren Tisch; versuch es später nochmals',
  ),
  'table-full': text(
    'this table has no room for more watchers',
    'cette table ne peut plus accueillir de spectateurs',
    'an diesem Tisch ist kein Platz mehr zum Zuschauen',
  ),
  'too-long': text(
    'the seats and names have been changed too often in this game',
    'les places et les noms ont été modifiés trop souvent dans cette partie',
    'Plätze und Namen wurden in dieser Partie zu oft geändert',
  ),
  'no-table': text(
    'there is no such table: the link is incomplete, or the table has expired',
    "cette table n'existe pas : le lien est incomplet, ou la table a expiré",
    'diesen Tisch gibt es nicht: Der Link ist unvollständig, oder der Tisch wurde gelöscht',
  ),
  'one-seat': text(
    'this game is for one player',
    'ce jeu se joue seul',
    'dieses Spiel ist für eine Person',
  ),
  'not-seated': text(
    'you have no seat at this table',
    "vous n'avez pas de place à cette table",
    'du hast keinen Platz an diesem Tisch',
  ),
  'not-host': text(
    'only the host of the table can do that',
    "seul l'hôte de la table peut le faire",
    'das kann nur, wer den Tisch leitet',
  ),
  'bad-key': text(
    'this private link has been used or has expired; make a new one on the device where you were playing',
    "ce lien privé a déjà servi ou a expiré ; créez-en un autre sur l'appareil où vous jouiez",
    'dieser private Link wurde schon benutzt oder ist abgelaufen; erstelle auf deinem bisherigen Gerät einen neuen',
  ),
  'already-seated': text(
    'this device already has another seat at this table',
    'cet appareil a déjà une autre place à cette table',
    'dieses Gerät hat schon einen anderen Platz an diesem Tisch',
  ),
  'seat-taken': text('that seat is taken', 'cette place est prise', 'dieser Platz ist besetzt'),
  'not-now': text(
    'that is not possible now',
    "ce n'est pas possible maintenant",
    'das geht jetzt nicht',
  ),
  'not-your-turn': text('it is not your turn', "ce n'est pas votre tour", 'du bist nicht dran'),
  stale: text(
    'another move has been made in the meantime',
    'un autre coup a été joué entre-temps',
    'inzwischen wurde ein anderer Zug gespielt',
  ),
  unavailable: text(
    'the server cannot store moves at the moment; try again shortly',
    'le serveur ne peut pas enregistrer les coups pour le moment ; réessayez dans un instant',
    'der Server kann gerade keine Züge speichern; versuch es gleich nochmals',
  ),
};

type Reason = keyof typeof REASONS;

export interface Refused {
  readonly ok: false;
  /** `rules` means that the game itself rejects the move or the options. */
  readonly reason: Reason | 'rules';
  readonly text: Text;
}

export class Refusal extends InputError {
  override readonly name: string = 'Refusal';
  readonly reason: Reason;

  constructor(reason: Reason) {
    super(REASONS[reason]);
    this.reason = reason;
  }
}

/** The reply for an error. The cause of one of the server's own failures goes only to its log. */
export function refused(error: unknown): Refused {
  if (!(error instanceof InputError)) return refused(new Refusal('unavailable'));
  return { ok: false, reason: error instanceof Refusal ? error.reason : 'rules', text: error.text };
}
