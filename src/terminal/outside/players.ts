// Seats a player that has passed its check: a level as it is, and any other behind a channel.
import { InputError } from '../../core/errors.ts';
import type { Player, Seat } from '../../core/game.ts';
import type { Participant } from '../../core/match.ts';
import {
  type Conditions,
  conditionsOf,
  type Entrant,
  type Side,
} from '../../core/rating/encounter.ts';
import { emptyStats, type MoveStats } from '../../core/rating/faults.ts';
import { type Channel, outsideParticipant, supervise } from '../../core/rating/supervisor.ts';
import { fold, printable, type Text, text } from '../../core/text.ts';
import { type GameName, loadGame } from '../../games/catalog.ts';
import type { Engines } from '../../games/engines.ts';
import { engines } from '../../node/engines.ts';
import { type Dialect, moduleDialect, programDialect } from '../../node/outside/dialects.ts';
import { type Program, ProgramChannel } from '../../node/outside/program.ts';
import { loadForTerminal } from '../games/list.ts';
import type { LoadedGame, RemoteBot } from '../games/terminal-game.ts';

export const PLAYER_KINDS = ['level', 'url', 'module', 'program'] as const;

/** What the results say of a player. */
export interface PlayerInfo {
  readonly name: string;
  /** What was typed for it, or its path in the class. */
  readonly source: string;
  readonly kind: (typeof PLAYER_KINDS)[number];
  /** A submission's programming language, such as `python`. */
  readonly language?: string | undefined;
  /** Moodle's id of the submission. */
  readonly id?: string | undefined;
  /** A hash of its name and its files, under which a saved tournament keeps its games. */
  readonly key: string;
}

/** A player that is ready to play. It is plain data, so that it can be handed to a thread. */
export interface Checked extends PlayerInfo {
  readonly program?: Program | undefined;
  /** The game's options that it needs, where they differ from the defaults. */
  readonly options?: object | undefined;
}

/** The game that an outside player is asked about. */
export interface Setting {
  readonly loaded: LoadedGame;
  readonly options: unknown;
  /** The time for a move. */
  readonly milliseconds: number;
}

/** The setting of a tournament or an arena. */
export interface Contest extends Conditions {
  readonly loaded: LoadedGame;
}

export async function contestOf(terms: {
  game: GameName;
  options: object;
  timeout: number;
  seed: number;
}): Promise<Contest> {
  const timing = { seed: terms.seed, milliseconds: Math.round(1000 * terms.timeout) };
  const conditions = await conditionsOf(await loadGame(terms.game), terms.options, timing);
  return { ...conditions, loaded: await loadForTerminal(conditions) };
}

const noUrl = (game: Text, url: string): Text =>
  text(
    `in ${game.en}, a bot cannot be a URL (${url}); give a file or exec:COMMAND`,
    `${game.fr} n'accepte pas d'URL comme bot (${url}) ; indiquez un fichier ou exec:COMMANDE`,
    `bei ${game.de} kann ein Bot keine URL sein (${url}); gib eine Datei oder exec:BEFEHL an`,
  );

export function remoteAt(url: string, { loaded, milliseconds }: Setting): Promise<RemoteBot> {
  if (!loaded.remote) throw new InputError(noUrl(loaded.title, printable(url)));
  return loaded.remote(url, milliseconds / 1000);
}

export function dialectOf(kind: PlayerInfo['kind'], setting: Setting): Dialect {
  const { loaded, options, milliseconds } = setting;
  return kind === 'module'
    ? moduleDialect(milliseconds)
    : programDialect(loaded.game, options, milliseconds);
}

export function participantOf({ kind, name, source }: PlayerInfo): Participant {
  return kind === 'level' ? { kind: 'bot', level: fold(source) } : outsideParticipant(name);
}

/** `onLog` gets what a program writes to its standard error. */
export async function entrantOf(
  player: Checked,
  setting: Setting,
  levels: Engines,
  onLog: (text: string) => void,
): Promise<Entrant> {
  const { kind, program, source } = player;
  const participant = participantOf(player);
  if (program) {
    const dialect = dialectOf(kind, setting);
    return { participant, connect: () => new ProgramChannel(program, dialect, onLog) };
  }
  if (kind === 'url') {
    const remote = await remoteAt(source, setting);
    return { participant, connect: () => remote };
  }
  return { participant, player: await levels.bot(setting.loaded.name, source) };
}

interface Seated {
  readonly side: Side;
  /** The moves of all its seats together. A level's moves are not counted. */
  readonly stats: MoveStats;
  close(): Promise<void>;
}

/** Seats a player for one game on this thread. A program gets a process for each of its seats. */
export async function seatPlayer(
  player: Checked,
  setting: Setting,
  onLog: (text: string) => void,
): Promise<Seated> {
  const entrant = await entrantOf(player, setting, engines, onLog);
  const { loaded, milliseconds } = setting;
  const stats = emptyStats();
  const channels: Channel[] = [];
  const players: Player<unknown, unknown>[] = [];

  function side(seat: Seat): Player<unknown, unknown> {
    if ('player' in entrant) return entrant.player;
    channels[seat] ??= entrant.connect();
    players[seat] ??= supervise(loaded.game, channels[seat], { seat, milliseconds, stats });
    return players[seat];
  }
  async function close(): Promise<void> {
    await Promise.all(channels.map((channel) => channel.close?.()));
  }
  return { side, stats, close };
}
