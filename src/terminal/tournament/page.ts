// A tournament's public page. It shows no log, source line, path or seed.
import { capitalised, type Language, labelled, verbatim } from '../../core/text.ts';
import { documentOf, html, type Markup, paragraphs } from './html.ts';
import type { SavedGame, SavedResults } from './results.ts';
import { type Row, type Summary, summarise } from './summary.ts';
import { words } from './words.ts';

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
.cross .name { position: sticky; left: 0; background: var(--paper); max-width: 9rem;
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

/** Round values from below the lowest bound to above the highest. */
function ticksFor(rows: readonly Row[]): number[] {
  const values = rows
    .flatMap(({ standing: it }) => [it.low, it.score, it.high])
    .filter(Number.isFinite);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const rough = (most - least || 1) / 4;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 2.5, 5].find((it) => it * power >= rough) ?? 10);
  const [first, last] = [Math.floor(least / step), Math.ceil(most / step)];
  return Array.from(
    { length: Math.max(2, last - first + 1) },
    (_, index) => (first + index) * step,
  );
}

function standingsTable({ rows, language, formatScore }: Summary): Markup {
  const ticks = ticksFor(rows);
  const [from, to] = [Math.min(...ticks), Math.max(...ticks)];
  const x = (value: number): string =>
    `${(100 * Math.min(1, Math.max(0, (value - from) / (to - from)))).toFixed(1)}%`;
  const grid = ticks.map((it) => html`<line x1="${x(it)}" x2="${x(it)}" y2="100%"/>`);
  const axis = ticks.map((it) => html`<text x="${x(it)}" y="80%">${formatScore(it)}</text>`);
  const body = rows.map(
    ({ standing: { low, score, high, faults }, ...row }) => html`
<tr><td>${row.place}<th scope="row" class="name">${row.name}<td>${row.score}<td class="bounds">${row.interval}
<td class="plot"><svg role="img" aria-label="${row.interval}">${grid}<line class="interval" x1="${x(low)}" x2="${x(high)}" y1="50%" y2="50%"/><circle cx="${x(score)}" cy="50%" r="5"/></svg>
<td class="games">${row.games}<td class="${faults > 0 ? 'faulty' : ''}">${row.faults}`,
  );
  return html`<table class="standings">
<thead><tr><th>${words.place[language]}<th class="name">${words.player[language]}<th>${words.score[language]}<th class="bounds">${words.interval[language]}
<th class="plot"><svg role="img" aria-label="${words.interval[language]}">${axis}</svg><th class="games">${words.games[language]}<th>${words.faults[language]}
<tbody>${body}</table>`;
}

function crossTable(
  { rows, even, lowestWins, language }: Summary,
  games: readonly SavedGame[],
): Markup {
  // Keyed by who sat in the first two seats, or in the only one. The first game of each is kept.
  const files = new Map(
    games.toReversed().map(({ seats, file }) => [`${seats.slice(0, 2)}`, file]),
  );
  function linked(cell: string, player: number, other: number | undefined): Markup | string {
    const file = files.get(`${[player, other]}`) ?? files.get(`${player}`);
    return file && player !== other
      ? html`<a href="${encodeURI(file)}" download>${cell}</a>`
      : cell;
  }
  const leads = rows.map(({ standing }) =>
    standing.against.map((it) => ((it ?? even) - even) * (lowestWins ? -1 : 1)),
  );
  const largest = leads.flat().reduce((most, it) => Math.max(most, Math.abs(it)), even || 1e-9);
  const shade = (lead = 0): string =>
    `background:color-mix(in srgb,var(--${lead > 0 ? 'good' : 'bad'}) ${Math.round((35 * Math.abs(lead)) / largest)}%,transparent)`;
  const body = rows.map(
    ({ name, against, player }, row) => html`
<tr><th scope="row" class="name">${row + 1}. ${name}${against.map((cell, column) => html`<td style="${shade(leads[row]?.[column])}">${linked(cell, player, rows[column]?.player)}`)}`,
  );
  const heading = rows.map(({ name }, column) => html`<th title="${name}">${column + 1}`);
  return html`<div class="wide" tabindex="0"><table class="cross">
<thead><tr><th class="name">${words.player[language]}${heading}<tbody>${body}</table></div>`;
}

export function pageOf(results: SavedResults, language: Language): string {
  const summary = summarise(results, language);
  const { title, size, rows, notes, crossCaption, absent } = summary;
  const preface = [size, ...(results.complete ? [] : [words.stopped[language]])];
  const faults = rows
    .filter(({ standing }) => standing.faults > 0)
    .map(({ name, faultCounts }) => labelled(verbatim(name), verbatim(faultCounts))[language]);
  const leftOut = absent.map(({ name }) => name).join(', ');
  const body = html`${paragraphs(preface)}
<h2>${words.standings[language]}</h2>${standingsTable(summary)}${paragraphs(notes)}
<h2>${words.cross[language]}</h2><p>${capitalised(verbatim(crossCaption))[language]}</p>
${crossTable(summary, results.games)}<p>${words.links[language]}</p>
<h2>${words.faults[language]}</h2>${paragraphs(faults.length > 0 ? faults : [words.noFaults[language]])}
${leftOut ? html`<h2>${words.leftOut[language]}</h2><p>${leftOut}</p>` : ''}`;
  return documentOf(language, title, STYLE, body);
}
