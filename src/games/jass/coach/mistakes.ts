// A bot's mistakes in any form of Jass, sorted by how its card differs from the coach's.

import type { Card } from '../../../cards/card.ts';
import type { Coach } from '../../../core/coach.ts';
import { itemAt } from '../../../core/errors.ts';
import type { Seat } from '../../../core/game.ts';
import { capitalised, compose, frenchOf, labelled, type Text, text } from '../../../core/text.ts';
import { type Diagram, judgeBy, type MistakeFinder } from '../../mistake-finder.ts';
import { cardPoints, isTrump, JASS_DECK, valuesOf, wayOf } from '../contracts.ts';
import { type DifferenzlerView, predictedBy } from '../differenzler/state.ts';
import type { TableView } from '../round.ts';
import type { SearchSettings } from '../search/estimates.ts';
import { beats, partnerOf, seatAfter, trickWinner, winningCard } from '../tricks.ts';
import { contractName } from '../words.ts';
import { momentOf } from './coaching.ts';

/** A review samples far more deals. The coach allows for the noise, so it reports only clear mistakes. */
const DEALS = 128;

const FORMS: Readonly<
  Record<
    string,
    () => Promise<{ createCoach(settings: SearchSettings): Coach<TableView, unknown> }>
  >
> = {
  coiffeur: () => import('../coiffeur/coach.ts'),
  differenzler: () => import('../differenzler/coach.ts'),
};

const kinds = {
  call: text(
    'chose the wrong contract',
    'a mal choisi le contrat',
    'hat den falschen Trumpf gewählt',
  ),
  tooHigh: text(
    'predicted too many points',
    'a annoncé trop de points',
    'hat zu viele Punkte angesagt',
  ),
  tooLow: text(
    'predicted too few points',
    'a annoncé trop peu de points',
    'hat zu wenige Punkte angesagt',
  ),
  ledNoTrump: text(
    'did not lead a trump when it should have',
    "n'a pas entamé atout quand il le fallait",
    'hat keinen Trumpf ausgespielt, obwohl es nötig war',
  ),
  ledTrump: text(
    'led a trump at the wrong time',
    'a entamé atout au mauvais moment',
    'hat zur falschen Zeit Trumpf ausgespielt',
  ),
  lead: text(
    'led the wrong card',
    'a entamé de la mauvaise carte',
    'hat die falsche Karte ausgespielt',
  ),
  leftTrick: text(
    'left a trick that it should have taken',
    "a laissé un pli qu'il fallait prendre",
    'hat einen Stich nicht genommen, der sich gelohnt hätte',
  ),
  tookTrick: text(
    'took a trick that it should have left',
    "a pris un pli qu'il fallait laisser",
    'hat einen Stich genommen, der sich nicht lohnte',
  ),
  overtook: text(
    "overtook its partner's card",
    'a monté sur la carte de son partenaire',
    'hat den Partner überstochen',
  ),
  takingCard: text(
    'took the trick with the wrong card',
    'a pris le pli avec la mauvaise carte',
    'hat mit der falschen Karte gestochen',
  ),
  gavePoints: text(
    "gave points to the opponents' trick",
    'a donné des points au pli adverse',
    'hat den Gegnern Punkte in den Stich gegeben',
  ),
  keptPoints: text(
    "kept points from its partner's trick",
    "n'a pas chargé le pli de son partenaire",
    'hat dem Partner nicht geschmiert',
  ),
  discard: text(
    'threw away the wrong card',
    "s'est défaussé de la mauvaise carte",
    'hat die falsche Karte abgeworfen',
  ),
};

const words = {
  hand: ({ en, fr, de }: Text): Text =>
    text(`Hand of ${en}`, `Main ${frenchOf(fr)}`, `Hand von ${de}`),
  contract: text('Contract', 'Contrat', 'Trumpf'),
  progress: (predicted: unknown, taken: unknown): Text =>
    text(
      `Predicted ${predicted}, and has ${taken} so far`,
      `Annonce de ${predicted}, dont ${taken} déjà pris`,
      `${predicted} angesagt, bisher ${taken} gemacht`,
    ),
};

const isCard = (move: unknown): move is Card => JASS_DECK.some((card) => card === move);
const isDifferenzler = (view: TableView): view is DifferenzlerView => 'predictions' in view.round;

export function kindOf(view: TableView, played: unknown, best: unknown): Text {
  const { contract, trick, tricks } = view.round;
  if (!contract || !isCard(played) || !isCard(best)) {
    const excess = (predictedBy(played) ?? 0) - (predictedBy(best) ?? 0);
    if (excess === 0) return kinds.call;
    return excess > 0 ? kinds.tooHigh : kinds.tooLow;
  }
  const way = wayOf(contract, tricks.length);
  if (trick.cards.length === 0) {
    if (isTrump(played, way) === isTrump(best, way)) return kinds.lead;
    return isTrump(played, way) ? kinds.ledTrump : kinds.ledNoTrump;
  }
  const hasPartner = !isDifferenzler(view);
  const isPartners = hasPartner && partnerOf(trickWinner(trick, way)) === view.seat;
  const takes = (card: Card): boolean => beats(card, winningCard(trick.cards, way), way);
  if (takes(played) && takes(best)) return kinds.takingCard;
  if (takes(played)) return isPartners ? kinds.overtook : kinds.tookTrick;
  if (takes(best)) return kinds.leftTrick;
  const surplus = cardPoints(played, valuesOf(contract)) - cardPoints(best, valuesOf(contract));
  if (isPartners && surplus < 0) return kinds.keptPoints;
  return hasPartner && !isPartners && surplus > 0 ? kinds.gavePoints : kinds.discard;
}

function diagram(view: TableView, seat: Seat, names: readonly Text[]): Diagram {
  const { contract, trick } = view.round;
  const facts = [momentOf(view)];
  if (contract) facts.push(labelled(words.contract, contractName(contract)));
  if (isDifferenzler(view) && view.phase === 'playing') {
    facts.push(words.progress(view.round.predictions[seat], view.round.taken[seat]));
  }
  const onTable = trick.cards.map((card, turn) => ({
    label: itemAt(names, seatAfter(trick.leader, turn, names.length)),
    cards: [card],
  }));
  return {
    caption: compose((language) => facts.map((it) => capitalised(it, '.')[language]).join(' ')),
    piles: [...onTable, { label: words.hand(itemAt(names, seat)), cards: view.hand }],
  };
}

/** `form` is the game's name in a record. */
export async function createMistakeFinder<Move>(
  form: string,
): Promise<MistakeFinder<TableView, Move>> {
  const { createCoach } = await (FORMS[form]?.() ?? import('../schieber/coach.ts'));
  const coach = createCoach({ deals: DEALS }) as Coach<TableView, Move>;
  return { examines: 'decisions', limit: 150, judge: judgeBy(coach, kindOf), diagram };
}
