import { joinedBy, labelled, printable, type Text, verbatim } from '../../core/text.ts';
import { playerName } from '../../core/words.ts';
import { catalog, type DescribedGame, GAME_NAMES, levelName } from '../../games/catalog.ts';
import type { GameSummary } from '../storage/saved-game.ts';
import { words } from './words.ts';

/** A game, and the level that it was played at if it has levels. */
export function headingOf({ game, players }: GameSummary['record']): {
  title: Text;
  level: Text | undefined;
} {
  const name = GAME_NAMES.find((known) => known === game);
  if (!name) return { title: verbatim(printable(game)), level: undefined };
  const bot = players.find((player) => player.kind === 'bot');
  const level = bot && catalog[name].opponent === 'bots' ? levelName(bot.level) : undefined;
  return { title: catalog[name].title, level };
}

/** The details that tell games of one kind apart: the first option, the level and the names. */
export function detailsOf(
  { record, watched, standIns }: GameSummary,
  games: readonly DescribedGame[],
): Text[] {
  const { players } = record;
  const names = players.flatMap((player, seat) =>
    player.kind === 'human' && player.name ? [playerName(players, seat)] : [],
  );
  const described = games.find(({ name }) => name === record.game);
  return [
    described && firstOption(described, record),
    headingOf(record).level,
    ...names,
    record.setupMoves ? words.fromPosition : undefined,
    watched ? words.watched : undefined,
    standIns?.length ? words.stoodIn : undefined,
  ].filter((it) => it !== undefined);
}

function firstOption(
  { game }: DescribedGame,
  { options }: GameSummary['record'],
): Text | undefined {
  const [first] = Object.entries(game.fields);
  if (!first) return undefined;
  const [name, field] = first;
  const value: unknown = Object(options)[name] ?? field.default;
  const written = verbatim(printable(`${value}`));
  // A number needs its label to mean anything.
  if (typeof value !== 'string') return labelled(field.label, written);
  const choice = field.kind === 'choice' && field.choices.find((it) => it.value === value);
  return choice ? choice.label : written;
}

/** Whether one person played against the computer. */
export function isSolo({ record, watched }: GameSummary): boolean {
  return !watched && record.players.filter(({ kind }) => kind === 'human').length === 1;
}

export function resultOf(game: GameSummary): Text {
  const { record, over, winners, tally, seat: own } = game;
  const played = tally.won + tally.drawn + tally.lost;
  if (played > 1) return words.hands(tally.won, played);
  // "Won" and "lost" make sense only if exactly one seat was this device's.
  if (played === 1 && (isSolo(game) || own !== undefined)) {
    if (tally.drawn > 0) return words.drawn;
    return tally.won > 0 ? words.won : words.lost;
  }
  if (!over) return words.unfinished;
  const names = record.players.flatMap((_, seat) =>
    winners.includes(seat) ? [playerName(record.players, seat)] : [],
  );
  if (names.length === 0) return words.drawn;
  return words.winners(joinedBy(', ', names));
}
