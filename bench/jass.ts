// Measures the Jass players. Its tasks, of which the first is the default:
//
//   speed                     random rounds a second, and the time that `hard` takes a move
//   agreement FOLDER          how often a level does what the people in the Swisslos logs did
//   forms [FORM] [--seed N]   the arenas of Coiffeur and Differenzler
//   match A B --log FILE      A's share of the card points; A and B are levels or URLs
//
// A match adds each pair of rounds to its log as it ends, so it can be stopped and run again.
import { parseArgs } from 'node:util';
import { InputError } from '../src/core/errors.ts';
import { measureAgreement } from './jass/agreement.ts';
import { measureForms } from './jass/forms.ts';
import { playMatch } from './jass/match.ts';
import { measureSpeed } from './jass/speed.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    level: { type: 'string', default: 'hard' },
    rounds: { type: 'string', default: '1000' },
    threads: { type: 'string' },
    seed: { type: 'string', default: '1' },
    log: { type: 'string' },
  },
});
const [task = 'speed', a, b] = positionals;
const rounds = Number(values.rounds);
const threads = values.threads === undefined ? undefined : Number(values.threads);

try {
  if (task === 'speed') await measureSpeed();
  else if (task === 'forms') await measureForms(a, Number(values.seed));
  else if (task === 'agreement' && a) await measureAgreement(a, values.level, rounds);
  else if (task === 'match' && a && b && values.log) {
    await playMatch([a, b], { log: values.log, rounds, threads });
  } else
    throw new InputError('usage: speed | forms [FORM] | agreement FOLDER | match A B --log FILE');
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
