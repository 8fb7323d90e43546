import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { appFiles } from './app-files.ts';

/** The same place whether this module runs from `src` or from `dist`. */
const BUILT_APP = fileURLToPath(new URL('../../dist/web', import.meta.url));

/** The folder of the built web app. Throws if the app is not there. */
export function builtApp(folder: string = BUILT_APP): string {
  if (existsSync(join(folder, 'index.html'))) return folder;
  throw new Error(`The web app is not in ${folder}. Build it with: npm run build`);
}

/** A server for the web app without tables, not yet listening. */
export function createWebServer(folder?: string): Server {
  return createServer(appFiles(builtApp(folder)));
}
