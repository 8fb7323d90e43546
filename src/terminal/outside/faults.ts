// How an outside player's moves went, in words and for `--json`.
import {
  FAULT_KINDS,
  type Fault,
  type FaultKind,
  faultCount,
  faultsByKind,
  type MoveStats,
} from '../../core/rating/faults.ts';
import {
  capitalised,
  compose,
  type Language,
  labelled,
  printable,
  type Text,
  text,
  verbatim,
} from '../../core/text.ts';
import { playerName } from '../../core/words.ts';
import { CLEAN_EXIT } from '../../node/outside/process.ts';
import { warn } from '../io/output.ts';
import type { PlayerInfo, Setting } from './players.ts';

const KINDS: Readonly<Record<FaultKind, Text>> = {
  late: text('late', 'en retard', 'zu spät'),
  illegal: text('illegal', 'interdit', 'verboten'),
  unreadable: text('unreadable', 'illisible', 'unlesbar'),
  crash: text('crash', 'plantage', 'Absturz'),
  flood: text('too much output', 'sortie en trop', 'zu viel Ausgabe'),
  skipped: text('no longer asked', 'plus consulté', 'nicht mehr gefragt'),
};

const advice = {
  onlyMoves: text(
    'Only moves belong on standard output, one line for each question. Write anything else to standard error.',
    "La sortie standard ne doit recevoir que les coups, une ligne par question. Écrivez le reste sur la sortie d'erreur.",
    'In die Standardausgabe gehören nur Züge, eine Zeile pro Frage. Alles andere gehört in die Fehlerausgabe.',
  ),
  endLine: text(
    'An answer must end with a new line.',
    'Une réponse doit se terminer par un saut de ligne.',
    'Eine Antwort muss mit einem Zeilenende abschliessen.',
  ),
  neverAnswered: text(
    'No answer ever arrived. Either the bot is too slow, or it does not flush its output after each line.',
    "Aucune réponse n'est arrivée. Le bot est trop lent, ou il ne vide pas son tampon de sortie après chaque ligne.",
    'Es kam nie eine Antwort an. Entweder ist der Bot zu langsam, oder er leert seinen Ausgabepuffer nicht nach jeder Zeile.',
  ),
  keepReading: text(
    'The program ended by itself. It must answer each line of its input, until the input ends.',
    "Le programme s'est terminé de lui-même. Il doit répondre à chaque ligne de son entrée, jusqu'à la fin de celle-ci.",
    'Das Programm hat sich selbst beendet. Es muss jede Zeile seiner Eingabe beantworten, bis diese endet.',
  ),
};

/** Tapis turns the buffer of these off, so their output is never held back. */
const UNBUFFERED = ['python', 'c', 'c++', 'javascript', 'typescript'];

type Author = Pick<PlayerInfo, 'kind' | 'language'>;

function adviceFor({ kind, sent }: Fault, stats: MoveStats, author: Author): Text | undefined {
  if (author.kind !== 'program') return undefined;
  if (kind === 'unreadable' || kind === 'flood') return advice.onlyMoves;
  if (kind === 'crash' && sent === CLEAN_EXIT) return advice.keepReading;
  if (kind !== 'late') return undefined;
  if (sent) return advice.endLine;
  const mayBuffer = !UNBUFFERED.includes(author.language ?? '');
  return mayBuffer && faultCount(stats) === stats.moves ? advice.neverAnswered : undefined;
}

const words = {
  clean: (moves: number): Text =>
    text(
      `${moves} moves, all legal and in time`,
      `${moves} coups, tous permis et dans les temps`,
      `${moves} Züge, alle erlaubt und rechtzeitig`,
    ),
  failed: (failed: number, moves: number, kinds: Text): Text =>
    text(
      `${failed} of ${moves} moves failed and were played at random (${kinds.en})`,
      `coups manqués et joués au hasard : ${failed} sur ${moves} (${kinds.fr})`,
      `${failed} von ${moves} Zügen schlugen fehl und wurden zufällig gespielt (${kinds.de})`,
    ),
  first: text('First failure', 'Premier échec', 'Erster Fehlschlag'),
  position: text('Position', 'Position', 'Stellung'),
  sent: text('Sent', 'Reçu', 'Gesendet'),
  ending: text('Cause', 'Cause', 'Ursache'),
  nothing: text('nothing', 'rien', 'nichts'),
  expected: text('Expected', 'Attendu', 'Erwartet'),
  oneOf: (moves: string, seconds: number): Text =>
    text(
      `one of ${moves}, within ${seconds} s`,
      `un coup parmi ${moves}, en ${seconds} s`,
      `einer von ${moves}, innert ${seconds} s`,
    ),
  log: text('Log', 'Journal', 'Protokoll'),
};

const SHOWN_MOVES = 12;
const SHOWN_LOG_LINES = 8;

export function statsText({ moves, faults }: MoveStats): Text {
  const kinds = FAULT_KINDS.flatMap((kind) =>
    faults[kind] ? [labelled(KINDS[kind], verbatim(faults[kind]))] : [],
  );
  if (kinds.length === 0) return words.clean(moves);
  const list = compose((language) => kinds.map((kind) => kind[language]).join(', '));
  return words.failed(faultCount({ faults }), moves, list);
}

/** The end of a log, without the frames of Java's and Node's own code, which would crowd it. */
export function logLines(log: string): string[] {
  const lines = log.replaceAll('\t', '  ').split(/\r?\n/);
  const own = lines.filter((line) => line !== '' && !/^ +at (java\.base\/|.*\bnode:)/.test(line));
  return own.slice(-SHOWN_LOG_LINES).map(printable);
}

/** As the dialogue shows it to a person, or else as the player got it. */
function positionLines(fault: Fault, { loaded, options }: Setting, language: Language): string[] {
  const { game, dialogue } = loaded;
  const players = Array.from({ length: game.seats(options) }, () => ({ kind: 'human' as const }));
  const names = players.map((_, seat) => playerName(players, seat));
  const scene = { view: fault.view, seat: fault.seat, players, names, language };
  const lines = (dialogue.situation?.(scene, []) ?? dialogue.recap?.(scene) ?? []).filter(Boolean);
  return lines.length > 0 ? lines : [JSON.stringify(fault.view)];
}

/** The first fault, if there was one: the position, what was sent and what was expected. */
export function faultLines(
  stats: MoveStats,
  author: Author,
  setting: Setting,
  language: Language,
): string[] {
  const fault = stats.firstFault;
  if (!fault) return [];
  const { kind, sent, expected, log = '' } = fault;
  const { game } = setting.loaded;
  // A module answers with the library's moves, in which columns count from 0, for one.
  const moves =
    author.kind === 'module' ? expected.map((it) => JSON.stringify(game.parseMove(it))) : expected;
  const shown =
    moves.length > SHOWN_MOVES
      ? [...moves.slice(0, SHOWN_MOVES - 3), '…', ...moves.slice(-1)]
      : moves;
  const block = (label: Text, lines: readonly string[]): string[] =>
    lines.length > 0
      ? [labelled(label, verbatim(''))[language], ...lines.map((it) => `  ${it}`)]
      : [];
  const remedy = adviceFor(fault, stats, author);
  return [
    labelled(words.first, KINDS[kind])[language],
    ...block(words.position, positionLines(fault, setting, language)),
    labelled(kind === 'crash' ? words.ending : words.sent, sent ? verbatim(sent) : words.nothing)[
      language
    ].replace(/\r?\n/g, '⏎'),
    labelled(words.expected, words.oneOf(shown.join(', '), setting.milliseconds / 1000))[language],
    ...block(words.log, logLines(log)),
    ...(remedy ? [remedy[language]] : []),
  ].map((line) => printable(line).trimEnd());
}

/** A player's name with the counts of its moves, and below them its first fault. */
export function statsLines(
  player: Author & Pick<PlayerInfo, 'name'>,
  stats: MoveStats,
  setting: Setting,
  language: Language,
): string[] {
  const details = [
    ...(stats.excuse ? [capitalised(stats.excuse, '.')[language]] : []),
    ...faultLines(stats, player, setting, language),
  ];
  return [
    labelled(verbatim(printable(player.name)), statsText(stats))[language],
    ...details.map((line) => `  ${line}`),
  ];
}

/** Shows what a bot has written to its standard error, each line under its name. */
export function showLog(name: string, log: string): void {
  if (log === '') return;
  const lines = log
    .replace(/\r?\n$/, '')
    .replaceAll('\t', '  ')
    .split(/\r?\n/);
  // On a terminal, this takes the place of the progress bar.
  const clear = process.stderr.isTTY ? '\r\x1b[K' : '';
  warn(clear + lines.map((line) => printable(`${name}> ${line}`)).join('\n'));
}

/** Without the log, which depends on timing. */
export function faultJson({ log: _log, ...fault }: Fault): object {
  return fault;
}

/** The arena's `conductA` and `conductB`. */
export function statsJson(stats: MoveStats): object {
  const { moves, firstFault } = stats;
  return {
    moves,
    faults: faultCount(stats),
    faultsByKind: faultsByKind(stats),
    firstFault: firstFault && faultJson(firstFault),
  };
}
