import { type Fact, figure, percentage, type Report } from '../../../core/figures.ts';
import { marginFact, percentBar } from '../../../core/simulation.ts';
import { type Text, text, verbatim } from '../../../core/text.ts';
import type { Simulation } from '../../description.ts';
import { type BatailleSimulation, batailleSimulator, simulateBataille } from './simulate.ts';

const words = {
  games: text('Games played', 'Parties jouées', 'Gespielte Partien'),
  mean: text('Mean length, in tricks', 'Durée moyenne, en plis', 'Mittlere Länge in Stichen'),
  median: text('Median length', 'Durée médiane', 'Median der Länge'),
  longest: text('Longest game', 'Partie la plus longue', 'Längste Partie'),
  endless: text('Endless games', 'Parties sans fin', 'Endlose Partien'),
  draws: text('Drawn games', 'Parties nulles', 'Unentschiedene Partien'),
  byLength: text(
    'Share of all games, by length in tricks',
    'Part des parties, selon leur durée en plis',
    'Anteil der Partien nach Länge in Stichen',
  ),
  byAces: text(
    'Games won by player 1, by aces dealt to that player',
    "Parties gagnées par le joueur 1, selon le nombre d'as reçus",
    'Siege von Spieler 1 nach der Zahl seiner Asse',
  ),
};

export const longestDeal = text(
  'The deal of the longest game',
  'La donne de la partie la plus longue',
  'Die Karten der längsten Partie',
);

function lengthFacts({
  meanTricks,
  high = 0,
  medianTricks = 0,
  longest,
}: BatailleSimulation): Fact[] {
  if (meanTricks === undefined || !longest) return [];
  return [
    [words.mean, figure(meanTricks, { digits: 1 })],
    marginFact(figure(high - meanTricks, { digits: 1 })),
    [words.median, figure(medianTricks)],
    [words.longest, figure(longest.tricks)],
  ];
}

/** A percentage with enough digits that a rare event does not round to zero. */
function share(value: number): Text {
  const digits = value > 0 ? Math.max(1, 1 - Math.floor(Math.log10(100 * value))) : 0;
  return percentage(value, { digits });
}

function report(result: BatailleSimulation): Report {
  const { games, endless, draws, histogram, byAces } = result;
  const lengths = histogram.map(({ from, to, games: count }) =>
    percentBar(verbatim(from === to ? from : `${from}–${to}`), count / games),
  );
  const charts = [
    { title: words.byLength, bars: lengths },
    { title: words.byAces, bars: byAces.map(({ aces, wins }) => percentBar(verbatim(aces), wins)) },
  ];
  const facts: Fact[] = [
    [words.games, figure(games)],
    ...lengthFacts(result),
    [words.endless, share(endless)],
    [words.draws, share(draws)],
  ];
  return { facts, charts: charts.filter(({ bars }) => bars.length > 0) };
}

export const simulations: [Simulation<BatailleSimulation>] = [
  { simulator: batailleSimulator, run: simulateBataille, report },
];
