// The chips that a player keeps between visits. Each round is booked in the ledger once, even if its
// game is open in several windows. README.md in this folder describes the ledger.

import { figure } from '../../core/figures.ts';
import type { Match } from '../../core/match.ts';
import { formatRecord, toRecord } from '../../core/record.ts';
import { type Text, text } from '../../core/text.ts';
import type {
  Account,
  Balance,
  Booking,
  Carryover,
  LedgerRow,
  StoredLedger,
} from '../carryover.ts';
import { openRound, staked } from './casino/state.ts';
import { BET_UNIT } from './casino/table.ts';
import {
  chipsOf,
  formatLedger,
  HOUSE,
  mergeLedgers,
  OPENING_BALANCE,
  parseLedger,
  supersedes,
  withRow,
} from './ledger.ts';
import { type BlackjackOptions, MAX_CHIPS, STARTING_CHIPS } from './options.ts';
import { RoundLog, randomId } from './round-log.ts';
import { type BlackjackMatch, type BlackjackView, blackjack, isCasino } from './rules.ts';

/** A record is saved whole at every move, so play goes on in a new one at this many characters. */
const FULL_CASINO_RECORD = 100_000;
/** The simple game's tally starts again in a new record, so its limit is higher. */
const FULL_SIMPLE_RECORD = 1_000_000;

const words = {
  unreadable: text(
    'Your saved chips could not be read. They are left as they are, and this game will not change them.',
    'Vos jetons enregistrés sont illisibles. Ils restent tels quels, et cette partie ne les modifiera pas.',
    'Deine gespeicherten Chips sind unlesbar. Sie bleiben, wie sie sind; dieses Spiel ändert sie nicht.',
  ),
  stake: ({ en, fr, de }: Text): Text =>
    text(
      `Your stake of ${en} chips stays on the unfinished round. Resume that game to play it out.`,
      `Votre mise de ${fr} jetons reste en jeu dans la donne inachevée. Reprenez cette partie pour la terminer.`,
      `Dein Einsatz von ${de} Chips bleibt auf der offenen Runde. Setze jenes Spiel fort, um sie zu beenden.`,
    ),
  elsewhere: ({ en, fr, de }: Text): Text =>
    text(
      `Counting your other games, you now have ${en} chips.`,
      `En comptant vos autres parties, vous avez maintenant ${fr} jetons.`,
      `Zusammen mit deinen anderen Spielen hast du jetzt ${de} Chips.`,
    ),
  stale: text(
    'These cards were already played in another copy of this game, so a new game starts.',
    'Ces cartes ont déjà été jouées dans une autre copie de cette partie : une nouvelle partie commence.',
    'Diese Karten wurden schon in einer anderen Kopie dieses Spiels gespielt, darum beginnt ein neues Spiel.',
  ),
  gift: ({ en, fr, de }: Text): Text =>
    text(
      `You have run out of chips, so the house gives you ${en} chips.`,
      `Vous n'avez plus de quoi miser : la maison vous offre ${fr} jetons.`,
      `Dir sind die Chips ausgegangen, darum gibt dir das Haus ${de}.`,
    ),
};

export const bankroll: Carryover<BlackjackOptions, BlackjackView> = {
  name: 'bankroll',
  unreadable: words.unreadable,
  stale: words.stale,
  open(match, given = {}) {
    const { state, players } = match as BlackjackMatch;
    if (!isCasino(state) || players[0]?.kind !== 'human') return undefined;
    return new CasinoAccount(match as BlackjackMatch, 'chips' in given);
  },
  leaving(view) {
    const round = isCasino(view) ? openRound(view) : undefined;
    return round && words.stake(figure(staked(round)));
  },
  isFull(match) {
    const { state, options } = match as BlackjackMatch;
    if (options.hands !== undefined || (isCasino(state) && openRound(state))) return false;
    const limit = isCasino(state) ? FULL_CASINO_RECORD : FULL_SIMPLE_RECORD;
    return formatRecord(toRecord(match)).length >= limit;
  },
  format: formatLedger,
  parse: parseLedger,
  merge: mergeLedgers,
};

/** Adds to both the current and the starting chips, so that the game's gain stays the same. */
function shifted<View extends BlackjackView>(view: View, by: number): View {
  if (!isCasino(view) || by === 0) return view;
  const options = { ...view.options, chips: view.options.chips + by };
  return { ...view, options, chips: Math.max(0, view.chips + by) };
}

/** A row to write, and the stored row that it replaces. */
type Write = readonly [row: LedgerRow, replaced: LedgerRow | undefined];

const STALE: Booking = { stale: true, change: undefined, remarks: [], committed() {} };

class CasinoAccount implements Account {
  fromRound = 1;
  private readonly opened: BlackjackMatch;
  private readonly log: RoundLog;
  /** The house's gifts that are not stored yet. */
  private gifts: readonly LedgerRow[] = [];
  /** What other games have won or lost: the bankroll minus the chips in this match's own state. */
  private elsewhere = 0;
  /** The state that waits for a move, as opposed to one that is being replayed. */
  private current: unknown;
  /** How the match began, until the ledger has been read once. */
  private opening: 'afresh' | 'new' | 'resumed' | undefined;

  constructor(opened: BlackjackMatch, afresh: boolean) {
    this.opened = opened;
    this.log = new RoundLog(opened);
    this.opening = afresh ? 'afresh' : opened.moves.length === 0 ? 'new' : 'resumed';
  }

  get game(): string {
    return this.log.mark.id;
  }

  start(): Match {
    const { log, opened } = this;
    const { chips, phase, options } = log.state;
    // The rules know only the record's own chips. Raising its starting chips keeps every past move
    // legal, but lowering them might not. So `rules` enforces a smaller bankroll instead.
    const resumed = phase === 'over' ? 0 : Math.max(0, this.elsewhere);
    const wanted = opened.moves.length === 0 ? this.elsewhere : resumed;
    const state = shifted(log.state, Math.min(wanted, MAX_CHIPS - options.chips));
    this.elsewhere -= state.chips - chips;
    log.state = state;
    this.current = state;
    const players = opened.players.map((player) => ({ ...player, ledger: log.mark }));
    const { moves } = opened;
    return { game: this.rules(), options: state.options, players, moves, state } as Match;
  }

  book(match: Match, stored: StoredLedger): Booking {
    const { log, opening } = this;
    log.follow(match as BlackjackMatch);
    const rounds = this.roundsToWrite(stored.rows);
    if (!rounds) return STALE;

    const remarks: Text[] = [];
    let balance = stored.balance ?? OPENING_BALANCE;
    if (opening === 'new' && balance.staked > 0) remarks.push(words.stake(figure(balance.staked)));
    for (const gift of this.gifts) balance = withRow(balance, gift);
    for (const [row, replaced] of rounds) balance = withRow(balance, row, replaced);

    // A game that is resumed where there is no bankroll yet brings its own chips.
    const restarts = opening === 'afresh' || (opening === 'resumed' && !stored.balance);
    if (restarts) balance = this.give(balance, log.state.chips);
    else if (this.hasRunOut(balance)) {
      balance = this.give(balance, STARTING_CHIPS);
      remarks.push(words.gift(figure(STARTING_CHIPS)));
    }

    this.elsewhere = chipsOf(balance) - log.state.chips;
    if (opening === 'resumed' && log.state.phase !== 'over' && this.elsewhere !== 0) {
      remarks.push(words.elsewhere(figure(chipsOf(balance))));
    }
    this.current = match.state;
    this.opening = undefined;
    const rows = [...this.gifts, ...rounds.map(([row]) => row)];
    const latestRound = log.rows.length;
    const committed = (): void => {
      this.fromRound = latestRound;
      this.gifts = [];
    };
    return {
      stale: false,
      change: rows.length > 0 ? { balance, rows } : undefined,
      remarks,
      committed,
    };
  }

  /** The rounds of this match that the ledger lacks, or `undefined` if the match is stale. */
  private roundsToWrite(stored: readonly LedgerRow[]): Write[] | undefined {
    const { log } = this;
    if (stored.every((row) => log.contains(row))) {
      const byRound = new Map(stored.map((row) => [row.round, row]));
      return log.rows
        .filter(({ round }) => round >= this.fromRound)
        .map((row): Write => [row, byRound.get(row.round)])
        .filter(([row, replaced]) => !replaced || supersedes(row, replaced));
    }
    // Another copy has played different moves. This copy may still finish a round that it has staked.
    const latest = log.rows.at(-1);
    const stake = stored.find(({ id, end }) => id === latest?.id && end === undefined);
    if (latest && stake) {
      return supersedes(latest, stake) ? [[{ ...latest, round: stake.round }, stake]] : [];
    }
    return this.opening && log.state.phase === 'over' ? [] : undefined;
  }

  private hasRunOut(balance: Balance): boolean {
    const { state } = this.log;
    // Chips that are staked in another game may still come back, unless the player starts a new game.
    if (balance.staked > 0 && this.opening !== 'new') return false;
    return balance.chips < BET_UNIT && state.phase !== 'over' && !openRound(state);
  }

  /** Brings the balance to `target` with a row from the house. */
  private give(balance: Balance, target: number): Balance {
    if (target === balance.chips) return balance;
    // Two copies of one empty bankroll get the same `shoe`, so that merging them keeps one gift.
    const shoe = `${balance.count}:${balance.chips}:${target}`;
    const chips = target - balance.chips;
    const gift = { game: HOUSE, round: 0, id: `gift/${randomId()}`, chips, shoe, end: 'gift' };
    this.gifts = [...this.gifts, gift];
    return withRow(balance, gift);
  }

  /** Blackjack whose views show the whole bankroll, and which refuses a stake that it cannot cover. */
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
