// One private page for each student of a tournament, which holds nobody else's log or source.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { itemAt } from '../../core/errors.ts';
import type { Seat } from '../../core/game.ts';
import { type Match, statesOf } from '../../core/match.ts';
import { formatRecord, toRecord } from '../../core/record.ts';
import {
  capitalised,
  type Language,
  labelled,
  printable,
  type Text,
  text,
  verbatim,
} from '../../core/text.ts';
import { fileError, writeWhole } from '../../node/files.ts';
import { withProgress } from '../io/progress.ts';
import type { Refusal } from '../outside/check.ts';
import { faultLines } from '../outside/faults.ts';
import { narration, sceneOf } from '../session/session.ts';
import { STUDENTS_FOLDER, studentPages } from '../tournament/file-names.ts';
import { documentOf, html, type Markup, paragraphs } from '../tournament/html.ts';
import { readResults, type SavedResults } from '../tournament/results.ts';
import { meaningOfScore, type Row, summarise } from '../tournament/summary.ts';
import { words as tournamentWords } from '../tournament/words.ts';
import { DIAGRAM_STYLE, figureOf } from './diagram.ts';
import { diagramOf, examine, type Findings, gamesInFolder } from './examine.ts';
import { comparison, words as feedbackWords, headingOf, remarksOn, SHOWN_KINDS } from './words.ts';

const words = {
  place: (place: string, players: number): Text =>
    text(
      `Place ${place} of ${players}`,
      `Rang ${place} sur ${players}`,
      `Rang ${place} von ${players}`,
    ),
  notEntered: text(
    'Your bot could not take part.',
    "Votre bot n'a pas pu participer.",
    'Dein Bot konnte nicht teilnehmen.',
  ),
  faults: text('Faults', 'Fautes', 'Fehlgeschlagene Züge'),
  mistakes: text('Most frequent mistakes', 'Erreurs les plus fréquentes', 'Häufigste Spielfehler'),
  losses: text('Some lost games', 'Quelques parties perdues', 'Einige verlorene Spiele'),
  against: (name: string): Text => text(`Against ${name}`, `Contre ${name}`, `Gegen ${name}`),
  game: (number: number): Text => text(`Game ${number}`, `Partie ${number}`, `Spiel ${number}`),
  moves: text('Move by move', 'Coup par coup', 'Zug um Zug'),
  save: (file: string): Text => text(`Save ${file}`, `Enregistrer ${file}`, `${file} speichern`),
  yourBot: text('YOUR_BOT', 'VOTRE_BOT', 'DEIN_BOT'),
};

const STYLE = html`${DIAGRAM_STYLE}
h3 { margin: 1.2rem 0 0; font-size: 1rem; overflow-wrap: anywhere; }
.place { margin-top: 1rem; color: var(--ink); font-size: 1.4rem; font-weight: 600; }
.examples { display: grid; gap: 0 1.5rem; grid-template-columns: repeat(auto-fill, minmax(min(18rem, 100%), 1fr)); }
pre { margin: .5rem 0; padding: .8rem; border-radius: .4rem; background: var(--well);
  font-size: .85rem; white-space: pre-wrap; overflow-wrap: anywhere; }
details pre { max-height: 24rem; overflow-y: auto; }`;

function logBlock(log: string): Markup | string {
  const lines = log.trimEnd().replaceAll('\t', '  ').split(/\r?\n/);
  return log.trim() === '' ? '' : html`<pre>${lines.map(printable).join('\n')}</pre>`;
}

/** A link that saves the record from within the page, and the command that opens it. */
function download(match: Match, file: string, command: string, language: Language): Markup {
  const data = Buffer.from(formatRecord(toRecord(match))).toString('base64');
  return html`<p><a download="${file}" href="data:application/json;base64,${data}">${words.save(file)[language]}</a></p>
<pre>${command}</pre>`;
}

function faultsOf(results: SavedResults, { player, faultCounts }: Row, language: Language): Markup {
  const stats = itemAt(results.board.stats, player);
  const fault = stats.firstFault;
  // The log follows whole, where the terminal shows only its last lines.
  const withoutLog = { ...stats, firstFault: fault && { ...fault, log: '' } };
  const lines = faultLines(withoutLog, itemAt(results.players, player), results, language);
  return html`
<h2>${words.faults[language]}</h2><p>${capitalised(verbatim(faultCounts), '.')[language]}</p>
${logBlock(lines.join('\n'))}${logBlock(fault?.log ?? '')}`;
}

function mistakesOf(
  results: SavedResults,
  player: number,
  findings: Findings,
  language: Language,
): Markup {
  const { loaded, board, kaggle } = results;
  const examples = findings.mistakes.slice(0, SHOWN_KINDS).map((mistake, index) => {
    const { example, position } = mistake;
    const marks = { played: example.played.move, better: example.best.move };
    const [played, better] = comparison(example, loaded);
    const file = `position-${index + 1}.json`;
    const command = `tapis ask ${words.yourBot[language]} ${file}${kaggle ? ' --kaggle' : ''}`;
    return html`
<section><h3>${headingOf(mistake, findings)[language]}</h3>${figureOf(diagramOf(findings.finder, position), language, marks)}
<p class="played">${played[language]}</p><p class="better">${better[language]}</p>
<p>${feedbackWords.askAgain[language]}</p>${download(position, file, command, language)}</section>`;
  });
  const remarks = remarksOn(findings, itemAt(board.stats, player)).map((it) => it[language]);
  return html`
<h2>${words.mistakes[language]}</h2>${paragraphs(remarks)}<div class="examples">${examples}</div>`;
}

/** A game without a board is told in sentences, as one seat saw it. */
function storyOf({ loaded }: SavedResults, match: Match, seat: Seat, language: Language): Markup {
  const scenes = statesOf(match).map((state) => sceneOf({ ...match, state }, seat, language));
  const lines = scenes
    .slice(1)
    .flatMap((scene, step) => narration(loaded, scenes[step]?.view, scene));
  return html`<p>${lines.at(-1) ?? ''}</p>
<details><summary>${words.moves[language]}</summary><pre>${lines.join('\n')}</pre></details>`;
}

function lossesOf(
  results: SavedResults,
  { finder, losses }: Findings,
  language: Language,
): Markup | string {
  const examples = losses.map(({ match, seat, opponent }, index) => {
    const diagram = diagramOf(finder, match, seat);
    const heading =
      opponent === undefined
        ? words.game(index + 1)
        : words.against(printable(itemAt(results.players, opponent).name));
    const file = `loss-${index + 1}.json`;
    return html`
<section><h3>${heading[language]}</h3>
${diagram.board ? figureOf(diagram, language) : storyOf(results, match, seat, language)}
${download(match, file, `tapis review ${file} --seat ${seat + 1}`, language)}</section>`;
  });
  if (examples.length === 0) return '';
  return html`<h2>${words.losses[language]}</h2><div class="examples">${examples}</div>`;
}

/** `findings` are absent for a bot that has forfeited, since it played mostly at random. */
function playerPage(
  results: SavedResults,
  row: Row,
  findings: Findings | undefined,
  language: Language,
): Markup {
  const { score, interval, forfeits, ties } = tournamentWords;
  const facts = row.standing.forfeited
    ? [forfeits]
    : [
        labelled(score, verbatim(`${row.score} (${meaningOfScore(results)[language]})`)),
        ...(row.interval ? [labelled(interval, verbatim(row.interval))] : []),
        ...(row.standing.rank === row.standing.worstRank ? [] : [ties]),
      ];
  return html`
<p class="place">${words.place(row.place, results.players.length)[language]}</p>
${paragraphs(facts.map((it) => it[language]))}${faultsOf(results, row, language)}
${findings ? [mistakesOf(results, row.player, findings, language), lossesOf(results, findings, language)] : ''}`;
}

function refusalPage({ cause, log }: Refusal, language: Language): Markup {
  return html`
<p class="place">${words.notEntered[language]}</p><p>${capitalised(cause)[language]}</p>${logBlock(log)}`;
}

/** Writes a page for each player but the levels, and for each refused submission. Gives their number. */
export async function writeStudentPages(folder: string, language: Language): Promise<number> {
  const results = await readResults(folder);
  const { loaded, format, players, absent } = results;
  const { title, size, rows } = summarise(results, language);
  const pages = studentPages(results);
  const games = gamesInFolder(folder, results);
  const students = rows.filter(({ player }) => itemAt(players, player).kind !== 'level');
  let written = 0;

  function write(index: number, name: string, body: Markup): void {
    const path = join(folder, itemAt(pages, index));
    const page = documentOf(language, name, STYLE, [paragraphs([title, size]), body]);
    try {
      mkdirSync(join(folder, STUDENTS_FOLDER), { recursive: true });
      writeWhole(path, page);
    } catch (error) {
      throw fileError(path, error);
    }
    written++;
  }

  for (const [index, refusal] of absent.entries()) {
    write(players.length + index, printable(refusal.name), refusalPage(refusal, language));
  }
  await withProgress(async ({ signal, show }) => {
    for (const [index, row] of students.entries()) {
      await show(index, students.length);
      if (signal.aborted) return;
      const finder = row.standing.forfeited
        ? undefined
        : await loaded.coach?.mistakeFinder(loaded.name);
      const findings = finder && (await examine(finder, format, games, row.player));
      write(row.player, row.name, playerPage(results, row, findings, language));
    }
  });
  return written;
}
