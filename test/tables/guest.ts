import { randomBytes } from 'node:crypto';
import { io, type Socket } from 'socket.io-client';
import { expect, onTestFinished } from 'vitest';
import { withDelta } from '../../src/core/delta.ts';
import * as Messages from '../../src/server/tables/messages.ts';

interface GuestOptions {
  readonly token?: string;
  readonly protocol?: number;
  readonly app?: string;
  readonly headers?: Record<string, string>;
}

/** A page without its pictures. It does not reconnect: a test makes another with the same token. */
export class Guest {
  readonly token: string;
  readonly socket: Socket;
  /** Everything that the server has sent. */
  readonly heard: unknown[] = [];
  company: Messages.Roster | undefined;
  story: Messages.Snapshot | undefined;
  /** The start of the current game's snapshot, then the moves since. */
  seen: Messages.SeenMove[] = [];
  position = 0;
  #wake: (() => void)[] = [];

  constructor(url: string, options: GuestOptions = {}) {
    const {
      token = randomBytes(16).toString('hex'),
      protocol = Messages.PROTOCOL,
      app,
      headers,
    } = options;
    this.token = token;
    this.socket = io(url, {
      path: '/tables/socket',
      transports: ['websocket'],
      auth: { protocol, token, app },
      extraHeaders: headers,
      forceNew: true,
      reconnection: false,
      timeout: 120_000,
    });
    onTestFinished(() => void this.socket.close());
    this.socket.onAny((event: string, data: never) => this.#hear(event, data));
  }

  get last(): Messages.SeenMove | undefined {
    return this.seen.at(-1);
  }

  get view(): unknown {
    return this.seen.reduce<unknown>((view, { delta }) => withDelta(view, delta), undefined);
  }

  /** The seats' moves in the current game. */
  get moves(): string[] {
    return this.seen.flatMap(({ move }) => move ?? []);
  }

  /** Each seat's presence, or `free`. */
  get presences(): string {
    return String(this.company?.seats.map((seat) => seat?.presence ?? 'free'));
  }

  ask(request: unknown): Promise<Messages.Reply> {
    return this.socket.emitWithAck('ask', request);
  }

  /** `ok`, or the reason for the refusal. */
  async tries(request: unknown): Promise<string> {
    const reply = await this.ask(request);
    return reply.ok ? 'ok' : reply.reason;
  }

  async open(game: string, options: object = {}, level = 'random'): Promise<string> {
    const reply = await this.ask({ kind: 'open', game, options, level, name: '' });
    if (!reply.ok) throw new Error(reply.text.en);
    return reply.code;
  }

  async join(code: string, name = ''): Promise<this> {
    expect(await this.ask({ kind: 'join', code, name })).toEqual({ ok: true, code });
    return this;
  }

  play(move = this.last?.moves?.[0], position = this.position): Promise<string> {
    return this.tries({ kind: 'move', position, move });
  }

  /** Waits for a message that makes the condition true. */
  async until(condition: (guest: this) => unknown): Promise<void> {
    while (!condition(this)) await new Promise<void>((resolve) => this.#wake.push(resolve));
  }

  /** Why the connection is refused. */
  refusal(): Promise<string> {
    return new Promise((resolve) => {
      this.socket.once('connect', () => resolve('not refused'));
      this.socket.once('connect_error', (error: Error & { data?: Messages.Refused }) =>
        resolve(error.data?.reason ?? error.message),
      );
    });
  }

  closed(): Promise<unknown> {
    return new Promise((resolve) => this.socket.once('disconnect', resolve));
  }

  #hear(event: string, data: Messages.Snapshot & Messages.Roster & Messages.SeenMove): void {
    this.heard.push(data);
    if (event === 'company') this.company = data;
    else if (event === 'move')
      [this.seen, this.position] = [[...this.seen, data], this.position + 1];
    else if (event === 'story') {
      const story: Messages.Snapshot = data;
      this.story = story;
      this.company = story.company;
      this.seen = story.start ? [story.start, ...story.moves] : [];
      this.position = story.position + story.skipped + story.moves.length;
    }
    for (const wake of this.#wake.splice(0)) wake();
  }
}

/** Opens a table and seats a guest through each of `urls`, the host first. A full one starts. */
export async function seatGuests(
  urls: readonly string[],
  game: string,
  options: object = {},
): Promise<{ code: string; guests: Guest[] }> {
  const guests = urls.map((url) => new Guest(url));
  const code = await guests[0].open(game, options);
  for (const guest of guests) await guest.join(code);
  const { last, company } = guests.at(-1);
  if (!last && !company.seats.includes(null)) await guests[0].ask({ kind: 'bots' });
  return { code, guests };
}

/** The guest to move, once all have heard of the same position; none at the end. */
export async function toMove(guests: readonly Guest[]): Promise<Guest | undefined> {
  for (;;) {
    const position = Math.max(...guests.map((guest) => guest.position));
    for (const guest of guests) await guest.until((it) => it.last && it.position >= position);
    if (guests.some((guest) => guest.position !== position)) continue;
    const mover = guests.find(({ last }) => last?.moves);
    if (mover || guests[0].last?.ending) return mover;
    await guests[0].until((it) => it.position > position);
  }
}

/** Makes the first legal move, `count` times or to the end, and lists the acknowledged moves. */
export async function playOn(guests: readonly Guest[], count = Infinity): Promise<string[]> {
  const played: string[] = [];
  for (let mover = await toMove(guests); mover && played.length < count; ) {
    played.push(mover.last.moves[0]);
    expect(await mover.play()).toBe('ok');
    mover = await toMove(guests);
  }
  return played;
}
