// Explains an outside player's faults, and shows its log.
import {
  FAULT_KINDS,
  type Fault,
  type FaultKind,
  faultCount,
  type MoveStats,
} from '../../core/rating/faults.ts';
import {
  capitalised,
  counted,
  joinedBy,
  labelled,
  printable,
  type Text,
  text,
  verbatim,
} from '../../core/text.ts';
import { playerName } from '../../core/words.ts';
import { CLEAN_EXIT } from '../../node/outside/process.ts';
import { translateEnding } from '../../node/outside/refusal.ts';
import { indented, type Lines } from '../io/lines.ts';
import { warn } from '../io/output.ts';
import type { PlayerInfo, Setting } from './players.ts';

const KINDS: Readonly<Record<FaultKind, Text>> = {
  late: text('too slow', 'temps dépassé', 'Zeit überschritten'),
  illegal: text('illegal move', 'coup interdit', 'unerlaubter Zug'),
  unreadable: text('unreadable answer', 'réponse illisible', 'unlesbare Antwort'),
  crash: text('crash', 'plantage', 'Absturz'),
  flood: text('too much output', 'trop de texte affiché', 'zu viel Ausgabe'),
  skipped: text(
    'skipped after too many faults',
    'sauté après trop de fautes',
    'nach zu vielen Ausfällen übergangen',
  ),
};

const advice = {
  onlyMoves: text(
    'Only moves belong on standard output, one line for each question. Write anything else to standard error.',
    "La sortie standard ne doit recevoir que les coups, une ligne par question. Écrivez le reste sur la sortie d'erreur.",
    'In die Standardausgabe gehören nur Züge, eine Zeile pro Frage. Alles andere gehört in die Fehlerausgabe.',
  ),
  endLine: text(
    'An answer must end with a line break.',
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

const words = {
  move: [text('move', 'coup', 'Zug'), text('moves', 'coups', 'Züge')] as const,
  clean: (moves: Text): Text =>
    text(
      `${moves.en}, all legal and in time`,
      `${moves.fr}, sans aucune faute`,
      `${moves.de}, alle erlaubt und rechtzeitig`,
    ),
  failed: (failed: number, moves: number, kinds: Text): Text =>
    text(
      `${failed} of ${moves} moves failed and were played at random (${kinds.en})`,
      `le hasard a joué à sa place ${failed} fois sur ${moves} (${kinds.fr})`,
      `in ${failed} von ${moves} Zügen spielte der Zufall für ihn (${kinds.de})`,
    ),
  first: text('First fault', 'Première faute', 'Erster Ausfall'),
  position: text('Position:', 'Position :', 'Stellung:'),
  sent: text('Sent', 'Réponse du bot', 'Antwort des Bots'),
  cause: text('Cause', 'Cause', 'Ursache'),
  nothing: text('nothing', 'aucune', 'keine'),
  expected: (moves: string, seconds: Text): Text =>
    text(
      `Expected: one of ${moves}, within ${seconds.en} s`,
      `Réponse attendue : un coup parmi ${moves}, en ${seconds.fr} s au plus`,
      `Erwartet: einer der Züge ${moves}, innert ${seconds.de} s`,
    ),
  log: text('Log:', 'Messages du bot :', 'Ausgaben des Bots:'),
};

const SHOWN_MOVES = 12;
const SHOWN_LOG_LINES = 8;
/** Tapis turns off the output buffer in these languages, so their bots need not flush. */
const UNBUFFERED = ['python', 'c', 'c++', 'javascript', 'typescript'];

function adviceFor({ kind, sent }: Fault, stats: MoveStats, player: PlayerInfo): Lines {
  if (player.kind !== 'program') return false;
  if (kind === 'unreadable' || kind === 'flood') return advice.onlyMoves;
  if (kind === 'crash') return sent === CLEAN_EXIT && advice.keepReading;
  if (kind !== 'late') return false;
  if (sent) return advice.endLine;
  const mayBuffer = !UNBUFFERED.includes(player.language ?? '');
  return mayBuffer && faultCount(stats) === stats.moves && advice.neverAnswered;
}

/** How many of a player's moves failed, by kind. */
export function faultCounts({ moves, faults }: MoveStats): Text {
  const kinds = FAULT_KINDS.flatMap((kind) =>
    faults[kind] ? [labelled(KINDS[kind], verbatim(faults[kind]))] : [],
  );
  if (kinds.length === 0) return words.clean(counted(moves, ...words.move));
  return words.failed(faultCount({ faults }), moves, joinedBy(', ', kinds));
}

export function logLines(log: string): string[] {
  return log
    ? log
        .replace(/\r?\n$/, '')
        .replaceAll('\t', '  ')
        .split(/\r?\n/)
        .map(printable)
    : [];
}

/** Lines that only underline the one above, and the stack frames of Java's and Node's own code. */
const CLUTTER = /^[\s^~|]*$|^ +at (java\.base\/|.*\bnode:)/;

export function endOfLog(log: string): string[] {
  const lines = logLines(log).filter((line) => !CLUTTER.test(line));
  return lines.slice(-SHOWN_LOG_LINES);
}

/** Shows what a bot has written to its standard error, with the bot's name before each line. */
export function showLog(name: string, log: string): void {
  // On a terminal, the first line replaces the progress bar.
  const clear = process.stderr.isTTY ? '\r\x1b[K' : '';
  for (const line of logLines(log)) warn(`${clear}${printable(name)}> ${line}`);
}

/** The position as the game's dialogue shows it, or else as the JSON that the bot was sent. */
function positionOf({ view, seat }: Fault, { loaded, options }: Setting): Lines {
  const { game, dialogue } = loaded;
  const players = Array.from({ length: game.seats(options) }, () => ({ kind: 'human' as const }));
  const names = players.map((_, other) => playerName(players, other));
  return (language) => {
    const scene = { view, seat, players, names, language };
    const lines = (dialogue.situation?.(scene, []) ?? dialogue.recap?.(scene) ?? []).filter(
      Boolean,
    );
    return lines.length > 0 ? lines : JSON.stringify(view);
  };
}

/** Explains the first fault, if there was one. `excerpt` chooses the lines of the log to show. */
export function firstFaultOf(
  player: PlayerInfo,
  stats: MoveStats,
  setting: Setting,
  excerpt = endOfLog,
): Lines {
  const fault = stats.firstFault;
  if (!fault) return false;
  const { kind, sent, expected, log = '' } = fault;
  const { game } = setting.loaded;
  // A module answers with the library's moves, whose columns count from 0.
  const moves =
    player.kind === 'module'
      ? expected.map((it) => JSON.stringify(game.parseMove(it)))
      : [...expected];
  if (moves.length > SHOWN_MOVES)
    moves.splice(SHOWN_MOVES - 3, moves.length - SHOWN_MOVES + 2, '…');
  const said = sent.replace(/\r?\n/g, '⏎');
  const seconds = String(setting.milliseconds / 1000);
  return [
    labelled(words.first, KINDS[kind]),
    [words.position, indented(positionOf(fault, setting))],
    kind === 'crash'
      ? labelled(words.cause, translateEnding(said))
      : labelled(words.sent, said ? verbatim(said) : words.nothing),
    words.expected(moves.join(', '), text(seconds, seconds.replace('.', ','), seconds)),
    excerpt(log).length > 0 && [words.log, indented(excerpt(log))],
    adviceFor(fault, stats, player),
  ];
}

/** A player's name with the counts of its faults, and below them the first one. */
export function faultReport(player: PlayerInfo, stats: MoveStats, setting: Setting): Lines {
  return [
    labelled(verbatim(player.name), faultCounts(stats)),
    indented(stats.excuse && capitalised(stats.excuse, '.'), firstFaultOf(player, stats, setting)),
  ];
}

/** For `--json`. The log is left out, because it depends on timing. */
export function faultJson(fault: Fault | undefined): object | undefined {
  return fault && { ...fault, log: undefined };
}
