// The names of the files in a saved tournament.
import { distinct } from '../../node/outside/contestant.ts';

/** The players' names as they go into the names of files. */
export function labelsOf(names: readonly string[]): string[] {
  const safe = names.map((name) => name.replace(/[^\p{L}\p{N}_-]+/gu, '_'));
  const short = safe.map((name) => [...name].slice(0, 24).join(''));
  return distinct(short, '-');
}

/** Of a deal's games, without their folder and extension. `before` games have been saved already. */
export function gameNames(before: number, labels: readonly string[]): string[] {
  return labels.map((_, first) => {
    const number = String(before + first + 1).padStart(6, '0');
    return [number, ...(first === 0 ? labels : labels.toReversed())].join('-');
  });
}

export const gameFile = (name: string): string => `games/${name}.json`;
export const logFile = (label: string): string => `logs/${label}.log`;
