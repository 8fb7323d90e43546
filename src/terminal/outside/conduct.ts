// How an outside player's moves went, in words and for `--json`.
import type { Conduct, Fault, FaultKind } from '../../core/rating/supervisor.ts';
import { FAULT_KINDS, faultCount } from '../../core/rating/supervisor.ts';
import {
  compose,
  type Language,
  labelled,
  printable,
  type Text,
  text,
  verbatim,
} from '../../core/text.ts';
import { playerName } from '../../core/words.ts';
import type { Setting } from './players.ts';

const KINDS: Readonly<Record<FaultKind, Text>> = {
  late: text('late', 'en retard', 'zu spät'),
  illegal: text('illegal', 'interdit', 'verboten'),
  unreadable: text('unreadable', 'illisible', 'unlesbar'),
  crash: text('crash', 'plantage', 'Absturz'),
  flood: text('too much output', 'sortie en trop', 'zu viel Ausgabe'),
  skipped: text('no longer asked', 'plus consulté', 'nicht mehr gefragt'),
};

const logAdvice = text(
  'Only moves belong on standard output, one line for each question; the log is standard error.',
  "La sortie standard ne reçoit que les coups, une ligne par question ; le journal est la sortie d'erreur.",
  'In die Standardausgabe gehören nur Züge, eine Zeile pro Frage; das Protokoll ist die Fehlerausgabe.',
);

const ADVICE: Partial<Record<FaultKind, Text>> = {
  late: text(
    'A program must end its answer with a new line, and flush it.',
    'Un programme doit finir sa réponse par un saut de ligne et vider son tampon.',
    'Ein Programm muss seine Antwort mit einem Zeilenende abschliessen und den Puffer leeren.',
  ),
  unreadable: logAdvice,
  flood: logAdvice,
};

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

type Counts = Pick<Conduct, 'moves' | 'faults'>;

export function conductText({ moves, faults }: Counts): Text {
  const kinds = FAULT_KINDS.filter((kind) => faults[kind] > 0).map((kind) =>
    labelled(KINDS[kind], verbatim(faults[kind])),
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

/** The position, what was sent and what was expected. `source` is the kind of player. */
export function faultLines(
  fault: Fault,
  source: string,
  setting: Setting,
  language: Language,
): string[] {
  const { kind, sent, expected, log = '' } = fault;
  const { game } = setting.loaded;
  // A module answers with the library's moves, in which columns count from 0, for one.
  const moves =
    source === 'module' ? expected.map((it) => JSON.stringify(game.parseMove(it))) : expected;
  const shown =
    moves.length > SHOWN_MOVES
      ? [...moves.slice(0, SHOWN_MOVES - 3), '…', ...moves.slice(-1)]
      : moves;
  const block = (label: Text, lines: readonly string[]): string[] =>
    lines.length > 0
      ? [labelled(label, verbatim(''))[language], ...lines.map((it) => `  ${it}`)]
      : [];
  const advice = source === 'program' ? ADVICE[kind] : undefined;
  return [
    labelled(words.first, KINDS[kind])[language],
    ...block(words.position, positionLines(fault, setting, language)),
    labelled(kind === 'crash' ? words.ending : words.sent, sent ? verbatim(sent) : words.nothing)[
      language
    ].replace(/\r?\n/g, '⏎'),
    labelled(words.expected, words.oneOf(shown.join(', '), setting.milliseconds / 1000))[language],
    ...block(words.log, logLines(log)),
    ...(advice ? [advice[language]] : []),
  ].map((line) => printable(line).trimEnd());
}

/** A player's name with its conduct, and its first fault below. */
export function conductLines(
  { name, kind }: { readonly name: string; readonly kind: string },
  conduct: Counts & Pick<Conduct, 'first'>,
  setting: Setting,
  language: Language,
): string[] {
  const fault = conduct.first ? faultLines(conduct.first, kind, setting, language) : [];
  return [
    labelled(verbatim(printable(name)), conductText(conduct))[language],
    ...fault.map((line) => `  ${line}`),
  ];
}

/** Without the log, which depends on timing. */
export function faultJson({ log: _log, ...fault }: Fault): object {
  return fault;
}

/** The arena's `conductA` and `conductB`. */
export function conductJson({ moves, faults, first }: Conduct): object {
  const timeouts = faults.late + (faults.late > 0 ? faults.skipped : 0);
  return {
    moves,
    timeouts,
    illegal: faults.illegal,
    errors: faultCount({ faults }) - timeouts - faults.illegal,
    faults: faultCount({ faults }),
    faultsByKind: faults,
    firstFailure: first && printable(first.sent || first.kind),
    firstFault: first && faultJson(first),
  };
}
