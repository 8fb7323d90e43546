// Measures Blackjack's exact odds and its simulator beside other programs.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Command, Option } from 'commander';
import type { Program } from './processes.ts';
import {
  median,
  printMachine,
  printRatio,
  printScaling,
  printSpeed,
  race,
  scalingRuns,
  tapis,
  time,
} from './processes.ts';

interface Options {
  readonly dist: string;
  readonly calculator?: string;
  readonly simulator?: string;
  readonly earlier?: string;
  readonly only?: 'odds' | 'simulation';
  readonly games: number;
  readonly runs: number;
}

const { dist, calculator, simulator, earlier, only, games, runs } = new Command('blackjack')
  .option('--dist <folder>', 'the build to measure', 'dist')
  .option('--calculator <file>', 'the strategy program of possibly-wrong/blackjack')
  .option('--simulator <folder>', 'the package @blackjacktrainer/blackjack-simulator')
  .option('--earlier <folder>', 'another build of Tapis, whose simulator to compare')
  .option(
    '--games <n>',
    'hands in each run; the peer plays a twentieth, the earlier build half',
    Number,
    80_000_000,
  )
  .addOption(new Option('--only <part>', 'one part alone').choices(['odds', 'simulation']))
  .option('--runs <n>', 'runs of each simulation', Number, 3)
  .parse()
  .opts<Options>();

const ODDS_RUNS = 7;

/** Runs code against the built library in a fresh process, and gives the milliseconds it noted. */
function inFreshProcess(code: string): number[] {
  const library = pathToFileURL(resolve(dist, 'games/blackjack/index.js'));
  const script = `
    import * as tapis from '${library}';
    const times = [];
    function note(work) {
      const start = performance.now();
      work();
      times.push(performance.now() - start);
    }
    ${code}
    console.log(JSON.stringify(times));`;
  return JSON.parse(
    time({ command: [process.execPath, '--input-type=module', '-e', script] }).output,
  );
}

/** Six decks, S17, double on any two cards and after splits, four hands, CDZ-, 3:2. */
function farmer(path: string): Program {
  return { command: [resolve(path)], input: '6 n y y n y y n y n 1.5 /dev/null 0 0\n' };
}

/** The same table, a cut card at 75 %, basic strategy and flat bets, in the calling process. */
function trainer(folder: string, hands: number): Program {
  const settings = {
    hands,
    deckCount: 6,
    hitSoft17: false,
    allowDoubleAfterSplit: true,
    allowLateSurrender: false,
    allowResplitAces: false,
    maxHandsAllowed: 4,
    penetration: 0.75,
    // Its number for basic strategy without deviations.
    playerStrategy: 1,
    playerBetSpread: [1000],
    playerSpots: [1],
  };
  const script = `
    globalThis.self = globalThis;
    const { Simulator } = require(${JSON.stringify(resolve(folder))});
    console.log(JSON.stringify(new Simulator(${JSON.stringify(settings)}).run()));`;
  return { command: [process.execPath, '-e', script] };
}

function measureOdds(): void {
  const own = tapis(dist, 'blackjack odds --rules casino --json');
  const { command, count, peer } = race(
    {
      command: own,
      count: tapis(dist, 'blackjack count --json'),
      peer: calculator ? farmer(calculator) : undefined,
    },
    ODDS_RUNS,
  );
  const [first = 0, ...later] = inFreshProcess(
    `for (let run = 0; run <= ${ODDS_RUNS}; run++) note(tapis.tableOdds);`,
  );
  console.log(
    `A rule set, the whole command: ${command.wall} s (${command.cpu.toFixed(3)} of CPU)`,
  );
  console.log(
    `A rule set in the library: ${first.toFixed(0)} ms at first, then ${median(later).toFixed(0)} ms`,
  );
  if (peer) {
    console.log(`Farmer's calculator: ${peer.wall} s (${peer.cpu.toFixed(3)} of CPU)`);
    printRatio("The whole command's speed against it", command, peer);
  }
  printRatio('A rule set against the whole of `count`', command, count);
  // The lowest pairs have most ways to go on, and the first hint also pays for the compiler.
  const [cold = 0, ...hints] = inFreshProcess(`
    for (const rank of [2, 3, 4, 5, 6, 7, 8, 9, 10, 1])
      for (let up = 1; up <= 10; up++)
        note(() => tapis.casinoOdds({ hand: ['S' + rank, 'H' + rank], up: 'C' + up }));`);
  console.log(
    `A hint for a pair: ${cold.toFixed(0)} ms for a first one (2,2 against an ace), then ` +
      `${median(hints).toFixed(1)} ms, at worst ${Math.max(...hints).toFixed(0)} ms`,
  );
}

function measureSimulation(): void {
  const peerGames = Math.ceil(games / 20);
  const own = scalingRuns(dist, 'blackjack simulate --rules casino', games);
  const alone = (build: string, flags: string, hands: number): Program =>
    tapis(build, `blackjack simulate ${flags} --games ${hands} --threads 1 --seed 1 --json`);
  const { one, two, tenth, counter, before, peer } = race(
    {
      ...own,
      counter: alone(dist, '--indices 18 --ramp 1,2,4,8,12', games),
      before: earlier ? alone(earlier, '--rules casino', Math.ceil(games / 2)) : undefined,
      peer: simulator ? trainer(simulator, peerGames) : undefined,
    },
    runs,
  );
  printSpeed('Tapis, one thread', games, one);
  printSpeed('With 18 indices and a ramp', games, counter);
  printRatio('That counter against flat bets', counter, one);
  if (before) {
    printSpeed('The earlier build', games / 2, before);
    printRatio('Tapis against it', one, before, 2);
  }
  if (peer) {
    printSpeed('@blackjacktrainer/blackjack-simulator', peerGames, peer);
    printRatio('Tapis against it', one, peer, games / peerGames);
  }
  printScaling(one, two, tenth);
}

printMachine();
if (only !== 'simulation') measureOdds();
if (only !== 'odds') measureSimulation();
