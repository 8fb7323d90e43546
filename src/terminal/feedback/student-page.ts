// One private page for each student of a tournament, which holds nobody else's log or source.
import { join } from 'node:path';
import { itemAt } from '../../core/errors.ts';
import type { Seat } from '../../core/game.ts';
import { type Match, statesOf } from '../../core/match.ts';
import { formatRecord, toRecord } from '../../core/record.ts';
import { capitalised, type Language, labelled, type Text, text } from '../../core/text.ts';
import { type Lines, linesIn } from '../io/lines.ts';
import { warn } from '../io/output.ts';
import { withProgress } from '../io/progress.ts';
import { faultCounts, firstFaultOf, logLines } from '../outside/faults.ts';
import { narration, sceneOf } from '../session/session.ts';
import { saveFile, studentPages } from '../tournament/folder.ts';
import { type Content, documentOf, html, type Markup, paragraphs } from '../tournament/html.ts';
import type { Results } from '../tournament/results.ts';
import {
  HEADINGS,
  meaningOfScore,
  type Row,
  rowsOf,
  words as standingWords,
  summarise,
} from '../tournament/summary.ts';
import { DIAGRAM_STYLE, figureOf } from './diagram.ts';
import { diagramOf, examine, type Findings } from './examine.ts';
import { comparison, words as feedbackWords, headingOf, remarksOn } from './words.ts';

const words = {
  writing: text(
    "Writing the students' pages…",
    'Écriture des pages des élèves…',
    'Die persönlichen Seiten werden geschrieben…',
  ),
  place: ({ en }: Text, all: number): Text =>
    text(`Place ${en} of ${all}`, `Rang ${en} sur ${all}`, `Rang ${en} von ${all}`),
  notEntered: text(
    'Your bot could not take part.',
    "Votre bot n'a pas pu participer.",
    'Dein Bot konnte nicht teilnehmen.',
  ),
  mistakes: text('Most frequent mistakes', 'Erreurs les plus fréquentes', 'Häufigste Fehler'),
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

const preformatted = (lines: Lines): Markup => html`<pre>${() => lines}</pre>`;

/** A link that saves the record from within the page, and the command that opens it. */
function download(match: Match, file: string, command: Content): Markup {
  const data = Buffer.from(formatRecord(toRecord(match))).toString('base64');
  return html`<p><a download="${file}" href="data:application/json;base64,${data}">${words.save(file)}</a></p>
<pre>${command}</pre>`;
}

function mistakesOf({ loaded, kaggle }: Results, { stats }: Row, findings: Findings): Markup {
  const examples = findings.mistakes.map((mistake, index) => {
    const { example, position } = mistake;
    const marks = { played: example.played.move, better: example.best.move };
    const [played, better] = comparison(example, loaded);
    const file = `position-${index + 1}.json`;
    const command = html`tapis ask ${words.yourBot} ${file}${kaggle && ' --kaggle'}`;
    return html`
<section><h3>${headingOf(mistake, findings)}</h3>${figureOf(diagramOf(findings.finder, position), marks)}
<p class="played">${played}</p><p class="better">${better}</p>
<p>${feedbackWords.askAgain}</p>${download(position, file, command)}</section>`;
  });
  return html`
<h2>${words.mistakes}</h2>${paragraphs(remarksOn(findings, stats))}<div class="examples">${examples}</div>`;
}

/** A game without a board is told in sentences, as one seat saw it. */
function storyOf({ loaded }: Results, match: Match, seat: Seat): Markup {
  const story: Lines = (language) => {
    const scenes = statesOf(match).map((state) => sceneOf({ ...match, state }, seat, language));
    return scenes.slice(1).map((scene, step) => narration(loaded, scenes[step]?.view, scene));
  };
  return html`<p>${(language) => linesIn(language, story).at(-1)}</p>
<details><summary>${words.moves}</summary>${preformatted(story)}</details>`;
}

function lossesOf(results: Results, { finder, losses }: Findings): Content {
  const examples = losses.map(({ match, seat, opponent }, index) => {
    const diagram = diagramOf(finder, match, seat);
    const name = opponent === undefined ? undefined : itemAt(results.players, opponent).name;
    const file = `loss-${index + 1}.json`;
    return html`
<section><h3>${name ? words.against(name) : words.game(index + 1)}</h3>
${diagram.board ? figureOf(diagram) : storyOf(results, match, seat)}
${download(match, file, `tapis review ${file} --seat ${seat + 1}`)}</section>`;
  });
  return losses.length > 0 && html`<h2>${words.losses}</h2><div class="examples">${examples}</div>`;
}

async function playerPage(results: Results, row: Row): Promise<Markup> {
  const { loaded, players } = results;
  const { cells, stats, forfeited } = row;
  const facts = paragraphs(
    html`${labelled(HEADINGS.score, cells.score)} (${meaningOfScore(results)})`,
    cells.interval.en && labelled(HEADINGS.interval, cells.interval),
    row.rank !== row.worstRank && standingWords.ties,
  );
  const fault = firstFaultOf(itemAt(players, row.index), stats, results, logLines);
  // A bot that has forfeited played mostly at random, so its moves are not examined.
  const finder = !forfeited && (await loaded.coach?.mistakeFinder(loaded.name));
  const findings = finder && (await examine(finder, results, row.index));
  return html`
<p class="place">${words.place(cells.place, players.length)}</p>${forfeited ? paragraphs(standingWords.forfeits) : facts}
<h2>${HEADINGS.faults}</h2><p>${capitalised(faultCounts(stats), '.')}</p>${fault && preformatted(fault)}
${findings && [mistakesOf(results, row, findings), lossesOf(results, findings)]}`;
}

/** Writes a page for each bot and for each refused submission, and returns how many it wrote. */
export function writeStudentPages(
  folder: string,
  results: Results,
  language: Language,
): Promise<number> {
  const { players, absent } = results;
  const { title, size } = summarise(results);
  const pages = studentPages(results);
  const students = rowsOf(results).filter(({ index }) => itemAt(players, index).kind !== 'level');

  function write(index: number, name: string, body: Markup): void {
    const page = documentOf(language, name, STYLE, [paragraphs(title, size), body]);
    saveFile(join(folder, itemAt(pages, index)), page);
  }

  for (const [index, { name, cause, log }] of absent.entries()) {
    const body = html`
<p class="place">${words.notEntered}</p><p>${capitalised(cause)}</p>${log.trim() && preformatted(logLines(log))}`;
    write(players.length + index, name, body);
  }
  if (process.stderr.isTTY && students.length > 0) warn(words.writing[language]);
  return withProgress(async ({ signal, show }) => {
    for (const [done, row] of students.entries()) {
      await show(done, students.length);
      if (signal.aborted) return absent.length + done;
      write(row.index, row.name, await playerPage(results, row));
    }
    return absent.length + students.length;
  });
}
