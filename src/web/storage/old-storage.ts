// Imports what Web Storage holds, in one transaction. README.md describes its formats.

import * as v from 'valibot';
import { InputError } from '../../core/errors.ts';
import { fromRecord } from '../../core/record.ts';
import { text } from '../../core/text.ts';
import { loadGame } from '../../games/catalog.ts';
import { personHasMoved, sceneOf } from '../play/scene.ts';
import { notify } from '../shell/notices.ts';
import { transact } from './database.ts';
import { isDocumentKey } from './documents.ts';
import { isLessonsKey } from './lessons.ts';
import { localStore, type TextStore, tabStore } from './local.ts';
import { DAMAGED_PREFIX, GAME_PREFIX, type KeyedText, type Merge, Merger } from './merge.ts';
import { parseSavedGame, SAVE_VERSION } from './saved-game.ts';

/** A key of Web Storage that is still to be imported. Its mark is then stored with the data. */
export interface OldText {
  readonly store: TextStore;
  readonly key: string;
  readonly mark: string;
}

const someDamaged = text(
  'Some of your saved data could not be read. It has been kept unchanged, and is listed in the history.',
  "Une partie de vos données est illisible. Elle est conservée telle quelle, et figure dans l'historique.",
  'Ein Teil deiner gespeicherten Daten ist unlesbar. Er bleibt unverändert erhalten und steht im Verlauf.',
);

const json = v.pipe(v.string(), v.parseJson());
const count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(1e8));
const movesSchema = v.array(v.string());
const inPiecesSchema = v.pipe(
  json,
  v.looseObject({
    version: v.literal(2),
    id: v.string(),
    pieces: v.pipe(count, v.maxValue(4000)),
    record: v.looseObject({ moves: movesSchema }),
  }),
);
const tailSchema = v.pipe(json, v.object({ over: v.string(), keep: count, rest: v.string() }));

/** A game in format 1. In format 2, its first moves are in pieces under keys of their own. */
function wholeGame(store: TextStore, key: string): string {
  const stored = store.read(key) ?? '';
  const head = v.safeParse(inPiecesSchema, stored);
  if (!head.success) return stored;
  const { pieces, record, ...game } = head.output;
  const first = Array.from({ length: pieces }, (_, index) => {
    const piece = v.safeParse(v.pipe(json, movesSchema), store.read(`moves:${game.id}:${index}`));
    // A missing piece becomes `null`, so the game counts as damaged but keeps its other moves.
    return piece.success ? piece.output : [null];
  });
  const moves = [...first.flat(), ...record.moves];
  return JSON.stringify({ ...game, version: SAVE_VERSION, record: { ...record, moves } });
}

/** The end of a long bankroll is in a tail, which applies only if it matches that bankroll. */
function bankrollTexts(): KeyedText[] {
  const [whole, ending] = [localStore.read('bankroll'), localStore.read('tail:bankroll')];
  if (whole === undefined) return [];
  if (ending === undefined) return [['bankroll', whole]];
  const tail = v.safeParse(tailSchema, ending);
  if (!tail.success) {
    notify(someDamaged);
    return [
      ['bankroll', whole],
      [`${DAMAGED_PREFIX}tail:bankroll`, ending],
    ];
  }
  const { over, keep, rest } = tail.output;
  const fits = over === `${whole.length} ${whole.slice(-80)}`;
  return [['bankroll', fits ? whole.slice(0, keep) + rest : whole]];
}

/** What an old key holds, in the form that it has in an export. */
function entriesOf({ store, key }: OldText): KeyedText[] {
  if (key.startsWith('moves:')) return [];
  if (key === 'bankroll' || key === 'tail:bankroll') return bankrollTexts();
  // This is a bankroll that did not fit into `localStorage`.
  if (key === 'pending:bankroll') return [['bankroll', store.read(key) ?? '']];
  const isGame = key.startsWith(GAME_PREFIX) || store === tabStore;
  return [[key, isGame ? wholeGame(store, key) : (store.read(key) ?? '')]];
}

/** A tab's own copy of its game. It may be ahead of the stored one, or nobody may have moved yet. */
async function tabsGame(merger: Merger, whole: string): Promise<Merge> {
  const game = parseSavedGame(whole);
  const match = fromRecord(await loadGame(game.record.game), game.record);
  return merger.game(game, game.over || personHasMoved(sceneOf(match)) ? 0 : 1);
}

function copy([key, value]: KeyedText): Merge {
  return async (transaction) => {
    await transaction.objectStore('values').put(value, key);
    return { outcome: 'unchanged' };
  };
}

async function mergeOf(merger: Merger, store: TextStore, entry: KeyedText): Promise<Merge> {
  const [key, value] = entry;
  const isMerged =
    isDocumentKey(key) || isLessonsKey(key) || ['bankroll', 'blackjack-trainer'].includes(key);
  try {
    if (isMerged) return await merger.text(entry);
    if (store === tabStore) return await tabsGame(merger, value);
    if (!key.startsWith(GAME_PREFIX)) return copy(entry);
    return merger.game({ ...parseSavedGame(value), id: key.slice(GAME_PREFIX.length) });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    notify(someDamaged);
    return merger.text([DAMAGED_PREFIX + key, value]);
  }
}

/** The marks are written with the data, so an interrupted import simply runs again. */
export async function importTexts(texts: readonly OldText[]): Promise<void> {
  const merges: Merge[] = [];
  for (const store of [localStore, tabStore]) {
    // Each store has its own merger, so that a tab's copy can replace the game that it was made from.
    const merger = new Merger();
    for (const entry of texts.filter((it) => it.store === store).flatMap(entriesOf)) {
      merges.push(await mergeOf(merger, store, entry));
    }
  }
  const marks = texts.map(({ mark }) => mark);
  await transact('readwrite', async (transaction) => {
    for (const merge of merges) await merge(transaction);
    await transaction.objectStore('imported').put(marks, marks[0]);
  });
}
