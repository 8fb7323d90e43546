import type { survey } from '../games/jass/search/survey.ts';
import { startThread, type Thread, usualThreads } from './threads.ts';

type Survey = typeof survey;

/** All searches of a process share these. Each starts with its first job. */
const workers: Thread<{ survey: Survey }>[] = [];

/** The helpers with which a Jass search runs on `threads` threads, the calling one included. */
export function jassHelpers(threads: number = usualThreads()): Survey[] {
  return Array.from({ length: threads - 1 }, (_, index) => (job) => {
    workers[index] ??= startThread(new URL('./jass-worker', import.meta.url));
    return workers[index].remote.survey(job);
  });
}
