// Why a player cannot be entered.
import { printable, quote, type Text, text } from '../../core/text.ts';

const LANGUAGES = 'Python, Java, C, C++, JavaScript, TypeScript';

export const words = {
  notABot: text(
    `not a bot: it is no source file (${LANGUAGES}), jar, zip or executable`,
    `ce n'est pas un bot : ni un fichier source (${LANGUAGES}), ni un jar, un zip ou un exécutable`,
    `kein Bot: weder Quelldatei (${LANGUAGES}) noch Jar, Zip oder ausführbare Datei`,
  ),
  noSource: text(
    `it holds no source file (${LANGUAGES}) and no script named "run"`,
    `il n'y a ni fichier source (${LANGUAGES}) ni script nommé "run"`,
    `es gibt weder eine Quelldatei (${LANGUAGES}) noch ein Skript namens "run"`,
  ),
  emptyClass: text(
    'no bot in this folder',
    'aucun bot dans ce dossier',
    'kein Bot in diesem Ordner',
  ),
  unclearEntry: (files: readonly string[]): Text => {
    const list = printable(files.join(', '));
    return text(
      `it is not clear which file to start (${list}); name one of them "bot" or "main", or add a script named "run"`,
      `on ne sait pas quel fichier lancer (${list}) ; nommez un seul d'entre eux "bot" ou "main", ou ajoutez un script "run"`,
      `unklar, welche Datei zu starten ist (${list}); genau eine davon "bot" oder "main" nennen oder ein Skript "run" beilegen`,
    );
  },
  tooLarge: (megabytes: number, files: number): Text =>
    text(
      `too large: the limit is ${megabytes} MB and ${files} files, once unpacked`,
      `trop gros : la limite est de ${megabytes} Mo et de ${files} fichiers, une fois décompressé`,
      `zu gross: entpackt sind höchstens ${megabytes} MB und ${files} Dateien erlaubt`,
    ),
  badZip: text(
    'the zip is damaged, encrypted or no zip at all',
    "le zip est abîmé ou chiffré, ou ce n'est pas un zip",
    'die Zip-Datei ist beschädigt, verschlüsselt oder gar keine',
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
      `${program} ist nicht installiert; bitte ${install} installieren (unter Debian oder Ubuntu: apt install ${debian})`,
    ),
  cannotCompile: (cause: string): Text =>
    text(
      `it does not compile: ${cause}`,
      `la compilation échoue : ${cause}`,
      `das Kompilieren schlägt fehl: ${cause}`,
    ),
  cannotStart: (cause: string): Text =>
    text(`it cannot start: ${cause}`, `il ne démarre pas : ${cause}`, `er startet nicht: ${cause}`),
  neverStarts: (seconds: number): Text =>
    text(
      `it did not start within ${seconds} s (--start-timeout)`,
      `il n'a pas démarré en ${seconds} s (--start-timeout)`,
      `er ist nicht innert ${seconds} s gestartet (--start-timeout)`,
    ),
  noResources: (code: string): Text =>
    text(
      `the system refuses to start another program (${code}); use fewer --threads, or raise its limits on open files and processes`,
      `le système refuse de lancer un programme de plus (${code}) ; réduisez --threads, ou relevez ses limites de fichiers ouverts et de processus`,
      `das System startet kein weiteres Programm (${code}); weniger --threads verwenden oder seine Grenzen für offene Dateien und Prozesse erhöhen`,
    ),
  badCommand: (typed: string): Text =>
    text(
      `${quote(typed)} needs a command with its quotes closed, as in "exec:python3 bot.py"`,
      `${quote(typed)} attend une commande aux guillemets fermés, comme "exec:python3 bot.py"`,
      `${quote(typed)} braucht einen Befehl mit paarigen Anführungszeichen wie "exec:python3 bot.py"`,
    ),
};
