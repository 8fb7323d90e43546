// The coach of any form of Jass: its hints, its memo, and its reviews of a round and of a game.

import { SUITS, suitOf } from '../../../cards/card.ts';
import type { Pack } from '../../../cards/pack.ts';
import { type Advice, adviceText, heldAgainst, type ReviewSettings } from '../../../core/coach.ts';
import { itemAt } from '../../../core/errors.ts';
import type { Seat } from '../../../core/game.ts';
import type { Match } from '../../../core/match.ts';
import { secureRandom } from '../../../core/random.ts';
import { type Language, labelled, type Text, text } from '../../../core/text.ts';
import { playerName } from '../../../core/words.ts';
import { gameNamed } from '../../../games/catalog.ts';
import { type Mistake, reviewRound } from '../../../games/jass/coach/after-round.ts';
import { momentOf, reword } from '../../../games/jass/coach/coaching.ts';
import { reviewWords } from '../../../games/jass/coach/words.ts';
import type { TableState, TableView } from '../../../games/jass/round.ts';
import { cardList, contractName, roundName } from '../../../games/jass/words.ts';
import { engines } from '../../../node/engines.ts';
import { listMoves } from '../../coach/hints.ts';
import { judgeMoves, printReviewJson, withReviewProgress } from '../../coach/review.ts';
import { print } from '../../io/output.ts';
import { padded, shorten } from '../../screen/canvas.ts';
import { words as common } from '../../words.ts';
import type { Extra, ReviewRequest, TerminalCoach, TerminalScene } from '../terminal-game.ts';

/** A match of any form, and how it is put into words. */
interface WordedMatch {
  readonly match: Match<unknown, TableState, unknown, TableView>;
  readonly language: Language;
  readonly pack: Pack;
  moveName(move: unknown, pack: Pack): Text;
}

/** As many as fit on the full screen. `tapis review` lists them all. */
const LESSONS_ON_SCREEN = 4;

const words = {
  memo: text('memo', 'mémo', 'Merken'),
  hands: text('hands', 'mains', 'Karten'),
  nothingYet: text(
    'No card has been played yet.',
    "Aucune carte n'a encore été jouée.",
    'Es wurde noch keine Karte gespielt.',
  ),
  table: text('on the table:', 'sur le tapis :', 'auf dem Tisch:'),
  hand: text('hand:', 'main :', 'Hand:'),
};

function heading({ match: { state }, language, pack }: WordedMatch, round: number): string {
  const { contract } = state.history[round] ?? state.round;
  const name = `${roundName[language]} ${round + 1}`;
  return contract ? `${name}, ${contractName(contract, pack)[language]}` : name;
}

function mistakeLines(worded: WordedMatch, found: Mistake, name: string | undefined): string {
  const { language, pack, moveName } = worded;
  const { view, played, best, mistake } = found;
  const { cards } = view.round.trick;
  const scene = [
    name,
    momentOf(view)[language],
    `${words.hand[language]} ${cardList(view.hand, language, pack)}`,
    cards.length > 0 && `${words.table[language]} ${cardList(cards, language, pack)}`,
  ];
  const [made, better] = [moveName(played.move, pack), moveName(best.move, pack)];
  const verdict = reword(reviewWords.mistake(made, mistake, better, best.reason), pack);
  return `${scene.filter(Boolean).join(' · ')}\n  ${verdict[language]}`;
}

/** The costliest decisions that `seats` made in a round. */
async function roundLines(
  worded: WordedMatch,
  round: number,
  seats: readonly Seat[],
  { seed = round, signal }: ReviewSettings,
  most = Infinity,
): Promise<string[]> {
  const { match, language } = worded;
  const { players } = match;
  // With a fixed seed, asking twice gives the same answer.
  const settings = { seed, signal };
  const coach = await engines.coach(gameNamed(match.game.name));
  const { decisions, mistakes } = await reviewRound(match, coach, round, seats, settings);
  const nameOf = ({ seat }: Mistake): string | undefined =>
    seats.length > 1 ? playerName(players, seat)[language] : undefined;
  const tally = reviewWords.tally(mistakes.length, decisions)[language];
  const note = mistakes.length > most ? ` ${reviewWords.onlyCostliest(most)[language]}` : '';
  return [
    `${heading(worded, round)}. ${tally}${note}`,
    ...mistakes.slice(0, most).map((it) => mistakeLines(worded, it, nameOf(it))),
  ];
}

/** Reviews every round, including the one under way once its cards are being played. */
async function printRounds(request: WordedMatch & ReviewRequest): Promise<void> {
  const { history, phase } = request.match.state;
  const rounds = history.length + (phase === 'playing' ? 1 : 0);
  if (rounds === 0) print(words.nothingYet[request.language]);
  for (let round = 0; round < rounds; round++) {
    const lines = await withReviewProgress(request, async (settings) => {
      await settings.onProgress?.(round, rounds);
      return roundLines(request, round, request.seats, settings);
    });
    print(...(round > 0 ? [''] : []), ...lines);
  }
}

function handLines(worded: WordedMatch, round: number): string[] {
  const { match, language, pack } = worded;
  const hands = itemAt(match.state.history, round).dealt.map((hand, seat) => {
    const suits = SUITS.map((suit) => hand.filter((card) => suitOf(card) === suit));
    const groups = suits.map((cards) => cardList(cards, language, pack)).filter(Boolean);
    const name = shorten(playerName(match.players, seat)[language], 16);
    return `${padded(name, 18)}${groups.join('   ')}`;
  });
  return [heading(worded, round), ...hands];
}

/** Once a round has ended: its review, and all the hands. */
export function afterRound(worded: WordedMatch): Extra[] {
  const round = worded.match.state.history.length - 1;
  if (round < 0) return [];
  const { players } = worded.match;
  const humans = [...players.keys()].filter((seat) => players[seat]?.kind === 'human');
  const seats = humans.length > 0 ? humans : [...players.keys()];
  return [
    {
      key: 'r',
      label: common.review,
      open: async (signal) => ({
        overlay: await roundLines(worded, round, seats, { signal }, LESSONS_ON_SCREEN),
      }),
    },
    { key: 'c', label: words.hands, open: async () => ({ overlay: handLines(worded, round) }) },
  ];
}

/** What a good player in the seat to move would remember of the round. */
function memo(
  { game, state }: Match,
  { view, names, language }: TerminalScene<TableView>,
  pack: Pack,
): Extra {
  const open: Extra['open'] = async (signal) => {
    const coach = await engines.coach(gameNamed(game.name));
    const prompt = { moves: game.moves(state), random: secureRandom, signal };
    const facts = (await coach.recall?.(view, prompt, names)) ?? [];
    return {
      overlay: facts.map(([label, value]) => labelled(label, reword(value, pack))[language]),
    };
  };
  return { key: 'm', label: words.memo, open };
}

/** The hints and the review of any form of Jass, with the cards named as in `pack`. */
export function jassCoach<State extends TableState, Move, View extends TableView>(
  pack: Pack,
  moveName: (move: Move, pack: Pack) => Text,
): TerminalCoach<State, Move, View> {
  const line = (advice: Advice<Move>): Text =>
    reword(adviceText(moveName(advice.move, pack), advice), pack);
  const reworded = (advice: Advice<Move>): Advice<Move> => ({
    ...advice,
    reason: advice.reason && reword(advice.reason, pack),
  });
  return {
    line,
    // Where the coach compares the moves, the hint sets the best one against the selected one.
    hint(ranking, language, selected) {
      const [best, others] = [itemAt(ranking, 0), ranking.slice(1)];
      if (!best.figure || others.some(({ rebuttal }) => !rebuttal)) {
        return listMoves(ranking.map(line), language);
      }
      const other = others.find(({ move }) => move === selected);
      const shown = other ? [other, heldAgainst(best, other)] : [best];
      return [best.figure.legend, ...shown.map(line)].map((it) => it[language]);
    },
    aids: (match, scene) => (scene.view.phase === 'playing' ? [memo(match, scene, pack)] : []),
    mistakeFinder: async (name) =>
      (await import('../../../games/jass/coach/mistakes.ts')).createMistakeFinder<Move>(name),
    async review(request) {
      if (!request.json) return printRounds({ ...request, pack, moveName });
      const reviewed = (await judgeMoves(request)).map((move) => ({
        ...move,
        played: reworded(move.played),
        best: reworded(move.best),
      }));
      printReviewJson(request, reviewed);
    },
  };
}
