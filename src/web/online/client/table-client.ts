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
import { allowUpdate } from '../../shell/update.ts';
import { tabStore } from '../../storage/local.ts';
import { noTables } from '../new-table.ts';
import { sentence, words } from '../words.ts';
import { collectGames, forgetTable, knownTable, rememberTable } from './known-tables.ts';
import { Playback } from './playback.ts';
import { rememberSeals } from './result.ts';
import { saveSeenGame } from './seen-game.ts';
import { askServer, isHealthy } from './server-info.ts';
import { aMoment, connect, explain, refusalIn, request, type TableSocket } from './socket.ts';
import { readUnsent, type Unsent, writeUnsent } from './unsent.ts';

/** How often a page asks whether storage is back. The warning stays for that long at least. */
const HEALTH_MS = 3000;
/** Moves that follow each other quickly are saved together. */
const SAVING_MS = 500;

/** The table, once the server has sent a snapshot. */
export interface JoinedTable {
  readonly loaded: LoadedGame;
  readonly options: unknown;
  readonly level: string;
  /** Where the game began, or will begin. */
  readonly position: number;
  readonly roster: Roster;
  /** Absent until the game starts. */
  readonly playback: Playback | undefined;
}

/** What the parts of a table's page are given. */
export interface TableProps {
  readonly client: TableClient;
  readonly joined: JoinedTable;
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
  /** What the person has done, and the server has neither stored nor refused. */
  readonly pending = signal<Unsent | undefined>(undefined);
  /** Why the link leads to no table. */
  readonly dead = signal<Text | undefined>(undefined);
  /** Why else the client has closed. */
  readonly failure = signal<Error | undefined>(undefined);
  readonly #socket: TableSocket = connect({ reconnection: true });
  /** Where the key of a private link waits until it is used, even through an update of the app. */
  readonly #keyName: string;
  /** Messages are taken in order, though a snapshot must wait for its game to load. */
  #queue: Promise<void> = Promise.resolve();
  #saving: ReturnType<typeof setTimeout> | undefined;
  #closed = false;

  constructor(code: string, key: string | undefined) {
    this.code = code;
    this.#keyName = `seat-key:${code}`;
    if (key !== undefined) tabStore.write(this.#keyName, key);
    const socket = this.#socket;
    socket.on('connect', () => void this.#join());
    socket.on('disconnect', () => this.#onDisconnect());
    socket.on('connect_error', (error) => void this.#onConnectError(error));
    socket.on('story', (snapshot) => this.#enqueue(() => this.#onSnapshot(snapshot)));
    socket.on('company', (roster) => this.#enqueue(() => this.#onRoster(roster)));
    socket.on('move', (seen) => this.#enqueue(() => this.#onMove(seen)));
    socket.on('past', (past) => this.#enqueue(() => this.#onPast(past)));
    this.pending.value = readUnsent(code);
    void this.#sendPending();
  }

  /** Says whether the server has done it. If not, `problem` or `connection` says why. */
  async ask(asked: Request): Promise<boolean> {
    if (this.connection.peek() !== 'joined') return false;
    const reply = await request(this.#socket, asked);
    if (reply?.ok === false) this.#showRefusal(reply);
    else if (this.connection.peek() === 'joined') {
      this.problem.value = reply ? undefined : words.noAnswer;
    }
    return reply?.ok === true;
  }

  /** Sends a move or a wish for a rematch, and keeps trying until it is stored or refused. */
  send(unsent: Unsent): void {
    const { lastPosition } = this.joined.peek()?.playback ?? {};
    if (this.pending.peek() || unsent.position !== lastPosition) return;
    this.problem.value = undefined;
    this.#setPending(unsent);
    void this.#sendPending();
  }

  close(): void {
    this.#closed = true;
    this.#socket.close();
    this.joined.peek()?.playback?.stop();
    if (this.#saving) this.#save();
  }

  #setPending(unsent: Unsent | undefined): void {
    this.pending.value = unsent;
    writeUnsent(this.code, unsent);
  }

  /** A move names its position, so sending it again can never play it twice. */
  async #sendPending(): Promise<void> {
    const unsent = this.pending.peek();
    if (!unsent) return;
    const { position, move } = unsent;
    const asked: Request =
      move === undefined ? { kind: 'again' } : { kind: 'move', position, move };
    let inDoubt = false;
    for (; !this.#closed && this.pending.peek() === unsent; await aMoment()) {
      if (this.connection.peek() !== 'joined') continue;
      const reply = await request(this.#socket, asked);
      // The table's own events settle what is stored or overtaken.
      if (reply && (reply.ok || reply.reason === 'stale' || reply.reason === 'not-now')) continue;
      // An earlier copy that got no answer may be played yet, whatever becomes of this one.
      inDoubt ||= !reply;
      if (!reply || (inDoubt && reply.reason === 'unavailable')) continue;
      if (this.pending.peek() !== unsent) return;
      this.#setPending(undefined);
      this.#showRefusal(reply, move === undefined ? undefined : words.takenBack(reply.text));
    }
  }

  /** Ends what is pending once the table shows what has become of it. */
  #settle(): void {
    const [pending, joined] = [this.pending.peek(), this.joined.peek()];
    if (!pending || !joined) return;
    const { playback, roster } = joined;
    const isStillDue =
      pending.move !== undefined ||
      (playback?.isOver && !roster.seats[roster.you ?? -1]?.wantsRematch);
    if (isStillDue && playback?.lastPosition === pending.position) return;
    this.#setPending(undefined);
    const played = pending.move && playback?.moveAt(pending.position);
    if (played && played !== pending.move) this.problem.value = words.overtaken;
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
    const [{ name }, key] = [settings.peek(), tabStore.read(this.#keyName)];
    const reply = await request(this.#socket, { kind: 'join', code: this.code, name, key });
    if (this.#socket.id !== id) return;
    // Whatever became of the request, a new connection starts afresh.
    if (!reply) return void this.#socket.io.engine.close();
    if (reply.ok || reply.reason !== 'unavailable') {
      tabStore.remove(this.#keyName);
      return reply.ok ? allowUpdate() : this.#onRefusal(reply);
    }
    this.problem.value = sentence(reply.text);
    await aMoment();
    if (this.#socket.id === id) await this.#join();
  }

  /** Asks for the moves that a snapshot has left out, as far as the board or the saved copy needs. */
  async #fetchPast(playback: Playback): Promise<void> {
    const { missing } = playback;
    if (missing === 0) return this.#saveSoon();
    const count = Math.min(missing, MAX_PAST_MOVES);
    const position = playback.firstPosition - count;
    const reply = await request(this.#socket, { kind: 'past', position, count });
    // A snapshot is on its way after a rematch or a loss of the connection, but not after silence.
    if (!reply && this.connection.peek() === 'joined') this.#socket.io.engine.close();
  }

  #saveSoon(): void {
    this.#saving ??= setTimeout(() => this.#save(), SAVING_MS);
  }

  #save(): void {
    clearTimeout(this.#saving);
    this.#saving = undefined;
    const seen = this.joined.peek()?.playback?.toSeenGame(this.code);
    if (seen) saveSeenGame(seen);
  }

  async #onConnectError(error: Error): Promise<void> {
    const refusal = refusalIn(error);
    if (refusal) this.#onRefusal(refusal);
    else if (!this.joined.peek() && (await askServer())?.tables === false) this.#die(noTables);
    else if (!this.#socket.connected) this.#onDisconnect();
  }

  #onDisconnect(): void {
    this.#enqueue(() => {
      this.connection.value = 'lost';
      this.problem.value = undefined;
    });
  }

  #onRefusal(refusal: Refused): void {
    if (refusal.reason === 'no-table') {
      forgetTable(this.code);
      this.#die(sentence(refusal.text));
    } else void explain(refusal, (message) => this.#fail(new InputError(message)));
  }

  #die(cause: Text): void {
    this.close();
    this.dead.value = cause;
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
    const loaded = await loadForWeb(gameNamed(snapshot.game));
    const { company: roster, start, level, position } = snapshot;
    const players = (): Participant[] => playersOf(this.joined.peek()?.roster ?? roster);
    const playback =
      start && new Playback(loaded, { ...snapshot, start, seat: roster.you }, players);
    if (playback) rememberSeals(this.code, playback);
    this.joined.peek()?.playback?.stop();
    batch(() => {
      const options = loaded.game.options(snapshot.options);
      this.joined.value = { loaded, options, level, position, roster, playback };
      this.connection.value = 'joined';
      this.problem.value = undefined;
      this.#settle();
    });
    if (playback) void this.#fetchPast(playback);
    if (roster.you !== undefined) rememberTable(this.code, loaded, position);
    if ((knownTable(this.code)?.collected ?? Infinity) < position) {
      collectGames(this.code, (asked) => request(this.#socket, asked)).catch(reportError);
    }
  }

  #onPast(past: Past): void {
    const playback = this.joined.peek()?.playback;
    if (playback?.firstPosition !== past.position + past.moves.length) return;
    batch(() => playback.prepend(past));
    void this.#fetchPast(playback);
  }

  #onRoster(roster: Roster): void {
    const joined = this.joined.peek();
    if (!joined) return;
    if (roster.you !== undefined && joined.roster.you === undefined) {
      rememberTable(this.code, joined.loaded, joined.position);
    }
    this.joined.value = { ...joined, roster };
    this.#settle();
  }

  #onMove(seen: SeenMove): void {
    const playback = this.joined.peek()?.playback;
    batch(() => {
      this.problem.value = undefined;
      playback?.add(seen);
      this.#settle();
    });
    if (playback && seen.seal) rememberSeals(this.code, playback);
    this.#saveSoon();
  }
}
