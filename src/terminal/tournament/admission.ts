// Before the first game: says how far the bots are confined, checks them, and says who is entered.
import type { Values } from '../../core/options.ts';
import { checkPlayerCount } from '../../core/rating/schedule.ts';
import { labelled, printable, type Text, text, verbatim } from '../../core/text.ts';
import {
  type Contestant,
  type Lineup,
  namedApart,
  readContestant,
  readLineup,
} from '../../node/outside/contestant.ts';
import { isConfined } from '../../node/outside/prepare.ts';
import { CAN_CAP_MEMORY, findBubblewrap, type Sandbox } from '../../node/outside/sandbox.ts';
import type { Context } from '../cli/command.ts';
import type { RatingFields } from '../commands/rating-fields.ts';
import { fitted, warn } from '../io/output.ts';
import { checkContestants, type Refusal, refusalText } from '../outside/check.ts';
import type { Checked, Setting } from '../outside/players.ts';
import { words as shared } from './words.ts';

const words = {
  confined: (megabytes: number): Text =>
    text(
      `The bots are confined by bubblewrap. Each has a copy of its own files and ${megabytes} MB of memory. It has no network, and cannot see the other bots, the results, your files or your environment.`,
      `Les bots sont confinés par bubblewrap. Chacun a une copie de ses fichiers et ${megabytes} Mo de mémoire. Il n'a pas de réseau, et ne voit ni les autres bots, ni les résultats, ni vos fichiers, ni votre environnement.`,
      `Die Bots sind mit bubblewrap abgeschottet. Jeder hat eine Kopie seiner Dateien und ${megabytes} MB Speicher. Er hat kein Netz und sieht weder die anderen Bots noch die Ergebnisse, deine Dateien oder deine Umgebung.`,
    ),
  unconfined: text(
    'The bots are only partly confined. Each runs in a copy of its own files, without your environment variables, but it could read or change any of your files and use the network.',
    "Les bots ne sont que partiellement confinés. Chacun tourne dans une copie de ses fichiers, sans vos variables d'environnement, mais il pourrait lire ou modifier tous vos fichiers et utiliser le réseau.",
    'Die Bots sind nur teilweise abgeschottet. Jeder läuft in einer Kopie seiner Dateien und ohne deine Umgebungsvariablen, könnte aber alle deine Dateien lesen oder ändern und das Netz benutzen.',
  ),
  install: (megabytes: number): Text =>
    text(
      `Each has ${megabytes} MB of memory. To confine them fully, install bubblewrap (on Debian or Ubuntu: apt install bubblewrap).`,
      `Chacun a ${megabytes} Mo de mémoire. Pour les confiner entièrement, installez bubblewrap (sous Debian ou Ubuntu : apt install bubblewrap).`,
      `Jeder hat ${megabytes} MB Speicher. Für die volle Abschottung bubblewrap installieren (unter Debian oder Ubuntu: apt install bubblewrap).`,
    ),
  broken: (megabytes: number, cause: string): Text =>
    text(
      `Each has ${megabytes} MB of memory. Bubblewrap would confine them fully, but it does not work here: ${cause}`,
      `Chacun a ${megabytes} Mo de mémoire. Bubblewrap les confinerait entièrement, mais il ne fonctionne pas ici : ${cause}`,
      `Jeder hat ${megabytes} MB Speicher. Bubblewrap würde sie ganz abschotten, läuft hier aber nicht: ${cause}`,
    ),
  otherSystem: text(
    'Their memory has no cap. Full confinement needs Linux with bubblewrap.',
    "Leur mémoire n'est pas limitée. Le confinement complet demande Linux et bubblewrap.",
    'Ihr Speicher ist nicht begrenzt. Die volle Abschottung braucht Linux mit bubblewrap.',
  ),
  asTyped: text(
    'Not confined, and run with your rights',
    'Non confinés, et lancés avec vos droits',
    'Nicht abgeschottet, mit deinen Rechten gestartet',
  ),
  entered: (count: number): Text =>
    text(`Entered (${count})`, `Inscrits (${count})`, `Dabei (${count})`),
  sharedCode: text(
    'Not entered, since a name that starts with _ marks shared code',
    'Non inscrits, car un nom qui commence par _ désigne du code partagé',
    'Nicht dabei, weil ein Name mit _ am Anfang gemeinsamen Code bezeichnet',
  ),
};

const listed = (label: Text, names: readonly string[]): Text[] =>
  names.length > 0 ? [labelled(label, verbatim(printable(names.join(', '))))] : [];

function sandboxLines({ bubblewrap, failure, megabytes }: Sandbox): Text[] {
  if (bubblewrap) return [words.confined(megabytes)];
  if (!CAN_CAP_MEMORY) return [words.unconfined, words.otherSystem];
  const advice = failure ? words.broken(megabytes, printable(failure)) : words.install(megabytes);
  return [words.unconfined, advice];
}

/** Accounts for every item of a class. */
function intakeLines(
  { contestants, sharedCode }: Lineup,
  players: readonly Checked[],
  absent: readonly Refusal[],
): Text[] {
  if (!contestants.some(({ found }) => found)) return [];
  return [
    ...listed(
      words.entered(players.length),
      players.map(({ name }) => name),
    ),
    ...absent.map((it) => labelled(shared.leftOut, refusalText(it))),
    ...listed(words.sharedCode, sharedCode),
  ];
}

export async function admit(
  setting: Setting,
  { isArena, save, memory, startTimeout }: Values<RatingFields> & { readonly isArena: boolean },
  { args, given, language }: Context,
): Promise<{ players: Checked[]; absent: Refusal[]; kaggle: boolean }> {
  function say(lines: readonly Text[]): void {
    for (const line of fitted(lines.map((it) => it[language]))) warn(line);
  }
  const { levels } = setting.loaded;
  const lineup: Lineup = isArena
    ? { contestants: args.map((it) => readContestant(it, levels)), paths: args, sharedCode: [] }
    : readLineup(args, levels, save);
  checkPlayerCount(lineup.contestants.length);
  const contestants = namedApart(lineup.contestants);

  const inSandbox = (it: Contestant): boolean =>
    it.kind === 'submission' && isConfined(it, isArena);
  const programs = contestants.filter(({ kind }) => kind === 'submission' || kind === 'command');
  const needsSandbox = programs.some(inSandbox);
  const hidden = [...lineup.paths, ...(save === undefined ? [] : [save])];
  const sandbox = { ...(needsSandbox && findBubblewrap()), megabytes: memory, hidden, tools: [] };
  if (needsSandbox) say(sandboxLines(sandbox));
  // In an arena of the user's own files and commands, nobody expects them to be confined.
  const free = programs.filter((it) => !inSandbox(it)).map(({ name }) => name);
  if (needsSandbox || !isArena) say(listed(words.asTyped, free));
  if (process.stderr.isTTY && programs.length > 0) say([shared.checking]);

  const kaggle = given.kaggle === true;
  const settings = { sandbox, trustsFiles: isArena, kaggle, startTimeout };
  const { players, absent } = await checkContestants(contestants, setting, settings);
  say(intakeLines(lineup, players, absent));
  return { players, absent, kaggle };
}
