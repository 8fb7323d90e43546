import type { Fact, Report } from '../../../core/figures.ts';
import { figure, percentage, withInterval } from '../../../core/figures.ts';
import type { Estimate } from '../../../core/simulation.ts';
import { sum } from '../../../core/statistics.ts';
import { compose, type Text, text, verbatim } from '../../../core/text.ts';
import type { Simulation } from '../../description.ts';
import { casinoWords } from '../casino/words.ts';
import { systemNamed } from '../counting/systems.ts';
import { countName } from '../counting/words.ts';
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
    'Hands won, by the score stood on',
    'Mains gagnées, selon le score du joueur',
    'Gewonnene Runden nach eigener Punktzahl',
  );
  return {
    facts: [
      [hands, figure(games)],
      [text('Won', 'Gagnées', 'Gewonnen'), meanText(result, false)],
      [text('Exact value', 'Valeur exacte', 'Exakter Wert'), percentage(exact, { digits: 3 })],
      [casinoWords.results.bust, percentage(bust)],
    ],
    charts: [{ title, bars }],
  };
}

function casinoFacts(result: CasinoSimulation): Fact[] {
  const { games, played, exact, deviation, meanBet, ruin, tripRuin, score, n0 } = result;
  const trip = figure(TRIP);
  const inTrip = text(
    `Risk of ruin in ${trip.en} hands`,
    `Risque de ruine en ${trip.fr} mains`,
    `Ruinrisiko in ${trip.de} Runden`,
  );
  const bets = (count: number, signed = false): Text => {
    const { en, fr, de } = figure(count, { digits: 3, signed });
    return text(`${en} smallest bets`, `${fr} × la mise de base`, `${de} Grundeinsätze`);
  };
  const satOut: Fact = [
    text('Sat out', 'Donnes passées', 'Ausgesetzt'),
    percentage(1 - played / games),
  ];
  const toOvercome = text(
    'N0, rounds to outrun luck',
    'N0, donnes pour dépasser le hasard',
    'N0, Runden bis über den Zufall',
  );
  const winning: Fact[] = [
    [verbatim('SCORE'), figure(score, { digits: 1 })],
    [toOvercome, figure(n0 ?? 0)],
  ];
  return [
    [played < games ? text('Rounds dealt', 'Donnes', 'Gegebene Runden') : hands, figure(games)],
    ...(played < games ? [satOut] : []),
    [
      text('Win in 100 rounds', 'Gain en 100 donnes', 'Gewinn in 100 Runden'),
      bets(result.winPer100, true),
    ],
    [text('Mean gain a hand', 'Gain moyen par main', 'Gewinn pro Runde'), meanText(result, true)],
    [
      text('Exact, from a fresh shoe', 'Exact, sur sabot neuf', 'Exakt, frischer Schlitten'),
      percentage(exact, { digits: 3, signed: true }),
    ],
    [text('Standard deviation', 'Écart type', 'Standardabweichung'), bets(deviation)],
    [text('Mean bet', 'Mise moyenne', 'Mittlerer Einsatz'), bets(meanBet)],
    ...(n0 === null ? [] : winning),
    ...(tripRuin === undefined ? [] : [[inTrip, percentage(tripRuin, { digits: 2 })] as const]),
    [
      text('Risk of ruin, playing on', 'Risque de ruine à la longue', 'Ruinrisiko auf Dauer'),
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
      `Gain per unit bet, by ${en} (${system.title})`,
      `Gain par unité misée, selon le ${fr} (${system.title})`,
      `Gewinn pro Einsatz nach ${de} (${system.title})`,
    ),
    bars: counts.map(({ label, mean }) => ({
      label,
      value: mean,
      caption: percentage(mean, { signed: true }),
    })),
  };
  const frequencies = {
    title: text(
      'How often each count comes',
      'Fréquence de chaque compte',
      'Wie oft jeder Stand vorkommt',
    ),
    bars: counts.map(({ label, share }) => ({ label, value: share, caption: percentage(share) })),
  };
  const byGain = {
    title: text(
      'How hands end, in bets',
      'Issue des mains, en mises',
      'Ausgang der Runden, in Einsätzen',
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
