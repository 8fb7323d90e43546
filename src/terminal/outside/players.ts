// Outside players at the command line: checked before any game, then reached through a channel.

import { availableParallelism } from 'node:os';
import { InputError, itemAt } from '../../core/errors.ts';
import type { Participant } from '../../core/match.ts';
import type { Side } from '../../core/rating/encounter.ts';
import { type Entrant, sideOf } from '../../core/rating/fixtures.ts';
import { type Conduct, cleanConduct, outsideParticipant } from '../../core/rating/supervisor.ts';
import { compose, fold, printable, type Text, text } from '../../core/text.ts';
import type { Engines } from '../../games/engines.ts';
import { engines } from '../../node/engines.ts';
import { type Contestant, readContestants } from '../../node/outside/contestant.ts';
import { precompiled } from '../../node/outside/java.ts';
import { tryProgram } from '../../node/outside/process.ts';
import { moduleDialect, ProgramChannel, programDialect } from '../../node/outside/program.ts';
import type { LoadedGame, RemoteBot } from '../games/terminal-game.ts';

/** A contestant that was found ready to play. */
export type Checked = Contestant & {
  /** Milliseconds to allow for its start. */
  readonly startup: number;
  /** The game's options that it needs, where they differ from the defaults. */
  readonly options?: object;
};

/** A contestant that cannot play, and why. */
export interface Unfit {
  readonly contestant: Contestant;
  readonly cause: Text;
  /** What it printed as it gave up. */
  readonly log: string;
}

const words = {
  cannotStart: ({ name, source }: Contestant, cause: string): Text => {
    const who = printable(`${name} (${source})`);
    return text(
      `${who} cannot start: ${cause}`,
      `${who} ne démarre pas : ${cause}`,
      `${who} startet nicht: ${cause}`,
    );
  },
  noUrl: (game: Text, url: string): Text =>
    text(
      `${game.en} has no players at a URL (${url}); give a file or exec:COMMAND`,
      `${game.fr} n'a pas de joueurs par URL (${url}) ; indiquez un fichier ou exec:COMMANDE`,
      `${game.de} hat keine Spieler hinter einer URL (${url}); eine Datei oder exec:BEFEHL angeben`,
    ),
};

function remoteAt(loaded: LoadedGame, url: string, milliseconds: number): Promise<RemoteBot> {
  if (!loaded.remote) throw new InputError(words.noUrl(loaded.title, printable(url)));
  return loaded.remote(url, milliseconds / 1000);
}

/** Of what a runtime printed as it gave up, the line that says why. */
function causeIn(log: string): string | undefined {
  const lines = log.split('\n').filter((line) => /^\S/.test(line));
  return (lines.find((line) => /(error|exception)\b[^:]*: /i.test(line)) ?? lines.at(-1))?.trim();
}

async function check(
  it: Contestant,
  loaded: LoadedGame,
  milliseconds: number,
): Promise<Checked | Unfit> {
  if ('command' in it) {
    const command = await precompiled(it.command);
    const trial = await tryProgram(command);
    if ('startup' in trial) return { ...it, command, ...trial };
    const cause = causeIn(trial.log)?.replace(/^sh: (line )?\d+: exec: /, '') ?? trial.ending;
    return {
      contestant: it,
      cause: words.cannotStart(it, printable(cause.slice(0, 300))),
      log: trial.log,
    };
  }
  try {
    if (it.kind === 'level') {
      await engines.bot(loaded.name, it.source);
      return { ...it, startup: 0 };
    }
    const remote = await remoteAt(loaded, it.source, milliseconds);
    await remote.greet();
    return { ...it, startup: 0, options: remote.options };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { contestant: it, cause: error.text, log: '' };
  }
}

/**
 * A folder's bot that cannot start is `absent`, as long as two others can play. For any other, one
 * error names all that cannot, so that a teacher need not find them one by one.
 */
export async function checkContestants(
  contestants: readonly Contestant[],
  loaded: LoadedGame,
  milliseconds: number,
): Promise<{ readonly players: Checked[]; readonly absent: Unfit[] }> {
  const results: (Checked | Unfit)[] = [];
  const waiting = contestants.entries();
  async function work(): Promise<void> {
    for (const [index, it] of waiting) results[index] = await check(it, loaded, milliseconds);
  }
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  const players = results.filter((it) => 'startup' in it);
  const absent = results.filter((it) => 'cause' in it);
  if (absent.every(({ contestant }) => contestant.found && players.length >= 2))
    return { players, absent };
  throw new InputError(compose((it) => absent.map(({ cause }) => cause[it]).join('; ')));
}

/** One player for each text. */
export async function checkTyped(
  typed: readonly string[],
  loaded: LoadedGame,
  milliseconds: number,
): Promise<Checked[]> {
  const contestants = typed.map((it) => itemAt(readContestants(it, loaded.levels), 0));
  return (await checkContestants(contestants, loaded, milliseconds)).players;
}

export function optionsNeededBy(players: readonly Checked[]): object {
  return Object.assign({}, ...players.map(({ options }) => options));
}

export function participantOf({ kind, name, source }: Contestant): Participant {
  return kind === 'level' ? { kind: 'bot', level: fold(source) } : outsideParticipant(name);
}

/** The game that an outside player is asked about. */
export interface Setting {
  readonly loaded: LoadedGame;
  readonly options: unknown;
  readonly milliseconds: number;
}

/** A level as it is, and any other player behind its channel. `onLog` gets a program's log. */
export async function entrantOf(
  player: Checked,
  { loaded, options, milliseconds }: Setting,
  levels: Engines,
  onLog?: (text: string) => void,
): Promise<Entrant> {
  const participant = participantOf(player);
  if ('command' in player) {
    const dialect =
      player.kind === 'module'
        ? moduleDialect(milliseconds)
        : programDialect(loaded.game, options, milliseconds);
    return { participant, channel: new ProgramChannel(player, dialect, onLog) };
  }
  return player.kind === 'level'
    ? { participant, player: await levels.bot(loaded.name, player.source) }
    : { participant, channel: await remoteAt(loaded, player.source, milliseconds) };
}

export interface Seated {
  readonly side: Side;
  /** Only an outside player has one. */
  readonly conduct?: Conduct;
  close?(): Promise<void>;
}

/** A player for games on this thread, under supervision unless it is a level. */
export async function seatPlayer(player: Checked, setting: Setting): Promise<Seated> {
  const [entrant, conduct] = [await entrantOf(player, setting, engines), cleanConduct()];
  const side = sideOf(setting.loaded.game, entrant, {
    milliseconds: setting.milliseconds,
    conduct,
  });
  return 'player' in entrant
    ? { side }
    : { side, conduct, close: async () => entrant.channel.close?.() };
}
