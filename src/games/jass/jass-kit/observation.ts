// A seat's view in jass-kit's player protocol, which calls it an observation.

import { parseCard } from '../../../cards/notation.ts';
import { InputError } from '../../../core/errors.ts';
import { viewOf } from '../schieber/situation.ts';
import { type JassView, seatToMove } from '../schieber/state.ts';
import { SEATS, seatAfter, TRICKS } from '../tricks.ts';
import {
  KIT_RULES,
  KIT_VERSION,
  kitCall,
  kitCard,
  kitTricks,
  mirrorSeat,
  parseKitRound,
  roundFromKit,
  UNSET,
} from './format.ts';
import { words } from './words.ts';

/** The request that asks the seat to move. The protocol has no place for melds or the score. */
export function toObservation({ round, seat = 0, hand }: JassView): object {
  const { contract, pushed } = round;
  const viewer = mirrorSeat(seat);
  const tricks = contract ? kitTricks(round, contract) : [];
  return {
    version: KIT_VERSION,
    trump: contract ? kitCall(contract) : UNSET,
    dealer: mirrorSeat(seatAfter(round.forehand, SEATS - 1)),
    currentPlayer: viewer,
    playerView: viewer,
    forehand: pushed ? 0 : contract ? 1 : UNSET,
    tricks: tricks.map((trick) => (trick.cards.length > 0 ? trick : { first: trick.first })),
    player: Array.from({ length: SEATS }, (_, other) => ({
      hand: other === viewer ? hand.map(kitCard) : [],
    })),
    jassTyp: 'SCHIEBER',
    gameId: 0,
  };
}

/** The view of the seat to move, if there is a deal in which it could have arisen. */
export function fromObservation(data: unknown): JassView {
  const kit = parseKitRound(data);
  const round = roundFromKit(kit);
  const { contract, pushed, tricks, trick } = round;
  if (tricks.length === TRICKS) throw new InputError(words.over);
  const mover = mirrorSeat(seatToMove({ phase: contract ? 'playing' : 'calling', round }) ?? 0);
  for (const key of ['currentPlayer', 'playerView'] as const) {
    const found = kit[key];
    if (found === undefined) throw new InputError(words.missing(key));
    if (found !== mover) throw new InputError(words.mismatch(key, found, mover));
  }
  // Any other hand that the request shows is left unread.
  const hand = kit.player[mover]?.hand.map(parseCard) ?? [];
  const size = TRICKS - tricks.length;
  if (hand.length !== size) throw new InputError(words.handSize(hand.length, size));
  const played = tricks.flatMap(({ cards }) => cards);
  return viewOf(
    { hand, contract, pushed, played, trick: trick.cards },
    { ...KIT_RULES, rounds: 1 },
  );
}
