// Reads the processor time and the memory of a process and its descendants from Linux's /proc.
import { readdirSync, readFileSync } from 'node:fs';
import type { Usage } from '../../core/rating/clock.ts';

export interface ProcessUsage extends Usage {
  readonly megabytes: number;
}

/** /proc counts processor time in hundredths of a second. */
const TICK_MILLISECONDS = 10;

/** The fields of a `stat` file that follow the process's name, which may contain spaces. */
function statFields(path: string): string[] {
  const stat = readFileSync(`${path}/stat`, 'latin1');
  return stat.slice(stat.lastIndexOf(')') + 2).split(' ');
}

/** Returns nothing on other systems than Linux. */
export function usageOf(root: number): ProcessUsage | undefined {
  if (process.platform !== 'linux') return undefined;
  const usage = { cpu: 0, runnable: false, megabytes: 0 };
  const pids = [String(root)];
  for (const pid of pids) {
    try {
      // The user and system time of the process, and of the children that it has waited for.
      for (const ticks of statFields(`/proc/${pid}`).slice(11, 15)) {
        usage.cpu += TICK_MILLISECONDS * Number(ticks);
      }
      const status = readFileSync(`/proc/${pid}/status`, 'latin1');
      for (const [, kilobytes] of status.matchAll(/^Rss(?:Anon|Shmem):\s*(\d+)/gm)) {
        usage.megabytes += Number(kilobytes) / 1024;
      }
      for (const thread of readdirSync(`/proc/${pid}/task`)) {
        const path = `/proc/${pid}/task/${thread}`;
        usage.runnable ||= statFields(path)[0] === 'R';
        pids.push(...(readFileSync(`${path}/children`, 'latin1').match(/\d+/g) ?? []));
      }
    } catch (error) {
      // The process has ended in the meantime.
      if (!['ENOENT', 'ESRCH'].includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
    }
  }
  return usage;
}
