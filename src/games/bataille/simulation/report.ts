import { type Fact, figure, percentage, type Report, withInterval } from '../../../core/figures.ts';
import { type Text, text, verbatim } from '../../../core/text.ts';
import type { Simulation } from '../../description.ts';
import { type BatailleSimulation, simulateBataille } from './simulate.ts';
import { batailleSimulator } from './simulator.ts';

function lengthFacts({ meanTricks, low, high, medianTricks, longest }: BatailleSimulation): Fact[] {
  if (meanTricks === undefined || !longest) return [];
  const write = (tricks = meanTricks): Text => figure(tricks, { digits: 1 });
  return [
    [
      text('Mean length, in tricks', 'Durée moyenne, en plis', 'Mittlere Länge in Stichen'),
      withInterval(write(), write(low), write(high)),
    ],
    [text('Median', 'Médiane', 'Median'), figure(medianTricks ?? 0)],
    [text('Longest', 'La plus longue', 'Längstes Spiel'), figure(longest.tricks)],
  ];
}

/** A rare event is never rounded to none. */
function share(value: number): Text {
  const digits = value > 0 ? Math.max(1, 1 - Math.floor(Math.log10(100 * value))) : 0;
  return percentage(value, { digits });
}

export const longestDeal = text(
  'The longest deal',
  'La donne la plus longue',
  'Die längste Verteilung',
);

export function batailleReport(result: BatailleSimulation): Report {
  const { games, endless, draws, histogram, byAces } = result;
  const lengths = {
    title: text(
      'Share of all games, by length in tricks',
      'Part des parties, selon leur durée en plis',
      'Anteil der Partien nach Länge in Stichen',
    ),
    bars: histogram.map(({ from, to, games: count }) => ({
      label: verbatim(from === to ? from : `${from}–${to}`),
      value: count / games,
      caption: percentage(count / games),
    })),
  };
  const aces = {
    title: text(
      "Share of player 1's games won, by aces dealt",
      'Part des parties gagnées par le joueur 1, selon ses as',
      'Anteil der Siege von Spieler 1 nach Zahl seiner Asse',
    ),
    bars: byAces.map((row) => ({
      label: verbatim(row.aces),
      value: row.wins,
      caption: percentage(row.wins),
    })),
  };
  return {
    facts: [
      [text('Games played', 'Parties jouées', 'Gespielte Partien'), figure(games)],
      ...lengthFacts(result),
      [text('Endless games', 'Parties sans fin', 'Endlose Partien'), share(endless)],
      [text('Drawn games', 'Parties nulles', 'Unentschiedene Partien'), share(draws)],
    ],
    charts: histogram.length > 0 ? [lengths, aces] : [aces],
  };
}

export const simulations: Simulation<BatailleSimulation>[] = [
  { simulator: batailleSimulator, run: simulateBataille, report: batailleReport },
];
