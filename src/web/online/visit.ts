import { batch, signal } from '@preact/signals';
import { InputError } from '../../core/errors.ts';
import type { Participant } from '../../core/match.ts';
import type { Text } from '../../core/text.ts';
import { gameNamed } from '../../games/catalog.ts';
import type { Company, Reason, Request, SeenMove, Story } from '../../server/tables/messages.ts';
import { type LoadedGame, loadForWeb } from '../games/loaded-game.ts';
import { settings } from '../shell/settings.ts';
import { rememberSeals } from './epilogue.ts';
import { dial, type Line, refusalIn } from './line.ts';
import { Playback } from './playback.ts';
import { sentence, words } from './words.ts';

/** Refusals that pass by themselves. */
const PASSING: readonly Reason[] = ['unavailable', 'too-fast'];
const RETRY_MS = 1000;

/** The table, once the server has told of it. */
export interface Sitting {
  readonly loaded: LoadedGame;
  readonly options: unknown;
  readonly company: Company;
  /** Absent while seats are free. */
  readonly playback: Playback | undefined;
}

export function playersOf({ seats }: Company): Participant[] {
  return seats.map((occupant) => occupant?.player ?? { kind: 'human' });
}

/** This page's stay at a table, through every loss of the connection. */
export class Visit {
  readonly code: string;
  readonly sitting = signal<Sitting | undefined>(undefined);
  readonly connection = signal<'opening' | 'joined' | 'lost'>('opening');
  /** Why the last request failed, until something succeeds. */
  readonly problem = signal<Text | undefined>(undefined);
  /** What ended the visit. */
  readonly failure = signal<Error | undefined>(undefined);
  readonly #line: Line = dial({ reconnection: true });
  /** Messages are taken in order, though the first must wait for its game to load. */
  #inbox: Promise<void> = Promise.resolve();
  #ended = false;

  constructor(code: string) {
    this.code = code;
    const line = this.#line;
    line.on('connect', () => void this.#join());
    line.on('disconnect', () => this.#lose());
    line.on('connect_error', (error) => {
      const refusal = refusalIn(error);
      if (refusal) this.#fail(new InputError(sentence(refusal.text)));
      else this.#lose();
    });
    line.on('story', (story) => this.#inOrder(() => this.#hearStory(story)));
    line.on('company', (company) => this.#inOrder(() => this.#hearCompany(company)));
    line.on('move', (seen) => this.#inOrder(() => this.#hearMove(seen)));
  }

  /** Says whether the server did it. If not, `problem` says why. */
  async ask(request: Request): Promise<boolean> {
    // Socket.IO would keep it for the next connection, and send it before that has joined.
    if (this.connection.peek() !== 'joined') return false;
    const reply = await this.#line.emitWithAck('ask', request).catch(() => undefined);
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

  end(): void {
    this.#ended = true;
    this.#line.close();
    this.sitting.peek()?.playback?.stop();
  }

  async #join(): Promise<void> {
    const { id } = this.#line;
    const request = { kind: 'join', code: this.code, name: settings.peek().name } as const;
    const reply = await this.#line.emitWithAck('ask', request).catch(() => undefined);
    if (reply?.ok || this.#line.id !== id) return;
    // Whatever became of the request, a new connection starts afresh.
    if (!reply) return void this.#line.io.engine.close();
    if (!PASSING.includes(reply.reason)) return this.#fail(new InputError(sentence(reply.text)));
    this.problem.value = sentence(reply.text);
    setTimeout(() => this.#line.id === id && this.#join(), RETRY_MS);
  }

  #lose(): void {
    this.#inOrder(() => {
      this.connection.value = 'lost';
      this.problem.value = undefined;
    });
  }

  #fail(error: Error): void {
    this.end();
    this.failure.value = error;
  }

  #inOrder(task: () => void | Promise<void>): void {
    this.#inbox = this.#inbox
      .then(() => (this.#ended ? undefined : task()))
      .catch((error: Error) => this.#fail(error));
  }

  async #hearStory(story: Story): Promise<void> {
    const loaded = this.sitting.peek()?.loaded ?? (await loadForWeb(gameNamed(story.game)));
    const { company, start } = story;
    const players = (): Participant[] => playersOf(this.sitting.peek()?.company ?? company);
    const playback = start && new Playback(loaded, story, start, players);
    if (playback) rememberSeals(this.code, playback);
    this.sitting.peek()?.playback?.stop();
    batch(() => {
      this.sitting.value = {
        loaded,
        options: loaded.game.options(story.options),
        company,
        playback,
      };
      this.connection.value = 'joined';
      this.problem.value = undefined;
    });
  }

  #hearCompany(company: Company): void {
    const sitting = this.sitting.peek();
    if (sitting) this.sitting.value = { ...sitting, company };
  }

  #hearMove(seen: SeenMove): void {
    const playback = this.sitting.peek()?.playback;
    playback?.add(seen);
    if (playback && seen.seal) rememberSeals(this.code, playback);
    this.problem.value = undefined;
  }
}
