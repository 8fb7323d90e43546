// A tournament's public page. It shows no log, source line, path or seed.
import { capitalised, type Language, labelled, text } from '../../core/text.ts';
import { faultCounts } from '../outside/faults.ts';
import { type Content, documentOf, html, type Markup, paragraphs } from './html.ts';
import type { Results } from './results.ts';
import { crossTable, HEADINGS, type Row, rowsOf, scoreText, summarise, words } from './summary.ts';

const standings = text('Standings', 'Classement', 'Rangliste');
const noFaults = text(
  'Every move was legal and in time.',
  'Tous les coups étaient permis et joués à temps.',
  'Alle Züge waren erlaubt und rechtzeitig.',
);
const links = text(
  'Each figure links to one game of that pairing. Open the file with tapis replay, or in the history of the web app.',
  "Chaque nombre mène à une partie de cette rencontre. Ouvrez le fichier avec tapis replay, ou dans l'historique de l'application web.",
  'Jede Zahl führt zu einem Spiel dieser Paarung. Öffne die Datei mit tapis replay oder im Verlauf der Web-App.',
);

const STYLE = html`
table { border-collapse: collapse; margin: .6rem 0; }
th, td { padding: .4rem .55rem; text-align: right; white-space: nowrap; }
thead th { color: var(--faint); font-size: .85rem; }
tr { border-bottom: 1px solid var(--rule); }
.name { text-align: left; }
.standings { width: 100%; }
.standings .name { white-space: normal; overflow-wrap: anywhere; }
.standings .plot { width: 32%; padding-inline: 2rem; }
.faulty { color: var(--bad); font-weight: 600; }
svg { display: block; width: 100%; height: 1.2rem; overflow: visible; }
svg line { stroke: var(--rule); }
svg .interval { stroke: var(--good); stroke-width: 5; stroke-linecap: round; opacity: .5; }
svg circle { fill: var(--good); }
svg text { fill: var(--faint); font-weight: 400; text-anchor: middle; }
.wide { overflow-x: auto; }
.cross td, .cross thead th:not(.name) { min-width: 2rem; text-align: center; }
.cross .name { position: sticky; left: 0; background: var(--paper); max-width: 14rem;
  overflow: hidden; text-overflow: ellipsis; }
@media (max-width: 46rem) {
  .standings tr { display: grid; grid-template-columns: 3.4rem 1fr 5rem 4rem; align-items: baseline; }
  .standings th, .standings td { padding: .4rem .2rem .1rem; }
  .standings tr > :first-child { text-align: left; }
  .standings .plot { grid-area: 2 / 1 / 3 / -1; width: auto; padding: 0 1.4rem .4rem; }
  .standings .bounds { grid-area: 3 / 1 / 4 / -1; padding: 0 0 .4rem; text-align: center;
    color: var(--faint); font-size: .85rem; }
  .cross { font-size: .8rem; }
  .cross th, .cross td { padding-inline: .15rem; }
  .cross .name { max-width: 6rem; }
  .standings .games, .standings thead .bounds { display: none; }
}`;

/** Round values for the plot's axis, from below the lowest bound to above the highest. */
function ticksFor(rows: readonly Row[]): number[] {
  const values = rows.flatMap(({ low, score, high }) => [low, score, high]).filter(Number.isFinite);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const rough = (most - least || 1) / 4;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 2.5, 5].find((it) => it * power >= rough) ?? 10);
  const first = Math.floor(least / step);
  const length = Math.max(2, Math.ceil(most / step) - first + 1);
  return Array.from({ length }, (_, index) => (first + index) * step);
}

function standingsTable(results: Results, rows: readonly Row[]): Markup {
  const ticks = ticksFor(rows);
  const [from, to] = [Math.min(...ticks), Math.max(...ticks)];
  const x = (value: number): string =>
    `${(100 * Math.min(1, Math.max(0, (value - from) / (to - from)))).toFixed(1)}%`;
  const digits = results.format.measure && !ticks.every(Number.isInteger) ? 1 : 0;
  const grid = ticks.map((it) => html`<line x1="${x(it)}" x2="${x(it)}" y2="100%"/>`);
  const axis = ticks.map(
    (it) => html`<text x="${x(it)}" y="80%">${scoreText(results, it, digits)}</text>`,
  );
  const body = rows.map(
    ({ low, score, high, faults, games, cells }) => html`
<tr><td>${cells.place}<th scope="row" class="name">${cells.name}<td>${cells.score}<td class="bounds">${cells.interval}
<td class="plot">${games > 0 && html`<svg role="img" aria-label="${cells.interval}">${grid}<line class="interval" x1="${x(low)}" x2="${x(high)}" y1="50%" y2="50%"/><circle cx="${x(score)}" cy="50%" r="5"/></svg>`}
<td class="games">${cells.games}<td class="${faults > 0 && 'faulty'}">${cells.faults}`,
  );
  return html`<table class="standings">
<thead><tr><th>${HEADINGS.place}<th class="name">${HEADINGS.name}<th>${HEADINGS.score}<th class="bounds">${HEADINGS.interval}
<th class="plot"><svg role="img" aria-label="${HEADINGS.interval}">${axis}</svg><th class="games">${HEADINGS.games}<th>${HEADINGS.faults}
<tbody>${body}</table>`;
}

function crossSection(results: Results, rows: readonly Row[]): Markup {
  const { caption, even, cells } = crossTable(results);
  // The first game of each pairing, keyed by who had the first two seats, or the only one.
  const files = new Map(
    results.kept.toReversed().map((it) => [`${it.seats.slice(0, 2)}`, it.file]),
  );
  const leadOf = (value: number | null | undefined): number =>
    ((value ?? even) - even) * (results.format.measure?.lowestWins ? -1 : 1);
  const largest = Math.max(even || 1e-9, ...rows.map((it) => Math.max(...it.against.map(leadOf))));

  function cellOf({ index, against }: Row, other: Row, column: number, value: Content): Markup {
    const lead = leadOf(against[column]);
    const shade = `var(--${lead > 0 ? 'good' : 'bad'}) ${Math.round((35 * Math.abs(lead)) / largest)}%`;
    const file =
      index !== other.index && (files.get(`${index},${other.index}`) ?? files.get(`${index}`));
    const link = file ? html`<a href="${encodeURI(file)}" download>${value}</a>` : value;
    return html`<td style="background:color-mix(in srgb,${shade},transparent)">${link}`;
  }
  const heading = rows.map(({ name }, column) => html`<th title="${name}">${column + 1}`);
  const body = rows.map(
    (row, at) => html`
<tr><th scope="row" class="name">${at + 1}. ${row.name}${rows.map((other, column) => cellOf(row, other, column, cells[at]?.[column]))}`,
  );
  return html`<h2>${words.cross}</h2><p>${capitalised(caption, '.')}</p>
<div class="wide" tabindex="0"><table class="cross">
<thead><tr><th class="name">${HEADINGS.name}${heading}<tbody>${body}</table></div><p>${links}</p>`;
}

export function publicPage(results: Results, language: Language): string {
  const { title, size, notes, missing } = summarise(results);
  const rows = rowsOf(results);
  const faults = rows
    .filter((row) => row.faults > 0)
    .map(({ cells, stats }) => labelled(cells.name, faultCounts(stats)));
  const leftOut = results.absent.map(({ name }) => name).join(', ');
  const body = html`${paragraphs(size, missing > 0 && words.stopped)}
<h2>${standings}</h2>${standingsTable(results, rows)}${paragraphs(...notes)}
${crossSection(results, rows)}
<h2>${HEADINGS.faults}</h2>${paragraphs(...faults, faults.length === 0 && noFaults)}
${leftOut && html`<h2>${words.leftOut}</h2><p>${leftOut}</p>`}`;
  return documentOf(language, title, STYLE, body);
}
