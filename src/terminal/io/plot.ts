import type { ReviewedMove } from '../../core/coach.ts';
import { itemAt } from '../../core/errors.ts';
import type { Seat } from '../../core/game.ts';
import type { Match } from '../../core/match.ts';
import { capitalised, type Language, labelled, text } from '../../core/text.ts';
import { isYou, playerName } from '../../core/words.ts';

/** Rows on either side of the line that stands for an even game. */
const HALF_HEIGHT = 3;
const WIDTH = 72;

const words = {
  title: text(
    'evaluation after each move (▲ marks a mistake)',
    'évaluation après chaque coup (▲ signale une erreur)',
    'Bewertung nach jedem Zug (▲ markiert einen Fehler)',
  ),
  top: text('won', 'gagné', 'Sieg'),
  middle: text('even', 'égalité', 'offen'),
  bottom: text('lost', 'perdu', 'Verlust'),
};

/** Plots how `side` stood after each move. By default that is the first person's seat. */
export function plotStandings(
  { players }: Match,
  reviewed: readonly ReviewedMove<unknown>[],
  language: Language,
  side: Seat = Math.max(
    0,
    players.findIndex(({ kind }) => kind === 'human'),
  ),
): string[] {
  const bars = reviewed.map(({ seat, played, mistake }) => ({
    height: Math.round(played.standing * HALF_HEIGHT) * ((seat - side) % 2 === 0 ? 1 : -1),
    mistake,
  }));
  const thickness = 2 * bars.length <= WIDTH ? 2 : 1;
  const labels = [words.bottom, words.middle, words.top];

  const name = playerName(players, side);
  const lines = [(isYou(name) ? capitalised(words.title) : labelled(name, words.title))[language]];
  for (let from = 0; from < bars.length; from += WIDTH) {
    const part = bars.slice(from, from + WIDTH);
    for (let level = HALF_HEIGHT; level >= -HALF_HEIGHT; level--) {
      const label =
        level % HALF_HEIGHT === 0 ? itemAt(labels, level / HALF_HEIGHT + 1)[language] : '';
      const cells = part.map(({ height }) => (level === 0 ? '─' : height / level >= 1 ? '█' : ' '));
      lines.push(label.padEnd(8) + cells.map((cell) => cell.repeat(thickness)).join(''));
    }
    lines.push(
      ' '.repeat(8) + part.map(({ mistake }) => (mistake ? '▲' : ' ').padEnd(thickness)).join(''),
    );
  }
  return lines.map((line) => line.trimEnd());
}
