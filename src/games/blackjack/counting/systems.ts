// A counting system gives each card value a tag, which a counter adds up as the cards are seen.
import type { Pile } from '../../../cards/pile.ts';
import { InputError } from '../../../core/errors.ts';
import { parsed } from '../../../core/options.ts';
import { sum } from '../../../core/statistics.ts';
import { fold, quote, type Text, text } from '../../../core/text.ts';
import { points } from '../score.ts';

export interface System {
  /** What `systemNamed` reads: the system's name, or its tags. */
  readonly name: string;
  readonly title: string;
  /** The tags from the ace to the ten. */
  readonly tags: readonly number[];
}

export const HI_LO: System = {
  name: 'hi-lo',
  title: 'Hi-Lo',
  tags: [-1, 1, 1, 1, 1, 1, 0, 0, 0, -1],
};

export const SYSTEMS: readonly System[] = [
  HI_LO,
  { name: 'ko', title: 'KO', tags: [-1, 1, 1, 1, 1, 1, 1, 0, 0, -1] },
  { name: 'hi-opt-1', title: 'Hi-Opt I', tags: [0, 0, 1, 1, 1, 1, 0, 0, 0, -1] },
  { name: 'hi-opt-2', title: 'Hi-Opt II', tags: [0, 1, 1, 2, 2, 1, 1, 0, 0, -2] },
  { name: 'omega-2', title: 'Omega II', tags: [0, 1, 1, 2, 2, 2, 1, 0, -1, -2] },
  { name: 'zen', title: 'Zen', tags: [-1, 1, 1, 2, 2, 2, 1, 0, 0, -2] },
  { name: 'halves', title: 'Halves', tags: [-1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1] },
];

const LARGEST_TAG = 20;
/** Tags have two decimals at most, so this many times a tag or a count is a whole number. */
export const TAG_SCALE = 100;

const words = {
  unknown(typed: string): Text {
    const names = SYSTEMS.map(({ name }) => name).join(', ');
    return text(
      `unknown counting system ${quote(typed)}: give ten tags from ace to ten, or one of ${names}`,
      `système de comptage inconnu : ${quote(typed)} ; donnez dix valeurs, de l'as au dix, ou un nom parmi ${names}`,
      `unbekanntes Zählsystem ${quote(typed)}: zehn Werte von Ass bis Zehn angeben, oder eines von ${names}`,
    );
  },
  badTag: (tag: string): Text =>
    text(
      `a system's tag is a number from -${LARGEST_TAG} to ${LARGEST_TAG} with two decimals at most, not ${quote(tag)}`,
      `la valeur d'une carte va de -${LARGEST_TAG} à ${LARGEST_TAG}, avec deux décimales au plus, et non ${quote(tag)}`,
      `ein Kartenwert geht von -${LARGEST_TAG} bis ${LARGEST_TAG}, mit höchstens zwei Dezimalen, nicht ${quote(tag)}`,
    ),
  allAlike: text(
    'a system whose tags are all the same counts nothing',
    'un système dont toutes les valeurs sont égales ne compte rien',
    'ein System mit lauter gleichen Werten zählt nichts',
  ),
};

/** Reads a count or a tag as people type it. Returns `undefined` if it is not a number. */
export function readCount(typed: string): number | undefined {
  const digits = typed.replace(/\s/g, '').replace('−', '-').replace(',', '.');
  // Adding 0 turns -0 into 0.
  return /^[+-]?(\d+|\d*\.\d\d?)$/.test(digits) ? Number(digits) + 0 : undefined;
}

function readTag(written: string): number {
  const tag = readCount(written);
  if (tag !== undefined && Math.abs(tag) <= LARGEST_TAG) return tag;
  throw new InputError(words.badTag(written));
}

/** A system by its name or title, or by its ten tags. */
export function systemNamed(typed: string): System {
  const bare = (name: string): string => fold(name).replace(/[\s_-]/g, '');
  const named = SYSTEMS.find(({ name, title }) => [name, title].map(bare).includes(bare(typed)));
  if (named) return named;
  // Commas separate the tags, unless spaces or semicolons already give ten. Then they are decimals.
  const written = [/[,;]*\s[\s,;]*|;/, /[\s,;]+/]
    .map((between) => typed.split(between).filter(Boolean))
    .find((list) => list.length === 10);
  if (!written) throw new InputError(words.unknown(typed));
  const tags = written.map(readTag);
  if (new Set(tags).size === 1) throw new InputError(words.allAlike);
  const name = tags.join(' ');
  return SYSTEMS.find((it) => it.tags.join(' ') === name) ?? { name, title: name, tags };
}

export const systemField = parsed(
  text(
    'Counting system: a name, or ten tags from ace to ten',
    "Système de comptage : un nom, ou dix valeurs de l'as au dix",
    'Zählsystem: ein Name oder zehn Werte von Ass bis Zehn',
  ),
  'SYSTEM',
  (typed) => systemNamed(typed).name,
  HI_LO.name,
);

/** The running count that these values add. */
export function countOf({ tags }: System, values: readonly number[]): number {
  return Math.round(TAG_SCALE * sum(values.map((value) => tags[value - 1] ?? 0))) / TAG_SCALE;
}

/** The values of one suit: a deck is four times this. */
export const SUIT_VALUES: readonly number[] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10];

/** What a whole deck adds to the count. */
export function imbalance(system: System): number {
  return 4 * countOf(system, SUIT_VALUES);
}

/** A balanced system is played by its true count, and any other by its running count. */
export function isBalanced(system: System): boolean {
  return imbalance(system) === 0;
}

/** The count after a shuffle. An unbalanced one starts so that every shoe ends on the same count. */
export function initialCount(system: System, decks: number): number {
  return 0 - imbalance(system) * (decks - 1);
}

interface Count {
  readonly running: number;
  /** The running count divided by the number of decks not yet seen. */
  readonly true: number;
}

/** The count of a shoe of `decks` decks, from the cards seen since its shuffle. */
export function countAfter(system: System, seen: Pile, decks: number): Count {
  const added = initialCount(system, decks) + countOf(system, seen.map(points));
  const running = Math.round(TAG_SCALE * added) / TAG_SCALE;
  return { running, true: (running * 52) / Math.max(1, decks * 52 - seen.length) };
}
