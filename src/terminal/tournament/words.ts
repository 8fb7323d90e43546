import { figure } from '../../core/figures.ts';
import { printable, type Text, text } from '../../core/text.ts';

export function repeatedGames(count: number): Text {
  const { en, fr, de } = figure(count);
  return text(
    `Games that only repeated an earlier one: ${en}. They count in the score, but not as evidence.`,
    `Parties qui en répètent une autre : ${fr}. Elles comptent dans le score, mais ne prouvent rien.`,
    `Spiele, die ein früheres wiederholen: ${de}. Sie zählen im Ergebnis, aber nicht als Beleg.`,
  );
}

export const words = {
  title: (game: Text): Text =>
    text(`${game.en} tournament`, `Tournoi de ${game.fr}`, `Turnier: ${game.de}`),
  size: (players: number, games: Text): Text =>
    text(
      `${players} players, ${games.en} games`,
      `${players} joueurs, ${games.fr} parties`,
      `${players} Spieler, ${games.de} Spiele`,
    ),
  seed: (seed: number): Text => text(`seed ${seed}`, `graine ${seed}`, `Startwert ${seed}`),
  stopped: text(
    'Stopped before the end: this is the result so far.',
    'Arrêté avant la fin : voici le résultat provisoire.',
    'Vor dem Ende abgebrochen: das ist der Zwischenstand.',
  ),
  checking: text(
    'Building the bots and checking that they start…',
    'Compilation des bots et essai de démarrage…',
    'Die Bots werden gebaut und zur Probe gestartet…',
  ),
  leftOut: text('Left out', 'Hors tournoi', 'Nicht dabei'),
  standings: text('Standings', 'Classement', 'Rangliste'),
  place: text('Place', 'Rang', 'Rang'),
  player: text('Player', 'Joueur', 'Spieler'),
  score: text('Score', 'Score', 'Ergebnis'),
  interval: text('95 % interval', 'Intervalle à 95 %', '95-%-Intervall'),
  games: text('Games', 'Parties', 'Spiele'),
  faults: text('Faults', 'Fautes', 'Fehler'),
  range: (low: Text, high: Text): Text =>
    text(`${low.en} to ${high.en}`, `${low.fr} à ${high.fr}`, `${low.de} bis ${high.de}`),
  shareOfWins: text(
    'share of the wins, a draw being half',
    'part des victoires, un nul valant la moitié',
    'Anteil der Siege, ein Remis zählt halb',
  ),
  shareOfHands: text('share of games won', 'part des parties gagnées', 'Anteil gewonnener Spiele'),
  shareOfPoints: text('share of the points', 'part des points', 'Anteil der Punkte'),
  lowestWins: (label: Text): Text =>
    text(
      `${label.en}; the lowest wins`,
      `${label.fr} ; le plus bas gagne`,
      `${label.de}; das tiefste gewinnt`,
    ),
  ties: text(
    'A range of places marks players whom these games cannot tell apart.',
    'Une plage de rangs signale des joueurs que ces parties ne départagent pas.',
    'Eine Spanne von Rängen zeigt Spieler, die diese Spiele nicht trennen.',
  ),
  moreGames: text(
    'These games tell nobody apart. Run the command again with a larger --games.',
    'Ces parties ne départagent personne. Relancez la commande avec un --games plus grand.',
    'Diese Spiele trennen niemanden. Starte den Befehl noch einmal mit einem grösseren --games.',
  ),
  forfeit: text('forfeit', 'forfait', 'Forfait'),
  forfeits: text(
    'A bot that fails too often forfeits: it is placed last, and its games count for nobody.',
    'Un bot qui échoue trop souvent est déclaré forfait : il est classé dernier, et ses parties ne comptent pour personne.',
    'Ein Bot, der zu oft versagt, verliert forfait: Er wird Letzter, und seine Spiele zählen für niemanden.',
  ),
  cross: text('Cross table', 'Grille des rencontres', 'Kreuztabelle'),
  crossShares: text(
    "the row's share against the column, in per cent",
    'part de la ligne contre la colonne, en pour cent',
    'Anteil der Zeile gegen die Spalte, in Prozent',
  ),
  crossLeads: text(
    "the row's score less the column's, on the same deals",
    'score de la ligne moins celui de la colonne, sur les mêmes donnes',
    'Ergebnis der Zeile minus das der Spalte, bei gleichen Karten',
  ),
  noFaults: text(
    'Every move was legal and in time.',
    'Tous les coups étaient permis et dans les temps.',
    'Alle Züge waren erlaubt und rechtzeitig.',
  ),
  links: text(
    'Each figure in the cross table links to a game of that row. Open it with tapis replay, or in the history of the web app.',
    "Chaque nombre de la grille mène à une partie de cette ligne. Ouvrez-la avec tapis replay, ou dans l'historique de l'application web.",
    'Jede Zahl der Kreuztabelle führt zu einem Spiel dieser Zeile. Öffne es mit tapis replay oder im Verlauf der Web-App.',
  ),
  saved: (page: string): Text =>
    text(
      `The page is ${printable(page)}. To watch the games:`,
      `La page est ${printable(page)}. Pour regarder les parties :`,
      `Die Seite ist ${printable(page)}. So siehst du dir die Spiele an:`,
    ),
  studentPages: (count: number, folder: string): Text =>
    text(
      `Private pages, one for each student: ${count} in ${printable(folder)}`,
      `Pages privées, une par élève : ${count} dans ${printable(folder)}`,
      `Private Seiten, eine pro Abgabe: ${count} in ${printable(folder)}`,
    ),
  resume: text(
    'The same command goes on from here.',
    'La même commande reprend ici.',
    'Derselbe Befehl setzt hier fort.',
  ),
  oneForm: text(
    'choose between --csv and --json',
    'choisissez entre --csv et --json',
    'entweder --csv oder --json angeben',
  ),
};
