import { SUITS, suitOf } from '../../../cards/card.ts';
import type { ReviewSettings } from '../../../core/coach.ts';
import { itemAt } from '../../../core/errors.ts';
import { type Language, type Text, text } from '../../../core/text.ts';
import { playerName } from '../../../core/words.ts';
import { type Lesson, reviewRound, sameDeal } from '../../../games/jass/coach/after-round.ts';
import { momentOf } from '../../../games/jass/coach/coaching.ts';
import { lookBack } from '../../../games/jass/coach/words.ts';
import type { JassMatch } from '../../../games/jass/schieber/state.ts';
import { callNames, moveName } from '../../../games/jass/schieber/words.ts';
import { cardList } from '../../../games/jass/words.ts';
import { shorten } from '../../screen/canvas.ts';
import type { Extra } from '../terminal-game.ts';

/** As many as fit on the screen. */
const LESSONS_SHOWN = 4;

const words = {
  review: text('review', 'bilan', 'Auswertung'),
  hands: text('hands', 'mains', 'Karten'),
  again: text('replay', 'rejouer', 'nochmals'),
  heading: (round: number, contract: Text): Text =>
    text(
      `Round ${round}, ${contract.en}`,
      `Donne ${round}, ${contract.fr}`,
      `Runde ${round}, ${contract.de}`,
    ),
  nothingYet: text(
    'No card has been played yet.',
    "Aucune carte n'a encore été jouée.",
    'Es wurde noch keine Karte gespielt.',
  ),
  table: text('on the table:', 'sur le tapis :', 'auf dem Tisch:'),
  hand: text('hand:', 'main :', 'Hand:'),
};

function heading({ state }: JassMatch, round: number, language: Language): string {
  const { contract = 'push' } = state.history[round] ?? state.round;
  return words.heading(round + 1, callNames[contract])[language];
}

function lessonLines(lesson: Lesson, name: string | undefined, language: Language): string {
  const { view, played, best, mistake } = lesson;
  const { cards } = view.round.trick;
  const scene = [
    name,
    momentOf(view)[language],
    `${words.hand[language]} ${cardList(view.hand, language)}`,
    cards.length > 0 && `${words.table[language]} ${cardList(cards, language)}`,
  ];
  const verdict = lookBack.lesson(moveName(played.move), mistake, moveName(best.move), best.reason);
  return `${scene.filter(Boolean).join(' · ')}\n  ${verdict[language]}`;
}

/** The costliest decisions of a round's people or, if it has none, of its computers. */
async function roundLines(
  match: JassMatch,
  round: number,
  language: Language,
  { seed = round, signal }: ReviewSettings,
): Promise<string[]> {
  const { players } = match;
  const people = [...players.keys()].filter((seat) => players[seat]?.kind === 'human');
  const seats = people.length > 0 ? people : [...players.keys()];
  // With a fixed seed, asking twice gives the same answer.
  const settings = { seed, signal };
  const { createCoach } = await import('../../../games/jass/coach/coach.ts');
  const { decisions, lessons } = await reviewRound(match, createCoach(), round, seats, settings);
  const nameOf = ({ seat }: Lesson): string | undefined =>
    seats.length > 1 ? playerName(players, seat)[language] : undefined;
  return [
    `${heading(match, round, language)}. ${lookBack.tally(lessons.length, decisions)[language]}`,
    ...lessons.slice(0, LESSONS_SHOWN).map((it) => lessonLines(it, nameOf(it), language)),
  ];
}

/** Every round of a game, the one under way included once it has a contract. */
export async function reviewLines(
  match: JassMatch,
  language: Language,
  settings: ReviewSettings,
): Promise<string[]> {
  const { history, phase } = match.state;
  const rounds = history.length + (phase === 'playing' ? 1 : 0);
  const lines: string[] = [];
  for (let round = 0; round < rounds; round++) {
    settings.onProgress?.(round, rounds);
    lines.push('', ...(await roundLines(match, round, language, settings)));
  }
  return rounds > 0 ? lines.slice(1) : [words.nothingYet[language]];
}

function handLines(match: JassMatch, round: number, language: Language): string[] {
  const hands = itemAt(match.state.history, round).dealt.map((hand, seat) => {
    const suits = SUITS.map((suit) => hand.filter((card) => suitOf(card) === suit));
    const groups = suits.filter(({ length }) => length > 0).map((it) => cardList(it, language));
    const name = shorten(playerName(match.players, seat)[language], 16);
    return `${name.padEnd(18)}${groups.join('   ')}`;
  });
  return [heading(match, round, language), ...hands];
}

/** Once a round has ended: its review, all four hands, and the same deal again. */
export function afterRound(match: JassMatch, language: Language): Extra[] {
  const round = match.state.history.length - 1;
  if (round < 0) return [];
  return [
    {
      key: 'r',
      label: words.review,
      open: async (signal) => ({ sheet: await roundLines(match, round, language, { signal }) }),
    },
    {
      key: 'c',
      label: words.hands,
      open: async () => ({ sheet: handLines(match, round, language) }),
    },
    { key: 'd', label: words.again, open: async () => ({ practice: sameDeal(match, round) }) },
  ];
}
