// What goes into a bot's build, and what comes out.
import type { Sandbox } from './sandbox.ts';
import type { CommandLine, Tool } from './tools.ts';

/** A bot's files. With a sandbox they are a scratch copy; without, they are the user's own. */
export interface Project {
  readonly folder: string;
  /** By their paths from `folder`, as is `entry`. */
  readonly files: readonly string[];
  readonly entry: string;
  readonly sandbox?: Sandbox | undefined;
  /** Whether a Python bot is an agent of Kaggle's ConnectX. */
  readonly kaggle: boolean;
}

/** What a language makes of a project. It runs in the entry's folder, unless `subfolder` names another. */
export interface Build {
  readonly command: CommandLine;
  readonly tools: readonly Tool[];
  readonly subfolder?: string;
  /** Whether it is a module that exports a `Player`, rather than a program. */
  readonly isModule?: boolean;
  /** The milliseconds by which its moves may exceed the limit in each game. */
  readonly overage?: number;
}
