import { fold, type Language } from '../../../core/text.ts';
import { casinoWords } from '../../../games/blackjack/casino/words.ts';
import { KEYS, type KeyedMove } from '../../../games/blackjack/words.ts';

const SYNONYMS: Readonly<Partial<Record<KeyedMove, readonly string[]>>> = {
  draw: ['hit'],
  stand: ['stay', 'stehen', 'halten'],
  insure: ['y', 'yes', 'o', 'oui', 'j', 'ja'],
  decline: ['no', 'non', 'nein'],
};

/** The move that an answer names: by its key, or by its name in any language. */
export function moveNamed(answer: string): KeyedMove | undefined {
  const names = (move: KeyedMove): string[] =>
    [move, KEYS[move], ...Object.values(casinoWords.moves[move]), ...(SYNONYMS[move] ?? [])].map(
      fold,
    );
  return (Object.keys(KEYS) as KeyedMove[]).find((move) => names(move).includes(fold(answer)));
}

/** "d Draw, s Stand: ". */
export function promptFor(moves: readonly KeyedMove[], language: Language): string {
  const offers = moves.map((move) => `${KEYS[move]} ${casinoWords.moves[move][language]}`);
  return offers.join(', ') + (language === 'fr' ? ' : ' : ': ');
}
