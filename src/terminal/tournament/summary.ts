// A tournament's results in words and figures, for the terminal, the pages and the web app alike.
import { itemAt } from '../../core/errors.ts';
import { figure, percentage } from '../../core/figures.ts';
import type { MoveStats } from '../../core/rating/faults.ts';
import type { Cells, PublishedStandings } from '../../core/rating/published.ts';
import type { Standing } from '../../core/rating/standings.ts';
import { labelled, printable, type Text, text, verbatim } from '../../core/text.ts';
import type { Refusal } from '../outside/check.ts';
import type { Results } from './results.ts';

export const HEADINGS: Cells = {
  place: text('Place', 'Rang', 'Rang'),
  name: text('Player', 'Joueur', 'Spieler'),
  score: text('Score', 'Score', 'Ergebnis'),
  interval: text('95 % interval', 'Intervalle à 95 %', '95-%-Intervall'),
  games: text('Games', 'Parties', 'Spiele'),
  faults: text('Faults', 'Fautes', 'Ausfälle'),
};

export const words = {
  title: (game: Text): Text =>
    text(`${game.en} tournament`, `Tournoi de ${game.fr}`, `Turnier: ${game.de}`),
  size: (players: number, games: Text): Text =>
    text(
      `${players} players, ${games.en} games`,
      `${players} joueurs, ${games.fr} parties`,
      `${players} Spieler, ${games.de} Spiele`,
    ),
  stopped: text(
    'The tournament was stopped before its end, so these results are provisional.',
    'Le tournoi a été arrêté avant la fin : ces résultats sont provisoires.',
    'Das Turnier wurde vor dem Ende abgebrochen, darum ist dies ein Zwischenstand.',
  ),
  leftOut: text('Left out', 'Hors tournoi', 'Nicht im Turnier'),
  range: (low: Text, high: Text): Text =>
    text(`${low.en} to ${high.en}`, `${low.fr} à ${high.fr}`, `${low.de} bis ${high.de}`),
  shareOfWins: text(
    'share of the wins, with a draw counting half',
    'part des victoires, une partie nulle comptant pour moitié',
    'Anteil der Siege, ein Remis zählt halb',
  ),
  shareOfHands: text('share of games won', 'part des parties gagnées', 'Anteil gewonnener Spiele'),
  shareOfPoints: text('share of the points', 'part des points', 'Anteil der Punkte'),
  lowestWins: (label: Text): Text =>
    text(
      `${label.en}; the lowest wins`,
      `${label.fr} ; le plus bas gagne`,
      `${label.de}; der tiefste Wert gewinnt`,
    ),
  ties: text(
    'A range of places marks players whom these games cannot tell apart.',
    'Un rang comme 2–4 signifie que ces parties ne suffisent pas à départager les joueurs.',
    'Ein Rang wie 2–4 bedeutet, dass diese Spiele für eine sichere Reihenfolge nicht reichen.',
  ),
  forfeit: text('forfeit', 'forfait', 'Forfait'),
  forfeits: text(
    'A bot with too many faults forfeits: it is placed last, and its games count for nobody.',
    'Un bot qui fait trop de fautes est déclaré forfait : il est classé dernier, et ses parties ne comptent pour personne.',
    'Ein Bot mit zu vielen Ausfällen verliert forfait: Er wird Letzter, und seine Spiele zählen für niemanden.',
  ),
  repeated: ({ en, fr, de }: Text): Text =>
    text(
      `Games that repeated an earlier one move for move: ${en}. They count in the score, but do not make it more certain.`,
      `Parties identiques à une précédente : ${fr}. Elles comptent dans le score, mais ne le rendent pas plus sûr.`,
      `Spiele, die ein früheres genau wiederholen: ${de}. Sie zählen im Ergebnis, machen es aber nicht sicherer.`,
    ),
  cross: text('Cross table', 'Grille des rencontres', 'Kreuztabelle'),
  crossShares: text(
    "each player's score against each opponent, in per cent",
    'score de chaque joueur contre chaque adversaire, en pour cent',
    'Ergebnis jedes Spielers gegen jeden Gegner, in Prozent',
  ),
  crossLeads: text(
    "each player's score minus each other player's, on the same deals",
    'écart de score entre chaque joueur et chacun des autres, sur les mêmes donnes',
    'Unterschied zwischen dem Ergebnis jedes Spielers und dem jedes anderen, bei gleichen Karten',
  ),
};

export function refusalText({ name, cause }: Refusal): Text {
  return labelled(words.leftOut, labelled(verbatim(name), cause));
}

export function meaningOfScore({ isSolo, format: { measure, points } }: Results): Text {
  if (measure) return measure.lowestWins ? words.lowestWins(measure.label) : measure.label;
  if (isSolo) return words.shareOfHands;
  return points ? words.shareOfPoints : words.shareOfWins;
}

export function scoreText({ format }: Results, score: number, digits = 1): Text {
  return (format.measure ? figure : percentage)(score, { digits });
}

/** A line of the standings. */
export interface Row extends Standing {
  /** The player's index in the list of players. */
  readonly index: number;
  readonly stats: MoveStats;
  readonly cells: Cells;
}

export function rowsOf(results: Results): Row[] {
  return results.result.standings.map((standing) => {
    const { name, rank, worstRank, games, low, high, forfeited } = standing;
    const index = results.players.findIndex((player) => player.name === name);
    const score = games > 0 ? scoreText(results, standing.score) : verbatim('?');
    const interval = words.range(scoreText(results, low), scoreText(results, high));
    const cells = {
      place: verbatim(rank === worstRank ? rank : `${rank}–${worstRank}`),
      name: verbatim(printable(name)),
      score: forfeited ? words.forfeit : score,
      interval: games > 0 && Number.isFinite(low) ? interval : verbatim(''),
      games: figure(games),
      faults: figure(standing.faults),
    };
    return { ...standing, index, stats: itemAt(results.board.stats, index), cells };
  });
}

/** What anyone may see. It leaves out the seed, from which the cards of later games follow. */
export function summarise(results: Results): PublishedStandings {
  const { loaded, players, isSolo, missing, result } = results;
  const rows = rowsOf(results);
  const notes = [
    labelled(HEADINGS.score, meaningOfScore(results)),
    rows.some(({ rank, worstRank, forfeited }) => rank !== worstRank && !forfeited) && words.ties,
    rows.some(({ forfeited }) => forfeited) && words.forfeits,
    ...rows.map(({ cells, stats }) => stats.excuse && labelled(cells.name, stats.excuse)),
    result.repeated > 0 && words.repeated(figure(result.repeated)),
  ];
  const hasFinal = missing === 0 && !isSolo && !rows[1]?.forfeited;
  return {
    title: words.title(loaded.title),
    size: words.size(players.length, figure(result.games)),
    played: result.games,
    missing,
    headings: HEADINGS,
    rows: rows.map(({ cells }) => cells),
    notes: notes.filter((note) => typeof note === 'object'),
    isSolo,
    finalists: hasFinal ? rows.slice(0, 2).map(({ cells }) => cells.name.en) : [],
  };
}

/** `even` is the value of a cell between two equal players. */
export function crossTable({ isSolo, format, result }: Results): {
  caption: Text;
  even: number;
  cells: Text[][];
} {
  const byLeads = isSolo || format.measure !== undefined;
  const style = { digits: byLeads ? 1 : 0, signed: byLeads };
  const cell = (value: number | null): Text =>
    value === null ? verbatim('·') : figure(format.measure ? value : 100 * value, style);
  const cells = result.standings.map(({ against }) => against.map(cell));
  return {
    caption: byLeads ? words.crossLeads : words.crossShares,
    even: byLeads ? 0 : 0.5,
    cells,
  };
}

const CSV_COLUMNS = [
  'name',
  'rank',
  'worstRank',
  'games',
  'score',
  'low',
  'high',
  'faults',
] as const;

function csvCell(value: string | number): string {
  if (typeof value === 'number') return Number.isFinite(value) ? `${Number(value.toFixed(6))}` : '';
  // The apostrophe keeps a spreadsheet from taking a name for a formula.
  const inert = printable(value).replace(/^(?=\s*[=+\-@])/, "'");
  return /[",;]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

/** Submissions from Moodle add a column with their ids. */
export function csvLines({ result, players }: Results): string[] {
  const ids = new Map(players.flatMap(({ name, id }) => (id ? [[name, id]] : [])));
  const columns = ids.size > 0 ? [...CSV_COLUMNS, 'id' as const] : CSV_COLUMNS;
  const rows = result.standings.map((it) => ({ ...it, id: ids.get(it.name) ?? '' }));
  const cells = rows.map((row) => columns.map((column) => csvCell(row[column])));
  return [columns, ...cells].map((row) => row.join(','));
}
