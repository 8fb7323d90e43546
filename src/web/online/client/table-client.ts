import { batch, signal } from '@preact/signals';
import { InputError } from '../../../core/errors.ts';
import type { Participant } from '../../../core/match.ts';
import type { Text } from '../../../core/text.ts';
import { gameNamed } from '../../../games/catalog.ts';
import {
  MAX_PAST_MOVES,
  type Past,
  type Refused,
  type Request,
  type Roster,
  type SeenMove,
  type Snapshot,
} from '../../../server/tables/messages.ts';
import { type LoadedGame, loadForWeb } from '../../games/loaded-game.ts';
import { settings } from '../../shell/settings.ts';
import { sentence, words } from '../words.ts';
import { collectGames, forgetTable, knownTable, rememberTable } from './known-tables.ts';
import { Playback } from './playback.ts';
import { rememberSeals } from './result.ts';
import { isHealthy } from './server-info.ts';
import { aMoment, connect, explain, refusalIn, request, type TableSocket } from './socket.ts';

/** How often a page asks whether storage is back. The warning stays for that long at least. */
const HEALTH_MS = 3000;

/** The table, once the server has sent a snapshot. */
export interface JoinedTable {
  readonly loaded: LoadedGame;
  readonly options: unknown;
  readonly level: string | undefined;
  readonly roster: Roster;
  /** Absent until the game starts. */
  readonly playback: Playback | undefined;
}

/** A move that the person has made, and that the server has neither stored nor refused. */
export interface PendingMove {
  readonly position: number;
  readonly move: unknown;
  readonly written: string;
}

export function playersOf({ seats }: Roster): Participant[] {
  return seats.map((occupant) => occupant?.player ?? { kind: 'human' });
}

/** This page's side of a table, through every loss of the connection. */
export class TableClient {
  readonly code: string;
  readonly joined = signal<JoinedTable | undefined>(undefined);
  readonly connection = signal<'connecting' | 'joined' | 'lost'>('connecting');
  /** Why the last request failed, until something succeeds. */
  readonly problem = signal<Text | undefined>(undefined);
  readonly pending = signal<PendingMove | undefined>(undefined);
  /** The link leads to no table, in the server's words. */
  readonly dead = signal<Text | undefined>(undefined);
  /** Why else the client has closed. */
  readonly failure = signal<Error | undefined>(undefined);
  readonly #socket: TableSocket = connect({ reconnection: true });
  /** Messages are taken in order, though the first must wait for its game to load. */
  #queue: Promise<void> = Promise.resolve();
  #closed = false;

  constructor(code: string) {
    this.code = code;
    const socket = this.#socket;
    socket.on('connect', () => void this.#join());
    socket.on('disconnect', () => this.#onDisconnect());
    socket.on('connect_error', (error) => {
      const refusal = refusalIn(error);
      if (refusal) this.#onRefusal(refusal);
      else this.#onDisconnect();
    });
    socket.on('story', (snapshot) => this.#enqueue(() => this.#onSnapshot(snapshot)));
    socket.on('company', (roster) => this.#enqueue(() => this.#onRoster(roster)));
    socket.on('move', (seen) => this.#enqueue(() => this.#onMove(seen)));
    socket.on('past', (past) => this.#enqueue(() => this.#onPast(past)));
  }

  /** If the server does not do it, `problem` says why. */
  async ask(asked: Request): Promise<void> {
    if (this.connection.peek() !== 'joined') return;
    const reply = await request(this.#socket, asked);
    if (reply?.ok === false) this.#showRefusal(reply);
    else if (this.connection.peek() === 'joined')
      this.problem.value = reply ? undefined : words.noAnswer;
  }

  /** The move is pending, through any loss of the connection, until it is played or taken back. */
  play(move: PendingMove): void {
    if (this.pending.peek() || move.position !== this.joined.peek()?.playback?.lastPosition) return;
    batch(() => {
      this.pending.value = move;
      this.problem.value = undefined;
    });
    void this.#send(move);
  }

  close(): void {
    this.#closed = true;
    this.#socket.close();
    this.joined.peek()?.playback?.stop();
  }

  /** A move names its position, so sending it again can never play it twice. */
  async #send(move: PendingMove): Promise<void> {
    const { position, written } = move;
    let inDoubt = false;
    for (; !this.#closed && this.pending.peek() === move; await aMoment()) {
      if (this.connection.peek() !== 'joined') continue;
      const reply = await request(this.#socket, { kind: 'move', position, move: written });
      // The table's own events settle a move that is stored or overtaken.
      if (reply && (reply.ok || reply.reason === 'stale')) continue;
      // An earlier copy that got no answer may be played yet, whatever becomes of this one.
      inDoubt ||= !reply;
      if (!reply || (inDoubt && reply.reason === 'unavailable')) continue;
      if (this.pending.peek() !== move) return;
      this.pending.value = undefined;
      this.#showRefusal(reply, words.takenBack(reply.text));
    }
  }

  #settle(playback: Playback | undefined): void {
    const pending = this.pending.peek();
    if (!pending || playback?.lastPosition === pending.position) return;
    this.pending.value = undefined;
    const played = playback?.moveAt(pending.position) ?? pending.written;
    if (played !== pending.written) this.problem.value = words.overtaken;
  }

  #showRefusal({ reason, text }: Refused, message: Text = sentence(text)): void {
    this.problem.value = message;
    if (reason === 'unavailable') void this.#clearOnceHealthy(message);
  }

  async #clearOnceHealthy(message: Text): Promise<void> {
    while (!this.#closed && this.problem.peek() === message) {
      await new Promise((resolve) => setTimeout(resolve, HEALTH_MS));
      if ((await isHealthy()) && this.problem.peek() === message) this.problem.value = undefined;
    }
  }

  async #join(): Promise<void> {
    const { id } = this.#socket;
    const { name } = settings.peek();
    const reply = await request(this.#socket, { kind: 'join', code: this.code, name });
    if (reply?.ok || this.#socket.id !== id) return;
    // Whatever became of the request, a new connection starts afresh.
    if (!reply) return void this.#socket.io.engine.close();
    if (reply.reason !== 'unavailable') return this.#onRefusal(reply);
    this.problem.value = sentence(reply.text);
    await aMoment();
    if (this.#socket.id === id) await this.#join();
  }

  /** Asks for what a snapshot has left out, as far as the board needs it. */
  async #fetchPast(playback: Playback): Promise<void> {
    const { loaded, skipped, firstPosition, abridged } = playback;
    const count = loaded.drawsPast ? Math.min(skipped, MAX_PAST_MOVES) : 0;
    if (count === 0 && !abridged.peek()) return;
    const reply = await request(this.#socket, {
      kind: 'past',
      position: firstPosition - count,
      count,
    });
    // A snapshot is on its way after a rematch or a loss of the connection, but not after silence.
    if (!reply && this.connection.peek() === 'joined') this.#socket.io.engine.close();
  }

  #onDisconnect(): void {
    this.#enqueue(() => {
      this.connection.value = 'lost';
      this.problem.value = undefined;
    });
  }

  #onRefusal(refusal: Refused): void {
    if (refusal.reason === 'no-table') {
      this.close();
      forgetTable(this.code);
      this.dead.value = sentence(refusal.text);
    } else void explain(refusal, (message) => this.#fail(new InputError(message)));
  }

  #fail(error: Error): void {
    this.close();
    this.failure.value = error;
  }

  #enqueue(task: () => void | Promise<void>): void {
    this.#queue = this.#queue
      .then(() => (this.#closed ? undefined : task()))
      .catch((error: Error) => this.#fail(error));
  }

  async #onSnapshot(snapshot: Snapshot): Promise<void> {
    const loaded = this.joined.peek()?.loaded ?? (await loadForWeb(gameNamed(snapshot.game)));
    const { company: roster, start, level } = snapshot;
    const players = (): Participant[] => playersOf(this.joined.peek()?.roster ?? roster);
    const playback = start && new Playback(loaded, snapshot, start, players);
    if (playback) rememberSeals(this.code, playback);
    this.joined.peek()?.playback?.stop();
    batch(() => {
      this.joined.value = {
        loaded,
        options: loaded.game.options(snapshot.options),
        level,
        roster,
        playback,
      };
      this.connection.value = 'joined';
      this.problem.value = undefined;
      this.#settle(playback);
    });
    if (playback) void this.#fetchPast(playback);
    if (roster.you === undefined) return;
    rememberTable(this.code, loaded);
    if ((knownTable(this.code)?.collected ?? 0) < snapshot.position) {
      collectGames(this.code, (asked) => request(this.#socket, asked)).catch(reportError);
    }
  }

  #onPast(past: Past): void {
    const playback = this.joined.peek()?.playback;
    if (playback?.firstPosition !== past.position + past.moves.length) return;
    playback.prepend(past);
    void this.#fetchPast(playback);
  }

  #onRoster(roster: Roster): void {
    const joined = this.joined.peek();
    if (joined) this.joined.value = { ...joined, roster };
    // Joining again is how a watcher gets a seat that has come free.
    if (roster.you === undefined && roster.seats.includes(null)) this.#socket.io.engine.close();
  }

  #onMove(seen: SeenMove): void {
    const playback = this.joined.peek()?.playback;
    batch(() => {
      this.problem.value = undefined;
      playback?.add(seen);
      this.#settle(playback);
    });
    if (playback && seen.seal) rememberSeals(this.code, playback);
  }
}
