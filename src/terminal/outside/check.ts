// Builds and tries every player before the first game, so that each is either entered or refused.
import { createHash } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { basename } from 'node:path';
import { InputError, itemAt } from '../../core/errors.ts';
import { secureRandom } from '../../core/random.ts';
import { fold, joinedBy, labelled, printable, type Text, verbatim } from '../../core/text.ts';
import { engines } from '../../node/engines.ts';
import { fileError } from '../../node/files.ts';
import { type Contestant, readContestant } from '../../node/outside/contestant.ts';
import { prepare } from '../../node/outside/prepare.ts';
import { RefusalError } from '../../node/outside/refusal.ts';
import { findBubblewrap, type Sandbox } from '../../node/outside/sandbox.ts';
import { type Sample, tryProgram } from '../../node/outside/trial.ts';
import { DEFAULT_MEMORY, DEFAULT_START_TIMEOUT } from '../cli/common-fields.ts';
import { warn } from '../io/output.ts';
import { endOfLog } from './faults.ts';
import { type Checked, dialectOf, type PlayerInfo, remoteAt, type Setting } from './players.ts';

/** A contestant that cannot play, and why. */
export interface Refusal extends Pick<PlayerInfo, 'name' | 'source' | 'id'> {
  readonly cause: Text;
  /** What its compiler printed, or what the bot printed before it failed. */
  readonly log: string;
}

interface CheckSettings {
  readonly sandbox: Sandbox;
  readonly kaggle: boolean;
  /** The seconds that a bot has to start. */
  readonly startTimeout: number;
}

/** A trial mostly waits, so even a small machine runs several at a time. */
const PARALLEL_CHECKS = Math.max(4, availableParallelism());

/** Kaggle's board, unless another is asked for. */
const KAGGLE_OPTIONS = { size: '7x6' };

/** The first decision of a game that is dealt only for the trial. */
function sampleOf(kind: PlayerInfo['kind'], setting: Setting): Sample {
  const { game } = setting.loaded;
  let state = game.start(setting.options as object);
  while (game.turn(state) === 'chance') {
    state = game.play(state, game.chance?.(state, secureRandom));
  }
  const [seat, moves] = [Number(game.turn(state)), game.moves(state)];
  const dialect = dialectOf(kind, setting);
  return {
    question: dialect.question(game.view(state, seat), { moves, random: secureRandom }, seat),
    isAnswer: (line) => 'move' in dialect.answer(line, moves),
  };
}

async function check(it: Contestant, setting: Setting, settings: CheckSettings): Promise<Checked> {
  const { name, source, id } = it;
  const keyOf = (digest: string): string =>
    createHash('sha256').update(`${name}\0${digest}`).digest('hex').slice(0, 16);
  if (it.kind === 'level') {
    await engines.bot(setting.loaded.name, source);
    return { name, source, kind: 'level', key: keyOf(fold(source)) };
  }
  if (it.kind === 'url') {
    const { greet, options } = await remoteAt(source, setting);
    await greet();
    return { name, source, kind: 'url', key: keyOf(source), options };
  }
  const { launch, digest, language, isModule, overage } = await prepare(it, settings);
  const kind = isModule ? 'module' : 'program';
  const start = await tryProgram(launch, sampleOf(kind, setting), 1000 * settings.startTimeout);
  const program = { launch, overage, ...start };
  // Only a Kaggle agent has an overage.
  const [key, options] = overage ? [keyOf(`${digest} kaggle`), KAGGLE_OPTIONS] : [keyOf(digest)];
  return { name, source, id, kind, language, key, program, options };
}

function refusalOf({ name, source, id }: Contestant, error: unknown): Refusal {
  // A file that cannot be read keeps only its own bot out. Any other error is a bug in Tapis.
  const { path } = error as NodeJS.ErrnoException;
  if (!(error instanceof InputError) && !path) throw error;
  const cause = (error instanceof InputError ? error : fileError(basename(path ?? ''), error)).text;
  return { name, source, id, cause, log: error instanceof RefusalError ? error.log : '' };
}

/**
 * A bot of a class that cannot play is `absent`, as long as two players are left. Any other refusal
 * is an error, which names them all so that nobody has to find them one by one.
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
  const errors: Text[] = [];
  for (const [index, { kind, isInClass, source }] of contestants.entries()) {
    const result = itemAt(results, index);
    if ('key' in result || (isInClass && players.length >= 2)) continue;
    if (process.stderr.isTTY) for (const line of endOfLog(result.log)) warn(line);
    // The error of a level or a URL names it already.
    const isNamed = kind === 'level' || kind === 'url';
    errors.push(isNamed ? result.cause : labelled(verbatim(printable(source)), result.cause));
  }
  if (errors.length > 0) throw new InputError(joinedBy('; ', errors));
  return { players, absent: results.filter((it) => 'cause' in it) };
}

/** Checks a single player, such as the one that is typed after `--level`. */
export async function checkTyped(
  typed: string,
  setting: Setting,
  kaggle = false,
): Promise<Checked> {
  const contestant = readContestant(typed, setting.loaded.levels);
  const sandbox = { ...findBubblewrap(), megabytes: DEFAULT_MEMORY, hidden: [], tools: [] };
  const settings = { sandbox, kaggle, startTimeout: DEFAULT_START_TIMEOUT };
  return itemAt((await checkContestants([contestant], setting, settings)).players, 0);
}
