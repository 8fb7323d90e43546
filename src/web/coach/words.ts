import { type Advice, adviceText } from '../../core/coach.ts';
import { compose, counted, type Text, text } from '../../core/text.ts';

export function adviceSentence(name: Text, advice: Advice<unknown>): Text {
  const line = adviceText(name, advice);
  return compose((language) => `${line[language]}.`);
}

export const coachWords = {
  hint: text('Hint', 'Conseil', 'Tipp'),
  bestFirst: text(
    'Hint, best move first.',
    'Conseil, en commençant par le meilleur coup.',
    'Tipp, der beste Zug zuerst.',
  ),
  thinking: text('The coach is thinking…', 'Le coach réfléchit…', 'Der Coach überlegt…'),
  noAdvice: text(
    'The coach has no advice here.',
    "Le coach n'a pas de conseil à donner ici.",
    'Hier hat der Coach keinen Rat.',
  ),
  failed: text(
    'The coach could not answer. Reload the page to try again.',
    "Le coach n'a pas pu répondre. Rechargez la page pour réessayer.",
    'Der Coach konnte nicht antworten. Lade die Seite neu, um es nochmals zu versuchen.',
  ),
  review: text('Review', 'Bilan', 'Auswertung'),
  backToTable: text('Play', 'Jouer', 'Spielen'),
  noCoach: text(
    'This game has no decisions to review.',
    'Ce jeu ne comporte aucune décision à analyser.',
    'In diesem Spiel gibt es keine Entscheidungen zum Auswerten.',
  ),
  reviewing: (done: number, total: number): Text =>
    text(
      `Reviewing the game: ${done} of ${total} moves`,
      `Bilan en cours : ${done}/${total} coups`,
      `Auswertung läuft: ${done} von ${total} Zügen`,
    ),
  stopped: (done: number, total: number): Text =>
    text(
      `Review stopped after ${done} of ${total} moves`,
      `Bilan arrêté à ${done}/${total} coups`,
      `Auswertung nach ${done} von ${total} Zügen angehalten`,
    ),
  stop: text('Stop', 'Arrêter', 'Anhalten'),
  restart: text('Start again', 'Recommencer', 'Neu starten'),
  nothingJudged: text(
    'There is no decision to judge yet.',
    "Il n'y a pas encore de décision à juger.",
    'Noch gibt es keine Entscheidung zu beurteilen.',
  ),
  mistakes: (count: number): Text =>
    count === 0
      ? text('No mistake found', 'Aucune erreur trouvée', 'Kein Fehler gefunden')
      : counted(count, text('mistake', 'erreur', 'Fehler'), text('mistakes', 'erreurs', 'Fehler')),
  mistakesSoFar: (count: number): Text =>
    text(`Mistakes so far: ${count}`, `Erreurs jusqu'ici : ${count}`, `Fehler bisher: ${count}`),
  nextMistake: text('Next mistake', 'Erreur suivante', 'Nächster Fehler'),
  move: (number: number): Text => text(`Move ${number}`, `Coup ${number}`, `Zug ${number}`),
  round: (number: number, of: number): Text =>
    text(`Round ${number} of ${of}`, `Donne ${number} sur ${of}`, `Runde ${number} von ${of}`),
  previousRound: text('Previous round', 'Donne précédente', 'Vorherige Runde'),
  nextRound: text('Next round', 'Donne suivante', 'Nächste Runde'),
  standIn: text(
    'the computer, standing in',
    "l'ordinateur, en remplacement",
    'der Computer als Ersatz',
  ),
  played: text('Played', 'Joué', 'Gespielt'),
  better: text('Better', 'Mieux', 'Besser'),
  bestMove: text('the best move', 'le meilleur coup', 'der beste Zug'),
  soundMove: text('no mistake', "pas d'erreur", 'kein Fehler'),
  alreadyLost: text('already lost', 'position déjà perdue', 'schon verloren'),
  setupMove: text(
    'This move only set up the starting position.',
    "Ce coup n'a servi qu'à installer la position de départ.",
    'Dieser Zug gehört zum Aufbau der Ausgangsstellung.',
  ),
  notJudged: text(
    'No move to judge here.',
    'Pas de coup à juger ici.',
    'Hier gibt es keinen Zug zu beurteilen.',
  ),
  plot: text(
    'evaluation after each move',
    'évaluation après chaque coup',
    'Bewertung nach jedem Zug',
  ),
  ahead: text('ahead', 'avantage', 'Vorteil'),
  behind: text('behind', 'désavantage', 'Nachteil'),
  mistake: text('mistake', 'erreur', 'Fehler'),
};
