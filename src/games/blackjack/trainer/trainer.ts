// Runs any drill: it deals the cards, marks the answers, and asks missed questions again.
import type { Card } from '../../../cards/card.ts';
import { type Pile, without } from '../../../cards/pile.ts';
import { InputError } from '../../../core/errors.ts';
import { type Random, shuffle } from '../../../core/random.ts';
import type { Text } from '../../../core/text.ts';
import { cardsBehindCut, fullShoe, penetrationField } from '../casino/table.ts';
import type { System } from '../counting/systems.ts';
import { points } from '../score.ts';
import type { NamedMove } from '../words.ts';
import {
  forgotten,
  marked,
  NO_PROGRESS,
  type Progress,
  progressIn,
  withProgress,
} from './progress.ts';

/** A move, or a count. */
export type Answer = NamedMove | number;

export type Question = {
  /** What is asked about, such as "16 against 10". */
  readonly name: Text;
  readonly prompt: Text;
  readonly answer: Answer;
  /** The answer in a sentence. */
  readonly solution: Text;
} & (
  | {
      readonly kind: 'hand';
      readonly hand: Pile;
      readonly up: Card;
      readonly moves: readonly NamedMove[];
      /** The count that an index play is asked at. */
      readonly givenCount?: Text;
      /** The count of the cards dealt so far, for a player who wants to check their own. */
      readonly optionalCount?: Text;
    }
  /** Cards that are shown one by one, and the count before them. */
  | { readonly kind: 'cards'; readonly cards: Pile; readonly from: number; readonly system: System }
  /** A discard tray, in decks. */
  | { readonly kind: 'tray'; readonly decks: number; readonly discarded: number }
);

/** The count to show with a question, if any. */
export function shownCount(question: Question, wanted: boolean): Text | undefined {
  if (question.kind !== 'hand') return undefined;
  return wanted && question.optionalCount ? question.optionalCount : question.givenCount;
}

/** A question that still needs cards of these values from the shoe. */
export interface Draft {
  readonly values: readonly number[];
  /** `seen` are the cards that left the shoe before these. */
  ask(cards: Pile, seen: Pile): Question;
}

/** A topic is a short text that stands for one thing to learn, such as a cell of the chart. */
export interface Drill {
  /** Progress is stored under this key, so it names every option that changes the answers. */
  readonly key: string;
  readonly decks: number;
  pickTopic(random: Random): string;
  /** Returns `undefined` for a stored topic that the drill does not have. */
  draft(topic: string, random: Random): Draft | undefined;
}

/** Where progress is kept. */
export interface ProgressStore {
  /** Rewrites what is stored, or throws an `InputError` and leaves it as it is. */
  update(change: (stored: string | undefined) => string): void;
  /** Is called on the first failure. After that, the trainer no longer uses the store. */
  failed(error: InputError): void;
}

function takeCards(shoe: Pile, values: readonly number[]): Pile | undefined {
  const left = [...shoe];
  const taken = values.flatMap((value) => {
    const place = left.findIndex((card) => points(card) === value);
    return place < 0 ? [] : left.splice(place, 1);
  });
  return taken.length === values.length ? taken : undefined;
}

export interface Marked {
  readonly question: Question;
  readonly isRight: boolean;
}

export class Trainer {
  progress: Progress = NO_PROGRESS;
  question: Question;
  /** The cards dealt since the last shuffle. All questions share one shoe, so it can be counted. */
  seen: Pile = [];
  last: Marked | undefined;
  readonly #drill: Drill;
  readonly #random: Random;
  #store: ProgressStore | undefined;
  #topic = '';

  constructor(drill: Drill, random: Random, store?: ProgressStore) {
    this.#drill = drill;
    this.#random = random;
    this.#store = store;
    this.#record((progress) => progress);
    this.question = this.#ask();
  }

  /** Marks an answer and deals the next question. */
  answer(given: Answer): Marked {
    const isRight = given === this.question.answer;
    this.last = { question: this.question, isRight };
    this.#record((progress) => marked(progress, this.#topic, isRight));
    this.question = this.#ask();
    return this.last;
  }

  /** Forgets this drill's score and misses. */
  reset(): void {
    this.last = undefined;
    this.#record(() => NO_PROGRESS);
  }

  /** Changes the progress as it is stored, since another window may have trained meanwhile. */
  #record(change: (progress: Progress) => Progress): void {
    const [store, { key }] = [this.#store, this.#drill];
    this.progress = change(this.progress);
    try {
      store?.update((json) => {
        this.progress = change(progressIn(json, key));
        return withProgress(json, key, this.progress);
      });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#store = undefined;
      store?.failed(error);
    }
  }

  #ask(): Question {
    const [drill, random] = [this.#drill, this.#random];
    for (;;) {
      const { missed, asked } = this.progress;
      const fresh = drill.pickTopic(random);
      const topic = missed.find(({ due }) => due <= asked)?.topic ?? fresh;
      const shoe = shuffle(without(fullShoe(drill.decks), this.seen), random);
      const draft = drill.draft(topic, random);
      const cards = draft && takeCards(shoe, draft.values);
      if (cards && shoe.length > cardsBehindCut(drill.decks, penetrationField.default)) {
        const question = draft.ask(cards, this.seen);
        this.#topic = topic;
        this.seen = [...this.seen, ...cards];
        return question;
      }
      // Shuffle and try again. A stored topic that even a full shoe cannot deal is dropped.
      if (this.seen.length > 0) this.seen = [];
      else this.#record((progress) => forgotten(progress, topic));
    }
  }
}
