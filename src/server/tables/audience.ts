import type { Socket } from 'socket.io';
import type { Attendance } from './attendance.ts';
import { type Entry, isMove } from './entries.ts';
import type { ClientEvents, Company, ServerEvents } from './messages.ts';
import { post } from './outbox.ts';
import { hasStarted, seatedPeople, seatOf, type Table } from './table.ts';
import { type Narrator, narratorFor, occupantsOf, storyOf } from './telling.ts';

/** One connection. A person may have several, in several tabs. */
export interface Visitor {
  readonly person: string;
  readonly socket: Pick<Socket<ClientEvents, ServerEvents>, 'emit' | 'conn'>;
}

/** The visitors of one table on this process, each told what their seat may know. */
export class Audience {
  readonly #attendance: Attendance;
  readonly #narrators = new Map<Visitor, Narrator>();
  /** The company as it was last told, so that it is told only when it changes. */
  #told = '';

  constructor(attendance: Attendance) {
    this.#attendance = attendance;
  }

  get visitors(): readonly Visitor[] {
    return [...this.#narrators.keys()];
  }

  add(visitor: Visitor, table: Table): void {
    this.tellCompany(table);
    this.#tellStory(visitor, table);
  }

  remove(visitor: Visitor): void {
    this.#narrators.delete(visitor);
  }

  tellEntry(entry: Entry, before: Table, table: Table): void {
    if (isMove(entry)) {
      for (const [{ socket }, narrate] of this.#narrators) {
        const seen = narrate(table, table.state, entry);
        post(() => socket.emit('move', seen));
      }
    } else if (entry.kind === 'rematch' || hasStarted(table) !== hasStarted(before)) {
      this.#attendance.restartClocks();
      for (const visitor of this.visitors) this.#tellStory(visitor, table);
      this.#told = JSON.stringify([this.#company(table), seatedPeople(table)]);
    } else this.tellCompany(table);
  }

  tellCompany(table: Table): void {
    const company = this.#company(table);
    const news = JSON.stringify([company, seatedPeople(table)]);
    if (news === this.#told) return;
    this.#told = news;
    for (const { socket, person } of this.visitors) {
      post(() => socket.emit('company', { ...company, you: seatOf(table, person) }));
    }
  }

  #tellStory(visitor: Visitor, table: Table): void {
    const you = seatOf(table, visitor.person);
    const narrator = narratorFor(you);
    this.#narrators.set(visitor, narrator);
    const story = storyOf(table, { ...this.#company(table), you }, narrator);
    post(() => visitor.socket.emit('story', story));
  }

  #company(table: Table): Omit<Company, 'you'> {
    const attendance = this.#attendance;
    const watchers = [...attendance.everyone].filter((it) => seatOf(table, it) === undefined);
    const seats = occupantsOf(table, (person) => attendance.presenceOf(person));
    return { seats, watchers: watchers.length };
  }
}
