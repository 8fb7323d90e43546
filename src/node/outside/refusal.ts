// Explains why a bot cannot take part, or how its process ended.
import { InputError } from '../../core/errors.ts';
import { printable, quote, type Text, text, verbatim } from '../../core/text.ts';
import { fileError } from '../files.ts';

/** A bot does not compile or start. `log` is what the compiler or the bot printed. */
export class RefusalError extends InputError {
  readonly log: string;

  constructor(cause: Text, log: string) {
    super(cause);
    this.log = log;
  }
}

/** Runs `work`, and names `path` in its error. */
export function withFileError<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw fileError(path, error);
  }
}

const MAX_CAUSE_LENGTH = 300;

/** Picks the line of a compiler's or a runtime's log that best explains its failure. */
export function causeIn(log: string, ending: string): Text {
  const lines = log.split('\n').filter((line) => /^\S/.test(line));
  const error = lines.find((it) => /(error|exception)\b[^:]*: |undefined reference/i.test(it));
  return translateEnding((error ?? lines.at(-1) ?? ending).trim().slice(0, MAX_CAUSE_LENGTH));
}

/** How a process ended is stored in English. Each pattern has its French and its German. */
const ENDINGS: readonly (readonly [RegExp, string, string])[] = [
  [/^exit status (\d+)$/, 'arrêt avec le code de sortie $1', 'beendet mit Exit-Code $1'],
  [/^(SIG[A-Z]+)$/, 'arrêt par le signal $1', 'beendet durch das Signal $1'],
  [/^memory > (\d+) MB$/, 'plus de $1 Mo de mémoire', 'mehr als $1 MB Speicher'],
  [/: not found$/, ' est introuvable', ' nicht gefunden'],
  [/: permission denied$/, " n'est pas exécutable", ' ist nicht ausführbar'],
];

/** Any other text, such as a bot's exception, is the same in every language. */
export function translateEnding(ending: string): Text {
  const en = printable(ending);
  const [pattern, fr = '', de = ''] = ENDINGS.find(([it]) => it.test(en)) ?? [];
  return pattern ? text(en, en.replace(pattern, fr), en.replace(pattern, de)) : verbatim(en);
}

const LANGUAGES = 'Python, Java, C, C++, JavaScript, TypeScript';

export const words = {
  notABot: text(
    `this is not a bot; a bot is a source file (${LANGUAGES}), a jar, a zip or an executable`,
    `ce n'est pas un bot ; un bot est un fichier source (${LANGUAGES}), un jar, un zip ou un exécutable`,
    `das ist kein Bot; ein Bot ist eine Quelldatei (${LANGUAGES}), ein Jar, ein Zip oder eine ausführbare Datei`,
  ),
  noSource(files: readonly string[]): Text {
    const found = files.length > 0 ? ` (${printable(files.slice(0, 5).join(', '))})` : '';
    return text(
      `no source file was found among the files${found}; Tapis runs ${LANGUAGES}, or a script named "run"`,
      `aucun fichier source parmi les fichiers rendus${found} ; Tapis accepte ${LANGUAGES}, ou un script nommé "run"`,
      `unter den Dateien${found} ist keine Quelldatei; Tapis startet ${LANGUAGES} oder ein Skript namens "run"`,
    );
  },
  emptyClass: text(
    'no bot in this folder',
    'aucun bot dans ce dossier',
    'kein Bot in diesem Ordner',
  ),
  unclearEntry: (files: readonly string[]): Text => {
    const list = printable(files.join(', '));
    return text(
      `it is not clear which file to start (${list}); name one of them "bot" or "main", or add a script named "run"`,
      `plusieurs fichiers pourraient être le bot (${list}) ; nommez un seul d'entre eux "bot" ou "main", ou ajoutez un script "run"`,
      `es ist unklar, welche Datei gestartet werden soll (${list}); nenne genau eine davon "bot" oder "main", oder lege ein Skript "run" bei`,
    );
  },
  tooLarge: (megabytes: number, files: number): Text =>
    text(
      `too large: the limit is ${megabytes} MB and ${files} files, once unpacked`,
      `trop gros : la limite est de ${megabytes} Mo et de ${files} fichiers, une fois décompressé`,
      `zu gross: entpackt sind höchstens ${megabytes} MB und ${files} Dateien erlaubt`,
    ),
  badZip: text(
    'the zip file is damaged or encrypted',
    'le fichier zip est abîmé ou chiffré',
    'die Zip-Datei ist beschädigt oder verschlüsselt',
  ),
  escapingZip: (name: string): Text =>
    text(
      `the zip is refused, since its file ${quote(name)} would land outside its folder`,
      `le zip est refusé, car son fichier ${quote(name)} sortirait de son dossier`,
      `die Zip-Datei wird abgelehnt, weil ${quote(name)} ausserhalb ihres Ordners landen würde`,
    ),
  missingTool: (program: string, install: string, debian: string): Text =>
    text(
      `${program} is not installed; install ${install} (on Debian or Ubuntu: apt install ${debian})`,
      `${program} n'est pas installé ; installez ${install} (sous Debian ou Ubuntu : apt install ${debian})`,
      `${program} ist nicht installiert; installiere ${install} (unter Debian oder Ubuntu: apt install ${debian})`,
    ),
  cannotCompile: ({ en, fr, de }: Text): Text =>
    text(
      `the bot does not compile: ${en}`,
      `le bot ne compile pas : ${fr}`,
      `der Bot lässt sich nicht kompilieren: ${de}`,
    ),
  cannotStart: ({ en, fr, de }: Text): Text =>
    text(
      `the bot cannot start: ${en}`,
      `le bot ne démarre pas : ${fr}`,
      `der Bot startet nicht: ${de}`,
    ),
  neverStarts: (seconds: number): Text =>
    text(
      `the bot did not start within ${seconds} s (--start-timeout)`,
      `le bot n'a pas démarré en ${seconds} s (--start-timeout)`,
      `der Bot ist nicht innert ${seconds} s gestartet (--start-timeout)`,
    ),
  noResources: (code: string): Text =>
    text(
      `the system refuses to start another program (${code}); use fewer --threads, or raise its limits on open files and processes`,
      `le système refuse de lancer un programme de plus (${code}) ; réduisez --threads, ou relevez ses limites de fichiers ouverts et de processus`,
      `das System startet kein weiteres Programm (${code}); verwende weniger --threads oder erhöhe seine Grenzen für offene Dateien und Prozesse`,
    ),
  badCommand: (typed: string): Text =>
    text(
      `${quote(typed)} must be a command with all its quotes closed, such as "exec:python3 bot.py"`,
      `${quote(typed)} doit être une commande dont tous les guillemets sont fermés, comme "exec:python3 bot.py"`,
      `${quote(typed)} muss ein Befehl sein, der alle Anführungszeichen schliesst, etwa "exec:python3 bot.py"`,
    ),
};
