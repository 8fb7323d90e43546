// The chips that a player keeps between visits: the start plus the rounds played, each counted once.
// A round is known by its game's id and the moves that lead to it, so it is the same round in every
// copy of a record and in every line of play that shares it.

import { figure } from '../../core/figures.ts';
import type { Match } from '../../core/match.ts';
import { secureRandom } from '../../core/random.ts';
import type { LedgerMark } from '../../core/record.ts';
import { type Text, text } from '../../core/text.ts';
import type { Account, Carryover, CarryoverHost } from '../carryover.ts';
import { staked } from './casino/round.ts';
import type { CasinoState } from './casino/state.ts';
import { openRound, roundsPlayed } from './casino/state.ts';
import { BET_UNIT } from './casino/table.ts';
import type { Ledger } from './ledger.ts';
import {
  balanceOf,
  chipsOf,
  enter,
  entriesOf,
  formatLedger,
  HOUSE,
  lastStake,
  mergeLedgers,
  parseLedger,
} from './ledger.ts';
import { type BlackjackOptions, MAX_CHIPS, STARTING_CHIPS } from './options.ts';
import { type BlackjackMatch, type BlackjackView, blackjack, isCasino } from './rules.ts';

const words = {
  unreadable: text(
    'Your saved chips could not be read. They are left as they are, and this game will not change them.',
    'Vos jetons enregistrés sont illisibles. Ils restent tels quels, et cette partie ne les modifiera pas.',
    'Deine gespeicherten Chips sind unlesbar. Sie bleiben, wie sie sind; dieses Spiel ändert sie nicht.',
  ),
  stake: ({ en, fr, de }: Text): Text =>
    text(
      `Your stake of ${en} chips stays on the unfinished round. Resume that game to play it out.`,
      `Votre mise de ${fr} jetons reste sur la main inachevée. Reprenez cette partie-là pour la finir.`,
      `Dein Einsatz von ${de} Chips bleibt auf der offenen Runde. Setze jenes Spiel fort, um sie zu beenden.`,
    ),
  elsewhere: ({ en, fr, de }: Text): Text =>
    text(
      `With your other games, you now have ${en} chips.`,
      `Avec vos autres parties, vous avez maintenant ${fr} jetons.`,
      `Mit deinen anderen Spielen hast du jetzt ${de} Chips.`,
    ),
  counted: text(
    'This round was already played in another copy of the game, and counts only once.',
    "Cette main a déjà été jouée dans une autre copie de la partie, et ne compte qu'une fois.",
    'Diese Runde wurde schon in einer anderen Kopie des Spiels gespielt und zählt nur einmal.',
  ),
  staked: ({ en, fr, de }: Text): Text =>
    text(
      `You have run out, so the house gives you ${en} chips.`,
      `Vous n'avez plus de quoi miser : la maison vous offre ${fr} jetons.`,
      `Dir sind die Chips ausgegangen, darum gibt dir das Haus ${de}.`,
    ),
};

export const bankroll: Carryover<BlackjackOptions, BlackjackView> = {
  name: 'bankroll',
  unreadable: words.unreadable,
  open(match, host, given = {}) {
    const { state, players } = match as BlackjackMatch;
    if (!isCasino(state) || players[0]?.kind !== 'human') return undefined;
    return new CasinoAccount(match as BlackjackMatch, host, 'chips' in given);
  },
  leaving(view) {
    const round = isCasino(view) ? openRound(view) : undefined;
    return round && words.stake(figure(staked(round)));
  },
  merge: (stored, imported) => formatLedger(mergeLedgers(read(stored), parseLedger(imported))),
};

const read = (stored: string | undefined): Ledger =>
  stored === undefined ? [] : parseLedger(stored);

/** FNV-1a, carried on from `hash`. Stored keys depend on it, so it can never change. */
function fingerprint(written: string, from = 0x811c9dc5): number {
  let hash = from;
  for (let at = 0; at < written.length; at++) {
    hash = Math.imul(hash ^ written.charCodeAt(at), 0x01000193);
  }
  return hash >>> 0;
}

function markOf({ players, moves }: BlackjackMatch): LedgerMark {
  const [first] = moves;
  if (first === undefined) {
    const id = [secureRandom(36 ** 6), secureRandom(36 ** 6)].map((part) => part.toString(36));
    return { id: id.join(''), from: 0 };
  }
  // A record without a mark is from a Tapis that put its rounds straight into the total.
  const unmarked = {
    id: fingerprint(blackjack.formatMove(first)).toString(36),
    from: moves.length,
  };
  return (players[0] as { ledger?: LedgerMark }).ledger ?? unmarked;
}

/** Follows one line of play, and gives each of its rounds an entry. */
class Rounds {
  readonly entries = new Map<string, number>();
  state: CasinoState;
  private readonly from: number;
  private count = 0;
  private hash = fingerprint('');
  private open: { readonly deal: string; chips: number } | undefined;

  constructor(options: BlackjackOptions, from: number) {
    this.state = blackjack.start(options) as CasinoState;
    this.from = from;
  }

  /** Returns the key of the last round that the new moves settle, if they settle any. */
  follow({ moves }: BlackjackMatch): string | undefined {
    let settled: string | undefined;
    for (const move of moves.slice(this.count)) {
      const before = this.state;
      this.state = blackjack.play(before, move) as CasinoState;
      this.hash = fingerprint(`${blackjack.formatMove(move)};`, this.hash);
      this.count++;
      const ends = roundsPlayed(this.state) > roundsPlayed(before);
      if (!ends && !openRound(this.state)) continue;
      const here = this.hash.toString(36);
      this.open ??= { deal: here, chips: 0 };
      if (this.count > this.from) this.open.chips += this.state.chips - before.chips;
      const { deal, chips } = this.open;
      this.entries.delete(deal);
      const key = ends ? `${deal}/${here}` : deal;
      this.entries.set(key, chips);
      if (ends) [settled, this.open] = [key, undefined];
    }
    return settled;
  }
}

/** With so many more chips, now and at the start: what the game has won or lost stays the same. */
function shifted<View extends BlackjackView>(view: View, by: number): View {
  if (!isCasino(view) || by === 0) return view;
  const options = { ...view.options, chips: view.options.chips + by };
  return { ...view, options, chips: Math.max(0, view.chips + by) };
}

class CasinoAccount implements Account {
  readonly match: Match;
  private readonly host: CarryoverHost;
  private readonly mark: LedgerMark;
  private readonly rounds: Rounds;
  /** What the house gave, kept like the rounds in case it could not be stored. */
  private readonly gifts = new Map<string, number>();
  /** The bankroll less the chips that this match's own record accounts for. */
  private elsewhere = 0;
  /** The state that waits for a move, as opposed to one that is being replayed. */
  private current: unknown;
  /** How the match began, until the ledger has been read once. */
  private opening: 'afresh' | 'new' | 'resumed' | undefined;

  constructor(from: BlackjackMatch, host: CarryoverHost, afresh: boolean) {
    const isNew = from.moves.length === 0;
    this.host = host;
    this.mark = markOf(from);
    this.opening = afresh ? 'afresh' : isNew ? 'new' : 'resumed';
    this.rounds = new Rounds(from.options, this.mark.from);
    this.book(from as Match);
    const { chips, phase, options } = this.rounds.state;
    if (!isNew && phase !== 'over' && this.elsewhere !== 0) {
      host.tell(words.elsewhere(figure(chips + this.elsewhere)));
    }

    // The rules know only the record's chips. More at the start leaves every past move legal,
    // whereas fewer might not: a lower bankroll is enforced by `rules` instead.
    const wanted = isNew ? this.elsewhere : phase === 'over' ? 0 : Math.max(0, this.elsewhere);
    const state = shifted(this.rounds.state, Math.min(wanted, MAX_CHIPS - options.chips));
    this.elsewhere -= state.chips - chips;
    this.rounds.state = state;
    this.current = state;
    const players = from.players.map((player) => ({ ...player, ledger: this.mark }));
    const { moves } = from;
    this.match = { game: this.rules(), options: state.options, players, moves, state } as Match;
  }

  book(match: Match): void {
    const settled = this.rounds.follow(match as BlackjackMatch);
    this.current = match.state;
    this.host.update((stored) => {
      const known = read(stored);
      if (this.opening === 'new' && lastStake(known) > 0) {
        this.host.tell(words.stake(figure(lastStake(known))));
      }
      if (!this.opening && settled && entriesOf(known, this.mark.id).has(settled)) {
        this.host.tell(words.counted);
      }
      const ledger = this.withGift(this.entered(known), stored === undefined);
      this.opening = undefined;
      this.elsewhere = chipsOf(ledger) - this.rounds.state.chips;
      return formatLedger(ledger);
    });
  }

  private entered(ledger: Ledger): Ledger {
    return enter(enter(ledger, HOUSE, this.gifts), this.mark.id, this.rounds.entries);
  }

  /** The house stakes whoever starts afresh, brings a game but no bankroll, or cannot bet any more. */
  private withGift(ledger: Ledger, isFirst: boolean): Ledger {
    const { state } = this.rounds;
    // The last chips lie on another table. Only a new game gives them up.
    const mayComeBack = this.opening !== 'new' && lastStake(ledger) > 0;
    let target = balanceOf(ledger);
    if (this.opening === 'afresh' || (this.opening === 'resumed' && isFirst)) target = state.chips;
    else if (target < BET_UNIT && state.phase !== 'over' && !openRound(state) && !mayComeBack) {
      target = STARTING_CHIPS;
      this.host.tell(words.staked(figure(target)));
    }
    if (target === balanceOf(ledger)) return ledger;
    // Keyed by the ledger that called for it, so that two copies of an empty bankroll are filled once.
    const key = `gift/${fingerprint(formatLedger(ledger)).toString(36)}`;
    this.gifts.set(key, target - balanceOf(ledger));
    return this.entered(ledger);
  }

  /** Blackjack with the bankroll on show, and no stake allowed that it cannot cover. */
  private rules(): typeof blackjack {
    const isShort = (state: unknown): boolean => state === this.current && this.elsewhere < 0;
    return {
      ...blackjack,
      view: (state, seat) => shifted(blackjack.view(state, seat), this.elsewhere),
      moves: (state) => blackjack.moves(isShort(state) ? shifted(state, this.elsewhere) : state),
      play: (state, move) => {
        if (isShort(state)) blackjack.play(shifted(state, this.elsewhere), move);
        return blackjack.play(state, move);
      },
    };
  }
}
