// Measures the Jass players. Its tasks, of which the first is the default:
//
//   speed                     random rounds a second, and the time that `hard` takes a move
//   agreement FOLDER          how often a level does what the people in the Swisslos logs did
//   conventions               how often a --level follows each convention, and what that costs
//   calibration FORM [FOLDER] the memo's chances beside the truth, in games of a --level or of the logs
//   reasons FORM [FOLDER]     how many hints in such games name no reason
//   forms [FORM] [--seed N]   the arenas of Coiffeur and Differenzler
//   match A B --log FILE      A's share of the card points, in games of --length N rounds
//   result FILE…              the same from the logs of a match that ran in several parts
//
// A player is a URL, a level, or a number of deals for the search of `hard`. Add @DIST to take it from
// another build of Tapis. The coach is asked at some --turns of each round, and --build DIST names
// another build's. With --log FILE its games are played only once.
// A match adds each pair of games to its log as it ends, so it can be stopped and run again.
import { parseArgs } from 'node:util';
import { InputError } from '../src/core/errors.ts';
import { measureAgreement } from './jass/agreement.ts';
import { measureCalibration, measureReasons } from './jass/coach.ts';
import { measureConventions } from './jass/conventions.ts';
import { measureForms } from './jass/forms.ts';
import { playMatch, reportMatch } from './jass/match.ts';
import { measureSpeed } from './jass/speed.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    level: { type: 'string', default: 'hard' },
    rounds: { type: 'string', default: '1000' },
    length: { type: 'string', default: '1' },
    threads: { type: 'string' },
    seed: { type: 'string', default: '1' },
    log: { type: 'string' },
    turns: { type: 'string', default: '6' },
    build: { type: 'string' },
  },
});
const [task = 'speed', a, b] = positionals;
const [rounds, seed] = [Number(values.rounds), Number(values.seed)];
const threads = values.threads === undefined ? undefined : Number(values.threads);
const { level, log, build } = values;
const coaching = { folder: b, level, log, build, rounds, seed, turns: Number(values.turns) };

try {
  if (task === 'speed') await measureSpeed();
  else if (task === 'conventions') await measureConventions(values.level, rounds, seed);
  else if (task === 'calibration' && a) await measureCalibration({ form: a, ...coaching });
  else if (task === 'reasons' && a) await measureReasons({ form: a, ...coaching });
  else if (task === 'forms') await measureForms(a, seed);
  else if (task === 'agreement' && a) await measureAgreement(a, values.level, rounds);
  else if (task === 'match' && a && b && values.log) {
    await playMatch([a, b], {
      log: values.log,
      rounds,
      length: Number(values.length),
      seed,
      threads,
    });
  } else if (task === 'result' && a) reportMatch(positionals.slice(1));
  else
    throw new InputError(
      'usage: speed | conventions | calibration FORM [FOLDER] | reasons FORM [FOLDER] | forms [FORM] | agreement FOLDER | match A B --log FILE | result FILE…',
    );
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
