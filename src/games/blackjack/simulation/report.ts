import type { Fact, Report } from '../../../core/figures.ts';
import { figure, percentage, withInterval } from '../../../core/figures.ts';
import type { Estimate } from '../../../core/simulation.ts';
import { sum } from '../../../core/statistics.ts';
import { compose, type Text, text, verbatim } from '../../../core/text.ts';
import type { Simulation } from '../../description.ts';
import { systemNamed } from '../counting/systems.ts';
import { countName } from '../counting/words.ts';
import { chartFact } from '../odds/words.ts';
import { LIMIT } from '../score.ts';
import { casinoSimulator, TRIP } from './casino.ts';
import { simpleSimulator } from './simple.ts';
import type { CasinoSimulation, SimpleSimulation } from './simulate.ts';
import { simulateCasino, simulateSimple } from './simulate.ts';

const hands = text('Hands played', 'Mains jouées', 'Gespielte Runden');

function meanText({ mean, low, high }: Estimate, signed: boolean): Text {
  const write = (value: number): Text => percentage(value, { digits: 3, signed });
  return withInterval(write(mean), write(low), write(high));
}

export function simpleReport(result: SimpleSimulation): Report {
  const { games, exact, byScore } = result;
  const bust = sum(byScore.filter(({ score }) => score > LIMIT).map((row) => row.games)) / games;
  const bars = byScore
    .filter((row) => row.score <= LIMIT && row.games > 0)
    .map((row) => ({
      label: verbatim(row.score),
      value: row.won / row.games,
      caption: percentage(row.won / row.games),
    }));
  const title = text(
    'Share of hands won, by the score that the player stood on',
    'Part des mains gagnées, selon le score du joueur',
    'Anteil gewonnener Runden nach eigener Punktzahl',
  );
  return {
    facts: [
      [hands, figure(games)],
      [
        text('Share of hands won', 'Part des mains gagnées', 'Anteil gewonnener Runden'),
        meanText(result, false),
      ],
      [
        text(
          'Exact share of hands won',
          'Part exacte des mains gagnées',
          'Exakter Anteil gewonnener Runden',
        ),
        percentage(exact, { digits: 3 }),
      ],
      [
        text(
          'Share of hands that go over 21',
          'Part des mains qui dépassent 21',
          'Anteil der Runden über 21',
        ),
        percentage(bust),
      ],
    ],
    charts: [{ title, bars }],
  };
}

function casinoFacts(result: CasinoSimulation): Fact[] {
  const { games, played, exact, deviation, meanBet, ruin, tripRuin, score, n0 } = result;
  const trip = figure(TRIP);
  const inTrip = text(
    `Chance of losing the bankroll in ${trip.en} rounds`,
    `Risque de perdre le capital en ${trip.fr} donnes`,
    `Risiko, das Kapital in ${trip.de} Runden zu verlieren`,
  );
  const bets = (count: number, signed = false): Text => {
    const { en, fr, de } = figure(count, { digits: 3, signed });
    return text(`${en} smallest bets`, `${fr} × la mise de base`, `${de} Grundeinsätze`);
  };
  const satOut: Fact = [
    text('Share of rounds sat out', 'Part des donnes passées', 'Anteil ausgesetzter Runden'),
    percentage(1 - played / games),
  ];
  const toOvercome = text(
    'Rounds until the gain outweighs luck (N0)',
    'Donnes pour que le gain dépasse le hasard (N0)',
    'Runden, bis der Gewinn den Zufall überwiegt (N0)',
  );
  const winning: Fact[] = [
    [verbatim('SCORE'), figure(score, { digits: 1 })],
    [toOvercome, figure(n0 ?? 0)],
  ];
  return [
    [played < games ? text('Rounds dealt', 'Donnes', 'Gegebene Runden') : hands, figure(games)],
    ...(played < games ? [satOut] : []),
    [
      text('Gain in 100 rounds', 'Gain en 100 donnes', 'Gewinn in 100 Runden'),
      bets(result.winPer100, true),
    ],
    [
      text(
        'Mean gain a round, as a share of the smallest bet',
        'Gain moyen par donne, en part de la mise de base',
        'Mittlerer Gewinn pro Runde, als Anteil am Grundeinsatz',
      ),
      meanText(result, true),
    ],
    chartFact(exact),
    [
      text(
        'Standard deviation of a round',
        "Écart type d'une donne",
        'Standardabweichung einer Runde',
      ),
      bets(deviation),
    ],
    [text('Mean bet', 'Mise moyenne', 'Mittlerer Einsatz'), bets(meanBet)],
    ...(n0 === null ? [] : winning),
    ...(tripRuin === undefined ? [] : [[inTrip, percentage(tripRuin, { digits: 2 })] as const]),
    [
      text(
        'Chance of ever losing the bankroll',
        'Risque de perdre un jour le capital',
        'Risiko, das Kapital je zu verlieren',
      ),
      percentage(ruin, { digits: 2 }),
    ],
  ];
}

export function casinoReport(result: CasinoSimulation): Report {
  const system = systemNamed(result.system);
  const { en, fr, de } = countName(system);
  const counts = result.byCount.map((row, place, { length }) => {
    const beyond = place === 0 ? '≤' : place === length - 1 ? '≥' : '';
    return { ...row, label: compose((it) => beyond + figure(row.count, { signed: true })[it]) };
  });
  const byCount = {
    title: text(
      `Gain as a share of the bet, by ${en} (${system.title})`,
      `Gain en part de la mise, selon le ${fr} (${system.title})`,
      `Gewinn als Anteil am Einsatz, nach ${de} (${system.title})`,
    ),
    bars: counts.map(({ label, mean }) => ({
      label,
      value: mean,
      caption: percentage(mean, { signed: true }),
    })),
  };
  const frequencies = {
    title: text(
      'Share of rounds dealt at each count',
      'Part des donnes à chaque compte',
      'Anteil der Runden bei jedem Stand',
    ),
    bars: counts.map(({ label, share }) => ({ label, value: share, caption: percentage(share) })),
  };
  const byGain = {
    title: text(
      'Share of rounds played, by their gain in bets',
      'Part des donnes jouées, selon leur gain en mises',
      'Anteil der gespielten Runden nach Gewinn in Einsätzen',
    ),
    bars: result.results
      .map(({ gain, games }) => ({ gain, share: games / result.played }))
      .filter(({ share }) => share >= 0.0005)
      .map(({ gain, share }) => ({
        label: figure(gain, { signed: true, digits: Number.isInteger(gain) ? 0 : 1 }),
        value: share,
        caption: percentage(share),
      })),
  };
  return {
    facts: casinoFacts(result),
    charts: counts.length > 1 ? [byCount, frequencies, byGain] : [byGain],
  };
}

export const simulations: [Simulation<SimpleSimulation>, Simulation<CasinoSimulation>] = [
  {
    simulator: simpleSimulator,
    run: (_, settings) => simulateSimple(settings),
    report: simpleReport,
  },
  { simulator: casinoSimulator, run: simulateCasino, report: casinoReport },
];
