import { batch, signal } from '@preact/signals';
import { InputError } from '../../../core/errors.ts';
import type { Participant } from '../../../core/match.ts';
import type { Text } from '../../../core/text.ts';
import { gameNamed } from '../../../games/catalog.ts';
import type {
  Reason,
  Refused,
  Request,
  Roster,
  SeenMove,
  Snapshot,
} from '../../../server/tables/messages.ts';
import { type LoadedGame, loadForWeb } from '../../games/loaded-game.ts';
import { settings } from '../../shell/settings.ts';
import { sentence, words } from '../words.ts';
import { Playback } from './playback.ts';
import { rememberSeals } from './result.ts';
import { connect, explain, refusalIn, type TableSocket } from './socket.ts';

/** Refusals that pass by themselves. */
const TRANSIENT: readonly Reason[] = ['unavailable', 'too-fast'];
const RETRY_MS = 1000;

/** The table, once the server has sent a snapshot. */
export interface JoinedTable {
  readonly loaded: LoadedGame;
  readonly options: unknown;
  readonly roster: Roster;
  /** Absent while seats are free. */
  readonly playback: Playback | undefined;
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
  /** Why the client has closed. */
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
  }

  /** Says whether the server did it. If not, `problem` says why. */
  async ask(request: Request): Promise<boolean> {
    // Socket.IO would keep it for the next connection, and send it before that has joined.
    if (this.connection.peek() !== 'joined') return false;
    const reply = await this.#socket.emitWithAck('ask', request).catch(() => undefined);
    if (reply?.ok === false && reply.reason === 'too-fast') {
      // Automatic play at full speed gets here, and should only slow down.
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      return this.ask(request);
    }
    // A stale move has been overtaken by another, which is on its way to the table.
    const refusal = reply?.ok === false && reply.reason !== 'stale' ? reply.text : undefined;
    this.problem.value = reply ? refusal && sentence(refusal) : words.noAnswer;
    return reply?.ok ?? false;
  }

  close(): void {
    this.#closed = true;
    this.#socket.close();
    this.joined.peek()?.playback?.stop();
  }

  async #join(): Promise<void> {
    const { id } = this.#socket;
    const request = { kind: 'join', code: this.code, name: settings.peek().name } as const;
    const reply = await this.#socket.emitWithAck('ask', request).catch(() => undefined);
    if (reply?.ok || this.#socket.id !== id) return;
    // Whatever became of the request, a new connection starts afresh.
    if (!reply) return void this.#socket.io.engine.close();
    if (!TRANSIENT.includes(reply.reason)) return this.#onRefusal(reply);
    this.problem.value = sentence(reply.text);
    setTimeout(() => this.#socket.id === id && this.#join(), RETRY_MS);
  }

  #onDisconnect(): void {
    this.#enqueue(() => {
      this.connection.value = 'lost';
      this.problem.value = undefined;
    });
  }

  #onRefusal(refusal: Refused): void {
    void explain(refusal, (message) => this.#fail(new InputError(message)));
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
    const { company: roster, start } = snapshot;
    const players = (): Participant[] => playersOf(this.joined.peek()?.roster ?? roster);
    const playback = start && new Playback(loaded, snapshot, start, players);
    if (playback) rememberSeals(this.code, playback);
    this.joined.peek()?.playback?.stop();
    batch(() => {
      this.joined.value = {
        loaded,
        options: loaded.game.options(snapshot.options),
        roster,
        playback,
      };
      this.connection.value = 'joined';
      this.problem.value = undefined;
    });
  }

  #onRoster(roster: Roster): void {
    const joined = this.joined.peek();
    if (joined) this.joined.value = { ...joined, roster };
  }

  #onMove(seen: SeenMove): void {
    const playback = this.joined.peek()?.playback;
    playback?.add(seen);
    if (playback && seen.seal) rememberSeals(this.code, playback);
    this.problem.value = undefined;
  }
}
