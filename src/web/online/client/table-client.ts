import { batch, signal } from '@preact/signals';
import { InputError } from '../../../core/errors.ts';
import type { Participant } from '../../../core/match.ts';
import type { Text } from '../../../core/text.ts';
import { gameNamed } from '../../../games/catalog.ts';
import * as Messages from '../../../server/tables/messages.ts';
import { type LoadedGame, loadForWeb } from '../../games/loaded-game.ts';
import { remark } from '../../shell/notices.ts';
import { changeSetting, settings } from '../../shell/settings.ts';
import { allowUpdate } from '../../shell/update.ts';
import { tabStore } from '../../storage/local.ts';
import { askServer, noTables, serverInfo } from '../new-table.ts';
import { sentence, words } from '../words.ts';
import * as stored from './known-tables.ts';
import { Playback } from './playback.ts';
import { dropSeenGame, saveSeenGame } from './seen-game.ts';
import { connect, delay, explain, refusalIn, request } from './socket.ts';

/** How often a page asks whether the server can store moves again. */
const HEALTH_MS = 3000;
/** Moves that follow each other within this time are saved together. */
const SAVING_MS = 500;

/** The table, once the server has sent a snapshot. */
export interface JoinedTable extends Messages.Roster {
  readonly loaded: LoadedGame;
  readonly options: unknown;
  readonly level: string;
  /** The position at which the game began, or will begin. */
  readonly position: number;
  /** Absent until the game starts. */
  readonly playback: Playback | undefined;
}

export interface TableProps {
  readonly client: TableClient;
  readonly table: JoinedTable;
}

/** A free seat counts as a person's, so that the others' numbers do not change when it is taken. */
export function playersOf({ seats }: Messages.Roster): Participant[] {
  return seats.map((occupant) => occupant?.player ?? { kind: 'human' });
}

export function ownSeat({ seats, you }: Messages.Roster): Messages.Occupant | undefined {
  return seats[you ?? -1] ?? undefined;
}

/** This page's side of a table. It joins again whenever the connection comes back. */
export class TableClient {
  readonly code: string;
  readonly table = signal<JoinedTable | undefined>(undefined);
  readonly connection = signal<'connecting' | 'joined' | 'lost'>('connecting');
  /** Why the last request failed. It is cleared when something succeeds. */
  readonly problem = signal<Text | undefined>(undefined);
  /** What the person has done, and the server has neither stored nor refused. */
  readonly pending = signal<stored.Unsent | undefined>(undefined);
  /** Why the link leads to no table. */
  readonly missing = signal<Text | undefined>(undefined);
  /** Any other reason for which the client has given up. */
  readonly failure = signal<Error | undefined>(undefined);
  readonly #socket = connect();
  /** Messages are handled in order, even while a snapshot waits for its game's code to load. */
  #queue: Promise<void> = Promise.resolve();
  #saving: ReturnType<typeof setTimeout> | undefined;
  #closed = false;

  constructor(code: string, key: string | undefined) {
    this.code = code;
    // The key of a private link is stored until it is used, so that it survives an update of the app.
    if (key !== undefined) tabStore.write(`seat-key:${code}`, key);
    this.#socket
      .on('connect', () => {
        // The server may have restarted with another address for invitations.
        this.#enqueue(askServer);
        void this.#join();
      })
      .on('disconnect', () => this.#onDisconnect())
      .on('connect_error', (error) => this.#onConnectError(error))
      .on('story', (snapshot) => this.#enqueue(() => this.#onSnapshot(snapshot)))
      .on('company', (roster) => this.#enqueue(() => this.#onRoster(roster)))
      .on('move', (seen) => this.#enqueue(() => this.#onMove(seen)))
      .on('past', (past) => this.#enqueue(() => this.#onPast(past)));
    const unsent = stored.readUnsent(code);
    if (unsent) void this.#deliver(unsent);
  }

  /** Says whether the server has carried out the request. If not, the status line says why. */
  async ask(asked: Messages.Request): Promise<boolean> {
    if (!this.#isJoined) return false;
    const reply = await request(this.#socket, asked);
    if (reply?.ok === false) void this.#showRefusal(reply.reason, sentence(reply.text));
    else if (this.#isJoined) this.problem.value = reply ? undefined : words.noAnswer;
    return reply?.ok === true;
  }

  /** Sends a move or a request for a rematch, and keeps trying until it is stored or refused. */
  send(unsent: stored.Unsent): void {
    if (this.pending.peek() || unsent.position !== this.#playback?.lastPosition) return;
    this.problem.value = undefined;
    void this.#deliver(unsent);
  }

  close(): void {
    this.#closed = true;
    this.#socket.close();
    this.#playback?.stop();
    if (this.#saving) this.#save();
  }

  get #isJoined(): boolean {
    return this.connection.peek() === 'joined';
  }

  get #playback(): Playback | undefined {
    return this.table.peek()?.playback;
  }

  #setPending(unsent: stored.Unsent | undefined): void {
    this.pending.value = unsent;
    stored.writeUnsent(this.code, unsent);
  }

  /** A move names its position, so sending it again can never play it twice. */
  async #deliver(unsent: stored.Unsent): Promise<void> {
    this.#setPending(unsent);
    const { position, move } = unsent;
    const asked: Messages.Request = move ? { kind: 'move', position, move } : { kind: 'again' };
    let inDoubt = false;
    for (; !this.#closed && this.pending.peek() === unsent; await delay()) {
      if (!this.#isJoined) continue;
      const reply = await request(this.#socket, asked);
      // The table's events will show whether this move or another was stored.
      if (reply && (reply.ok || reply.reason === 'stale' || reply.reason === 'not-now')) continue;
      // An earlier attempt that got no answer may still be stored, even if this one is refused.
      inDoubt ||= !reply;
      if (!reply || (inDoubt && reply.reason === 'unavailable')) continue;
      if (this.pending.peek() !== unsent) return;
      this.#setPending(undefined);
      void this.#showRefusal(reply.reason, (move ? words.takenBack : sentence)(reply.text));
    }
  }

  /** Clears what is pending once the table shows what has become of it. */
  #settle(): void {
    const [pending, table] = [this.pending.peek(), this.table.peek()];
    if (!pending || !table) return;
    const { playback } = table;
    const isStillDue = pending.move || (playback?.isOver && !ownSeat(table)?.wantsRematch);
    if (isStillDue && playback?.lastPosition === pending.position) return;
    this.#setPending(undefined);
    const played = pending.move && playback?.moveAt(pending.position);
    if (played && played !== pending.move) this.problem.value = words.overtaken;
  }

  /** A warning that the server cannot store moves goes away by itself once it can. */
  async #showRefusal(reason: Messages.Refused['reason'], message: Text): Promise<void> {
    this.problem.value = message;
    while (reason === 'unavailable' && !this.#closed && this.problem.peek() === message) {
      await delay(HEALTH_MS);
      const health = await fetch('health', { cache: 'no-store' }).catch(() => undefined);
      if (health?.ok && this.problem.peek() === message) this.problem.value = undefined;
    }
  }

  async #join(): Promise<void> {
    const { code } = this;
    const { id } = this.#socket;
    const [{ name }, key] = [settings.peek(), tabStore.read(`seat-key:${code}`)];
    const reply = await request(this.#socket, { kind: 'join', code, name, key });
    if (this.#socket.id !== id) return;
    // Closing the transport makes Socket.IO reconnect, and the new connection joins afresh.
    if (!reply) return void this.#socket.io.engine.close();
    if (reply.ok || reply.reason !== 'unavailable') {
      tabStore.remove(`seat-key:${code}`);
      return reply.ok ? allowUpdate() : this.#onRefusal(reply);
    }
    this.problem.value = sentence(reply.text);
    await delay();
    if (this.#socket.id === id) await this.#join();
  }

  /** Asks for the moves that a snapshot has left out, as far as they are needed. */
  async #fetchPast({ missing, firstPosition }: Playback): Promise<void> {
    if (missing === 0) return this.#saveSoon();
    const count = Math.min(missing, Messages.MAX_PAST_MOVES);
    const position = firstPosition - count;
    const reply = await request(this.#socket, { kind: 'past', position, count });
    // Reconnecting brings a new snapshot, from which the fetching starts again.
    if (!reply && this.#isJoined) this.#socket.io.engine.close();
  }

  #saveSoon(): void {
    this.#saving ??= setTimeout(() => this.#save(), SAVING_MS);
  }

  #save(): void {
    clearTimeout(this.#saving);
    this.#saving = undefined;
    const seen = this.#playback?.toSeenGame(this.code);
    if (seen) saveSeenGame(seen);
  }

  async #onConnectError(error: Error): Promise<void> {
    const refusal = refusalIn(error);
    if (refusal) return this.#onRefusal(refusal);
    if (!this.table.peek()) await askServer();
    if (serverInfo.peek()?.tables === false) this.#onMissing(noTables);
    else if (!this.#socket.connected) this.#onDisconnect();
  }

  #onDisconnect(): void {
    this.#enqueue(() => {
      this.connection.value = 'lost';
      this.problem.value = undefined;
    });
  }

  #onRefusal(refusal: Messages.Refused): void {
    if (refusal.reason === 'no-table') {
      stored.forgetTable(this.code);
      this.#onMissing(sentence(refusal.text));
    } else void explain(refusal, (message) => this.#fail(new InputError(message)));
  }

  #onMissing(cause: Text): void {
    this.close();
    this.missing.value = cause;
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

  async #onSnapshot(snapshot: Messages.Snapshot): Promise<void> {
    const { code } = this;
    const { game, company, start, level, position } = snapshot;
    const loaded = await loadForWeb(gameNamed(game));
    const options = loaded.game.options(snapshot.options);
    const own = ownSeat(company)?.player;
    const players = (): Participant[] => playersOf(this.table.peek() ?? company);
    const playback =
      start && new Playback(loaded, { ...snapshot, start, seat: company.you }, players);
    if (playback) stored.rememberSeals(code, playback);
    const hadSeat = this.#playback?.seat !== undefined && this.#playback.gamePosition === position;
    if (hadSeat && !own) this.#onSeatMoved(position);
    this.#playback?.stop();
    batch(() => {
      this.table.value = { ...company, loaded, options, level, position, playback };
      this.connection.value = 'joined';
      this.problem.value = undefined;
      this.#settle();
    });
    if (playback) void this.#fetchPast(playback);
    if (own) stored.rememberTable(code, game, position);
    // A device that has no name yet adopts that of a seat that was moved to it.
    if (own?.kind === 'human' && own.name && !settings.peek().name) changeSetting('name', own.name);
    if ((stored.knownTable(code)?.collected ?? Infinity) < position) {
      stored.collectGames(code, this.#socket).catch(reportError);
    }
  }

  /** Only a private link takes a seat away during a game. The other device will keep that game. */
  #onSeatMoved(position: number): void {
    remark(words.seatMoved);
    stored.updateTable(this.code, { hidden: true });
    dropSeenGame(this.code, position);
  }

  #onPast(past: Messages.Past): void {
    const playback = this.#playback;
    if (playback?.firstPosition !== past.position + past.moves.length) return;
    batch(() => playback.prepend(past));
    void this.#fetchPast(playback);
  }

  #onRoster(roster: Messages.Roster): void {
    const table = this.table.peek();
    if (!table) return;
    const isNewlySeated = ownSeat(roster) && !ownSeat(table);
    if (isNewlySeated) stored.rememberTable(this.code, table.loaded.name, table.position);
    // JSON leaves out an undefined key, so these two must be overwritten by name.
    this.table.value = { ...table, ...roster, you: roster.you, host: roster.host };
    this.#settle();
  }

  #onMove(seen: Messages.SeenMove): void {
    batch(() => {
      this.problem.value = undefined;
      this.#playback?.add(seen);
      this.#settle();
    });
    if (this.#playback && seen.seal) stored.rememberSeals(this.code, this.#playback);
    this.#saveSoon();
  }
}
