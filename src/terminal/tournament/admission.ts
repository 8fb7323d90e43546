// Before the first game: says how far the bots are confined, checks them, and says who is entered.
import { checkPlayerCount } from '../../core/rating/schedule.ts';
import { labelled, type Text, text, verbatim } from '../../core/text.ts';
import { lineupOf, readContestant, withUniqueNames } from '../../node/outside/contestant.ts';
import { CAN_CAP_MEMORY, findBubblewrap, type Sandbox } from '../../node/outside/sandbox.ts';
import type { Context } from '../cli/command.ts';
import type { RatingOptions } from '../commands/rating-fields.ts';
import { type Lines, linesIn } from '../io/lines.ts';
import { fitted, warn } from '../io/output.ts';
import { checkContestants, type Refusal } from '../outside/check.ts';
import type { Checked, Setting } from '../outside/players.ts';
import { refusalText } from './summary.ts';

const words = {
  confined: text(
    'The bots are confined by bubblewrap. They have no network, and cannot see each other, the results or your files.',
    "Les bots sont isolés par bubblewrap. Ils n'ont accès ni au réseau, ni aux autres bots, ni aux résultats, ni à vos fichiers.",
    'Die Bots sind mit bubblewrap abgeschottet. Sie erreichen weder das Netz noch die anderen Bots, die Ergebnisse oder deine Dateien.',
  ),
  unconfined: text(
    'The bots are only partly confined. Each runs in a copy of its own files, without your environment variables, but it could read or change any of your files and use the network.',
    "Les bots ne sont que partiellement isolés. Chacun tourne dans une copie de ses fichiers, sans vos variables d'environnement, mais il pourrait lire ou modifier tous vos fichiers et utiliser le réseau.",
    'Die Bots sind nur teilweise abgeschottet. Jeder läuft in einer Kopie seiner Dateien und ohne deine Umgebungsvariablen, könnte aber alle deine Dateien lesen oder ändern und das Netz benutzen.',
  ),
  memory: (megabytes: number): Text =>
    text(
      `Each bot has ${megabytes} MB of memory.`,
      `Chaque bot dispose de ${megabytes} Mo de mémoire.`,
      `Jeder Bot hat ${megabytes} MB Speicher.`,
    ),
  install: text(
    'To confine them fully, install bubblewrap (on Debian or Ubuntu: apt install bubblewrap).',
    'Pour les isoler entièrement, installez bubblewrap (sous Debian ou Ubuntu : apt install bubblewrap).',
    'Installiere bubblewrap, um sie ganz abzuschotten (unter Debian oder Ubuntu: apt install bubblewrap).',
  ),
  broken: text(
    'Bubblewrap would confine them fully, but it does not work here',
    'Bubblewrap les isolerait entièrement, mais il ne fonctionne pas ici',
    'Bubblewrap würde sie ganz abschotten, läuft hier aber nicht',
  ),
  otherSystem: text(
    'Their memory is not limited. To confine them fully, use Linux with bubblewrap.',
    "Leur mémoire n'est pas limitée. Pour les isoler entièrement, il faut Linux et bubblewrap.",
    'Ihr Speicher ist nicht begrenzt. Ganz abschotten lassen sie sich nur unter Linux mit bubblewrap.',
  ),
  asTyped: text(
    'Not confined, and run with your rights',
    'Non isolés, et lancés avec vos droits',
    'Nicht abgeschottet und mit deinen Rechten gestartet',
  ),
  checking: text(
    'Building the bots and checking that they start…',
    'Compilation des bots et essai de démarrage…',
    'Die Bots werden gebaut und zur Probe gestartet…',
  ),
  entered: (count: number): Text =>
    text(`Entered (${count})`, `Inscrits (${count})`, `Im Turnier (${count})`),
  strays: text(
    'Ignored, as they are not bots',
    'Ignorés, car ce ne sont pas des bots',
    'Übergangen, weil es keine Bots sind',
  ),
  sharedCode: text(
    'Not entered, since a name that starts with _ marks shared code',
    'Non inscrits, car un nom qui commence par _ désigne du code partagé',
    'Nicht im Turnier, weil ein Name mit _ am Anfang gemeinsamen Code bezeichnet',
  ),
};

const namesOf = (all: readonly { name: string }[]): string[] => all.map(({ name }) => name);

const listed = (label: Text, names: readonly string[]): Lines =>
  names.length > 0 && labelled(label, verbatim(names.join(', ')));

function confinement({ bubblewrap, failure, megabytes }: Sandbox): Lines {
  if (bubblewrap) return [words.confined, words.memory(megabytes)];
  if (!CAN_CAP_MEMORY) return [words.unconfined, words.otherSystem];
  const advice = failure ? labelled(words.broken, verbatim(failure)) : words.install;
  return [words.unconfined, advice, words.memory(megabytes)];
}

export async function admit(
  setting: Setting,
  { isArena, save, memory, startTimeout, kaggle = false }: RatingOptions,
  { args, language }: Context,
): Promise<{ players: Checked[]; absent: Refusal[] }> {
  function tell(...lines: readonly Lines[]): void {
    for (const line of fitted(linesIn(language, lines))) warn(line);
  }
  const typed = args.map((it) => readContestant(it, setting.loaded.levels));
  const lineup = isArena
    ? { contestants: typed, sharedCode: [], strays: [] }
    : lineupOf(typed, save);
  checkPlayerCount(lineup.contestants.length);
  const contestants = withUniqueNames(lineup.contestants);

  const programs = contestants.filter(({ kind }) => kind === 'submission' || kind === 'command');
  const unconfined = programs.filter((it) => it.kind !== 'submission' || it.isOwnFile);
  const needsSandbox = unconfined.length < programs.length;
  const paths = typed.filter(({ kind }) => kind === 'submission').map(({ source }) => source);
  const hidden = save === undefined ? paths : [...paths, save];
  const sandbox = { ...(needsSandbox && findBubblewrap()), megabytes: memory, hidden, tools: [] };
  tell(
    needsSandbox && confinement(sandbox),
    // In an arena of the user's own files and commands, nobody expects them to be confined.
    (needsSandbox || !isArena) && listed(words.asTyped, namesOf(unconfined)),
    process.stderr.isTTY && programs.length > 0 && words.checking,
  );

  const { players, absent } = await checkContestants(contestants, setting, {
    sandbox,
    kaggle,
    startTimeout,
  });
  if (contestants.some(({ isInClass }) => isInClass)) {
    tell(
      listed(words.entered(players.length), namesOf(players)),
      absent.map(refusalText),
      listed(words.strays, lineup.strays),
      listed(words.sharedCode, lineup.sharedCode),
    );
  }
  return { players, absent };
}
