// Builds and tries every player before the first game, so that each is either entered or refused.
import { createHash } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { basename } from 'node:path';
import { InputError, itemAt } from '../../core/errors.ts';
import { secureRandom } from '../../core/random.ts';
import { compose, fold, labelled, printable, type Text, verbatim } from '../../core/text.ts';
import { engines } from '../../node/engines.ts';
import { fileError } from '../../node/files.ts';
import { type Contestant, readContestant } from '../../node/outside/contestant.ts';
import { type Preparation, prepareCommand, prepareSubmission } from '../../node/outside/prepare.ts';
import { RefusalError } from '../../node/outside/refusal.ts';
import { findBubblewrap } from '../../node/outside/sandbox.ts';
import { type TrialSettings, tryProgram } from '../../node/outside/trial.ts';
import { DEFAULT_MEMORY, DEFAULT_START_TIMEOUT } from '../cli/common-fields.ts';
import { warn } from '../io/output.ts';
import { logLines } from './faults.ts';
import { type Checked, dialectOf, type PlayerInfo, remoteAt, type Setting } from './players.ts';

/** A contestant that cannot play, and why. */
export interface Refusal extends Pick<PlayerInfo, 'name' | 'source' | 'id'> {
  readonly cause: Text;
  /** What its compiler printed, or the bot itself as it gave up. */
  readonly log: string;
}

export interface CheckSettings extends Preparation {
  /** The seconds that a bot has to start. */
  readonly startTimeout: number;
}

/** A trial mostly waits, so even a small machine runs several at a time. */
const PARALLEL_CHECKS = Math.max(4, availableParallelism());

/** Kaggle's board, unless another is asked for. */
const KAGGLE_OPTIONS = { size: '7x6' };

function playerKey(name: string, digest: string): string {
  return createHash('sha256').update(`${name}\0${digest}`).digest('hex').slice(0, 16);
}

/** The first decision of a game that is dealt for this purpose alone. */
function sampleQuestion(
  kind: PlayerInfo['kind'],
  setting: Setting,
): Omit<TrialSettings, 'milliseconds'> {
  const { game } = setting.loaded;
  let state = game.start(setting.options as object);
  while (game.turn(state) === 'chance')
    state = game.play(state, game.chance?.(state, secureRandom));
  const [seat, moves] = [Number(game.turn(state)), game.moves(state)];
  const dialect = dialectOf(kind, setting);
  return {
    question: dialect.question(game.view(state, seat), { moves, random: secureRandom }, seat),
    isAnswer: (line) => 'move' in dialect.answer(line, moves),
  };
}

async function check(it: Contestant, setting: Setting, settings: CheckSettings): Promise<Checked> {
  const { name, named, source } = it;
  if (it.kind === 'level') {
    await engines.bot(setting.loaded.name, source);
    return { name, named, source, kind: 'level', key: playerKey(name, fold(source)) };
  }
  if (it.kind === 'url') {
    const { greet, options } = await remoteAt(source, setting);
    await greet();
    return { name, named, source, kind: 'url', key: playerKey(name, source), options };
  }
  const { launch, digest, language, isModule, overage } =
    it.kind === 'command' ? prepareCommand(it.command) : await prepareSubmission(it, settings);
  const kind = isModule ? 'module' : 'program';
  const milliseconds = 1000 * settings.startTimeout;
  const start = await tryProgram(launch, { ...sampleQuestion(kind, setting), milliseconds });
  return {
    ...{ name, named, source, kind, language, id: idOf(it) },
    key: playerKey(name, overage ? `${digest} kaggle` : digest),
    program: { launch, overage, ...start },
    options: overage ? KAGGLE_OPTIONS : undefined,
  };
}

const idOf = (it: Contestant): string | undefined => ('id' in it ? it.id : undefined);

function refusalOf(it: Contestant, error: unknown): Refusal {
  // A file that cannot be read is that student's trouble too. Any other error is Tapis's own.
  const { path } = error as NodeJS.ErrnoException;
  if (!(error instanceof InputError) && !path) throw error;
  const cause = (error instanceof InputError ? error : fileError(basename(path ?? ''), error)).text;
  const log = error instanceof RefusalError ? error.log : '';
  return { name: it.name, source: it.source, id: idOf(it), cause, log };
}

/** Who was refused, and why. */
export function refusalText({ name, source, cause }: Refusal): Text {
  return labelled(verbatim(printable(name === source ? name : `${name} (${source})`)), cause);
}

/**
 * A bot of a class that cannot play is `absent`, as long as two others can. For any other, one error
 * names all that cannot, so that nobody has to find them one by one.
 */
export async function checkContestants(
  contestants: readonly Contestant[],
  setting: Setting,
  settings: CheckSettings,
): Promise<{ readonly players: Checked[]; readonly absent: Refusal[] }> {
  const results: (Checked | Refusal)[] = [];
  const waiting = contestants.entries();
  async function work(): Promise<void> {
    for (const [index, it] of waiting) {
      results[index] = await check(it, setting, settings).catch((error) => refusalOf(it, error));
    }
  }
  await Promise.all(Array.from({ length: PARALLEL_CHECKS }, work));
  const players = results.filter((it) => 'key' in it);
  const absent = results.filter((it) => 'cause' in it);
  const fatal = absent.filter(
    (it) => players.length < 2 || !itemAt(contestants, results.indexOf(it)).found,
  );
  if (fatal.length === 0) return { players, absent };
  // Someone at a terminal wants the compiler's or the bot's own words too.
  if (process.stderr.isTTY)
    for (const line of fatal.flatMap(({ log }) => logLines(log))) warn(line);
  const causes = fatal.map((it) =>
    ['level', 'url'].includes(itemAt(contestants, results.indexOf(it)).kind)
      ? it.cause
      : refusalText(it),
  );
  throw new InputError(compose((language) => causes.map((it) => it[language]).join('; ')));
}

/** One player, as it is typed after `--level`. `changes` are for one that is not the user's own. */
export async function checkTyped(
  typed: string,
  setting: Setting,
  changes: Partial<CheckSettings> = {},
): Promise<Checked> {
  const contestant = readContestant(typed, setting.loaded.levels);
  const sandbox = { ...findBubblewrap(), megabytes: DEFAULT_MEMORY, hidden: [], tools: [] };
  const usual = { sandbox, trustsFiles: true, kaggle: false, startTimeout: DEFAULT_START_TIMEOUT };
  const { players } = await checkContestants([contestant], setting, { ...usual, ...changes });
  return itemAt(players, 0);
}
