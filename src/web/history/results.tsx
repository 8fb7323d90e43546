// The history's table of results.

import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Text } from '../../core/text.ts';
import type { DescribedGame } from '../../games/catalog.ts';
import type { Tally } from '../../games/description.ts';
import { describeAll } from '../games/loaded-game.ts';
import { ownSeat } from '../play/scene.ts';
import { t } from '../shell/settings.ts';
import { readGames } from '../storage/games.ts';
import type { GameSummary, SavedGame } from '../storage/saved-game.ts';
import type { HistoryItem } from './items.ts';
import { replayed } from './past-game.ts';
import { headingOf, isSolo } from './summary.ts';
import { words } from './words.ts';

interface ResultLine extends Tally {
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

const total = ({ won, drawn, lost }: Tally): number => won + drawn + lost;

/** The results of the hands that two games have in common, up to where their moves differ. */
function sharedTally({ record }: SavedGame, other: SavedGame, described: DescribedGame): Tally {
  const { game, tally } = described;
  const parting = record.moves.findIndex((move, at) => move !== other.record.moves[at]);
  const moves = record.moves.slice(0, parting < 0 ? undefined : parting);
  const shared = replayed(described, { ...record, moves });
  if (!shared || game.turn(game.start(shared.options as object)) !== 'chance') return NOTHING;
  const seat = ownSeat(record.players);
  return tally?.(game.view(shared.state, seat), seat) ?? NOTHING;
}

/** The results that the copies of one game share, and that a plain sum counts more than once. */
async function countedTwice(
  copies: readonly GameSummary[],
  described: DescribedGame,
): Promise<Tally> {
  const games = await readGames(copies.map(({ id }) => id));
  // In this order, each game shares more with the one before it than with any earlier one.
  const sorted = games
    .flatMap((game) => (game ? { game, order: game.record.moves.join('\n') } : []))
    .sort((a, b) => (a.order < b.order ? -1 : 1));
  return sorted.reduce((sum, { game }, index) => {
    const previous = sorted[index - 1];
    return previous ? plus(sum, sharedTally(game, previous.game, described)) : sum;
  }, NOTHING);
}

/**
 * One person's results against the computer, per game and level. A game that started from a position
 * does not count, since that position may have been won already. Games of many hands that have the
 * same first shuffle are copies of one game, and the hands that they share count once.
 */
async function resultLines(items: readonly HistoryItem[]): Promise<ResultLine[]> {
  const lines = new Map<string, ResultLine>();
  function add({ record }: GameSummary, tally: Tally, times: number): void {
    const heading = headingOf(record);
    const key = `${record.game} ${heading.level?.en}`;
    lines.set(key, { ...heading, ...plus(lines.get(key) ?? NOTHING, tally, times) });
  }

  const counted = items.flatMap(({ game }) =>
    game && isSolo(game) && !game.record.setupMoves && total(game.tally) > 0 ? game : [],
  );
  for (const game of counted) add(game, game.tally, 1);
  for (const description of (await describeAll()).filter(({ tally }) => tally)) {
    const copies = new Map<string, GameSummary[]>();
    for (const game of counted.filter(({ record }) => record.game === description.name)) {
      copies.set(game.firstMove, [...(copies.get(game.firstMove) ?? []), game]);
    }
    for (const [first, ...others] of copies.values()) {
      if (first && others[0]) add(first, await countedTwice([first, ...others], description), -1);
    }
  }
  return [...lines].sort(([a], [b]) => a.localeCompare(b)).map(([, line]) => line);
}

/** The results are added up after the games are drawn, since a long history makes that slow. */
export function Results({ items }: { readonly items: readonly HistoryItem[] }): VNode | undefined {
  const [lines, setLines] = useState<readonly ResultLine[]>([]);
  useEffect(() => void resultLines(items).then(setLines), [items]);
  if (lines.length === 0) return undefined;
  return (
    <section class="paper stack">
      <h2>{t(words.results)}</h2>
      <table class="history-results figures">
        <thead>
          <tr>
            {[words.game, words.wins, words.draws, words.losses].map((column) => (
              <th key={column.en} scope="col">
                {t(column)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lines.map(({ title, level, won, drawn, lost }) => (
            <tr key={title.en + level?.en}>
              <th scope="row">
                {t(title)} {level && <span class="small soft">{t(level)}</span>}
              </th>
              <td>{won}</td>
              <td>{drawn}</td>
              <td>{lost}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
