// The names of the files in a saved tournament.
import { distinct } from '../../node/outside/contestant.ts';
import type { Run } from './journal.ts';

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

export const STUDENTS_FOLDER = 'students';

/** The private pages of a run: first its players', and then those of the submissions left out. */
export function studentPages({ players, absent }: Pick<Run, 'players' | 'absent'>): string[] {
  const labels = labelsOf([...players, ...absent].map(({ name }) => name));
  return labels.map((label) => `${STUDENTS_FOLDER}/${label}.html`);
}

export const gameFile = (name: string): string => `games/${name}.json`;
export const logFile = (label: string): string => `logs/${label}.log`;
