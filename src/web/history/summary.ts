import { fromRecord, type GameRecord } from '../../core/record.ts';
import { compose, labelled, printable, type Text, verbatim } from '../../core/text.ts';
import { playerName } from '../../core/words.ts';
import { catalog, type DescribedGame, GAME_NAMES, levelName } from '../../games/catalog.ts';
import type { Tally } from '../../games/description.ts';
import { ownSeat } from '../play/scene.ts';
import { ifReadable } from '../storage/current.ts';
import type { SavedGame } from '../storage/saved-game.ts';
import { words } from './words.ts';

/** A game, and the level that it was played at if it has levels. */
export function headingOf({ game, players }: GameRecord): { title: Text; level: Text | undefined } {
  const name = GAME_NAMES.find((known) => known === game);
  if (!name) return { title: verbatim(printable(game)), level: undefined };
  const bot = players.find((player) => player.kind === 'bot');
  const level = bot && catalog[name].opponent === 'bots' ? levelName(bot.level) : undefined;
  return { title: catalog[name].title, level };
}

/** What tells a game from others of its kind: its first option, its level and its people's names. */
export function detailsOf(
  { record, watched }: SavedGame,
  described: DescribedGame | undefined,
): Text[] {
  const { players } = record;
  const names = players.flatMap((player, seat) =>
    player.kind === 'human' && player.name ? [playerName(players, seat)] : [],
  );
  const details = [described && firstOption(described, record), headingOf(record).level, ...names];
  return [
    ...details,
    record.setupMoves ? words.fromPosition : undefined,
    watched ? words.watched : undefined,
  ].filter((it) => it !== undefined);
}

function firstOption({ game }: DescribedGame, { options }: GameRecord): Text | undefined {
  const [first] = Object.entries(game.fields);
  if (!first) return undefined;
  const [name, field] = first;
  const value: unknown = Object(options)[name] ?? field.default;
  const choice = field.kind === 'choice' && field.choices.find((it) => it.value === value);
  // A bare number would say nothing.
  if (choice && typeof value === 'string') return choice.label;
  return labelled(field.label, verbatim(printable(`${value}`)));
}

/** One person against the computer. */
function isSolo({ record, watched }: SavedGame): boolean {
  return !watched && record.players.filter(({ kind }) => kind === 'human').length === 1;
}

export function resultOf(game: SavedGame): Text {
  const { record, over, winners, tally, seat: own } = game;
  const played = tally.won + tally.drawn + tally.lost;
  if (played > 1) return words.hands(tally.won, played);
  // Only then does "won" say whose win it was.
  if (played === 1 && (isSolo(game) || own !== undefined)) {
    if (tally.drawn > 0) return words.drawn;
    return tally.won > 0 ? words.won : words.lost;
  }
  if (!over) return words.unfinished;
  const names = record.players.flatMap((_, seat) =>
    winners.includes(seat) ? [playerName(record.players, seat)] : [],
  );
  if (names.length === 0) return words.drawn;
  return words.winners(compose((language) => names.map((name) => name[language]).join(', ')));
}

export interface ResultLine extends Tally {
  readonly title: Text;
  readonly level: Text | undefined;
}

const NOTHING: Tally = { won: 0, drawn: 0, lost: 0 };

function plus(a: Tally, b: Tally, times = 1): Tally {
  return {
    won: a.won + times * b.won,
    drawn: a.drawn + times * b.drawn,
    lost: a.lost + times * b.lost,
  };
}

/**
 * What a game of many hands has in common with `others`. Games with the same first deal are lines
 * of one game, from two tabs or an old copy, and share its hands up to where they part.
 */
function sharedTally(
  { record }: SavedGame,
  others: readonly SavedGame[],
  { game, tally }: DescribedGame,
): Tally {
  const common = ({ record: { moves } }: SavedGame): number => {
    const parting = record.moves.findIndex((move, at) => move !== moves[at]);
    return parting < 0 ? record.moves.length : parting;
  };
  const count = tally ? others.reduce((most, other) => Math.max(most, common(other)), 0) : 0;
  if (count === 0) return NOTHING;
  const shared = ifReadable(() =>
    fromRecord(game, { ...record, moves: record.moves.slice(0, count) }),
  );
  if (!shared || game.turn(game.start(shared.options as object)) !== 'chance') return NOTHING;
  const seat = ownSeat(record.players);
  return tally?.(game.view(shared.state, seat), seat) ?? NOTHING;
}

/**
 * One person's results against the computer, per game and level. A game that started from a position
 * does not count, since that position may have been won already.
 */
export function resultLines(
  games: readonly SavedGame[],
  describe: (game: SavedGame) => DescribedGame | undefined,
): ResultLine[] {
  const lines = new Map<string, ResultLine>();
  const counted = new Map<string, SavedGame[]>();
  for (const game of games.filter((it) => isSolo(it) && !it.record.setupMoves)) {
    const { record } = game;
    const [heading, described] = [headingOf(record), describe(game)];
    const start = `${record.game} ${record.moves[0]}`;
    const kin = counted.get(start) ?? [];
    const own = plus(game.tally, described ? sharedTally(game, kin, described) : NOTHING, -1);
    counted.set(start, [...kin, game]);
    const key = `${record.game} ${heading.level?.en}`;
    const sum = plus(lines.get(key) ?? NOTHING, own);
    if (sum.won + sum.drawn + sum.lost > 0) lines.set(key, { ...heading, ...sum });
  }
  return [...lines].sort(([a], [b]) => a.localeCompare(b)).map(([, line]) => line);
}
