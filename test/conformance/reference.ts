import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';

const FOLDER = resolve(process.env.TAPIS_REFERENCE ?? '../shared/reference');

/** The outside data sets are no part of the project, so their tests may have to be skipped. */
export const noReference = !existsSync(FOLDER);
// Where the data is expected, a move or a rename must not turn the whole suite off unnoticed.
const expected = process.env.TAPIS_REFERENCE !== undefined || existsSync('../shared');
if (noReference && expected && process.env.CI === 'true') {
  throw new Error(`CI expects the reference data in ${FOLDER}, and it is not there`);
}
if (noReference) console.warn(`Skipped: there is no reference data in ${FOLDER}`);

export function reference(name) {
  return readFileSync(resolve(FOLDER, name));
}
