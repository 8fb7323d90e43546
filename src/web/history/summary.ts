import type { GameRecord } from '../../core/record.ts';
import { compose, printable, type Text, verbatim } from '../../core/text.ts';
import { playerName } from '../../core/words.ts';
import { catalog, GAME_NAMES, levelName } from '../../games/catalog.ts';
import type { Tally } from '../../games/description.ts';
import type { SavedGame } from '../storage/saved-game.ts';
import { words } from './words.ts';

/** A game, and the level that it was played at if it has levels. */
export function headingOf({ game, players }: GameRecord): { title: Text; level: Text | undefined } {
  const name = GAME_NAMES.find((known) => known === game);
  if (!name) return { title: verbatim(printable(game)), level: undefined };
  const bot = players.find((player) => player.kind === 'bot');
  const level = bot && !catalog[name].noOpponent ? levelName(catalog[name], bot.level) : undefined;
  return { title: catalog[name].title, level };
}

/** Only then does "won" say whose win it was. */
function isSolo({ players }: GameRecord): boolean {
  return players.filter(({ kind }) => kind === 'human').length === 1;
}

export function resultOf({ record, over, winners, tally }: SavedGame): Text {
  const played = tally.won + tally.drawn + tally.lost;
  if (played > 1) return words.hands(tally.won, played);
  if (played === 1 && isSolo(record)) {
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

/** One person's results against the computer, per game and level. */
export function resultLines(games: readonly SavedGame[]): ResultLine[] {
  const lines = new Map<string, ResultLine>();
  for (const { record, tally } of games.filter(({ record }) => isSolo(record))) {
    const heading = headingOf(record);
    const key = `${record.game} ${heading.level?.en}`;
    const { won = 0, drawn = 0, lost = 0 } = lines.get(key) ?? {};
    const sum = { won: won + tally.won, drawn: drawn + tally.drawn, lost: lost + tally.lost };
    if (sum.won + sum.drawn + sum.lost > 0) lines.set(key, { ...heading, ...sum });
  }
  return [...lines].sort(([a], [b]) => a.localeCompare(b)).map(([, line]) => line);
}
