import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';

const FOLDER = resolve(process.env.TAPIS_REFERENCE ?? '../shared/reference');

/** The outside data sets are no part of the project, so their tests may have to be skipped. */
export const noReference = !existsSync(FOLDER);
if (noReference) console.warn(`Skipped: there is no reference data in ${FOLDER}`);

export function reference(name) {
  return readFileSync(resolve(FOLDER, name));
}
