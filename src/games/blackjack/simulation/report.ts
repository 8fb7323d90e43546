import { type Fact, figure, percentage, type Report } from '../../../core/figures.ts';
import { marginFact, percentBar } from '../../../core/simulation.ts';
import { sum } from '../../../core/statistics.ts';
import { compose, type Text, text, verbatim } from '../../../core/text.ts';
import type { Simulation } from '../../description.ts';
import { systemNamed } from '../counting/systems.ts';
import { countName, signed } from '../counting/words.ts';
import { chartFact } from '../odds/words.ts';
import { LIMIT } from '../score.ts';
import { type CasinoSimulation, casinoSimulator, simulateCasino, TRIP } from './casino.ts';
import { type SimpleSimulation, simpleSimulator, simulateSimple } from './simple.ts';

const words = {
  hands: text('Hands played', 'Mains jouées', 'Gespielte Runden'),
  won: text('Hands won', 'Mains gagnées', 'Gewonnene Runden'),
  exact: text('Exact chance of winning', 'Chances exactes de gagner', 'Exakte Gewinnchance'),
  bust: text('Hands that go over 21', 'Mains qui dépassent 21', 'Runden über 21'),
  byScore: text(
    "Hands won, by the player's final score",
    'Mains gagnées, selon le score final du joueur',
    'Gewonnene Runden nach der Punktzahl des Spielers',
  ),
  rounds: text('Rounds dealt', 'Donnes distribuées', 'Gegebene Runden'),
  satOut: text('Rounds sat out', 'Donnes non jouées', 'Ausgesetzte Runden'),
  gain: text('Mean gain in 100 rounds', 'Gain moyen en 100 donnes', 'Gewinn pro 100 Runden'),
  deviation: text('Standard deviation per round', 'Écart type par donne', 'Streuung pro Runde'),
  meanBet: text('Mean bet', 'Mise moyenne', 'Mittlerer Einsatz'),
  score: text(
    'SCORE (gain for the risk)',
    'SCORE (gain selon le risque)',
    'SCORE (Gewinn zu Risiko)',
  ),
  n0: text(
    'Rounds until the gain outweighs luck (N0)',
    'Donnes pour que le gain dépasse le hasard (N0)',
    'Runden, bis der Gewinn den Zufall überwiegt (N0)',
  ),
  tripRuin: ({ en, fr, de }: Text): Text =>
    text(
      `Risk of losing the bankroll in ${en} rounds`,
      `Risque de perdre le capital en ${fr} donnes`,
      `Risiko, das Kapital in ${de} Runden zu verlieren`,
    ),
  ruin: text(
    'Risk of ever losing the bankroll',
    'Risque de perdre un jour le capital',
    'Risiko, das Kapital je zu verlieren',
  ),
  byCount: ({ en, fr, de }: Text, system: string): Text =>
    text(
      `Mean gain in % of the bet, by ${en} (${system})`,
      `Gain moyen en % de la mise, selon le ${fr} (${system})`,
      `Mittlerer Gewinn in % des Einsatzes, nach ${de} (${system})`,
    ),
  counts: text(
    'How often each count occurs',
    'Fréquence de chaque compte',
    'Häufigkeit der Counts',
  ),
  results: text(
    'How often a round wins or loses so many bets',
    'Fréquence de chaque résultat, en mises gagnées ou perdues',
    'Wie oft eine Runde so viele Einsätze gewinnt oder verliert',
  ),
};

function simpleReport({ games, mean, high, exact, byScore }: SimpleSimulation): Report {
  const bust = sum(byScore.filter(({ score }) => score > LIMIT).map((row) => row.games));
  const bars = byScore
    .filter((row) => row.score <= LIMIT && row.games > 0)
    .map((row) => percentBar(verbatim(row.score), row.won / row.games));
  const facts: Fact[] = [
    [words.hands, figure(games)],
    [words.won, percentage(mean, { digits: 3 })],
    marginFact(percentage(high - mean, { digits: 3 })),
    [words.exact, percentage(exact, { digits: 3 })],
    [words.bust, percentage(bust / games)],
  ];
  return { facts, charts: [{ title: words.byScore, bars }] };
}

function inBets(count: number, signed = false): Text {
  const { en, fr, de } = figure(count, { digits: 3, signed });
  return text(`${en} minimum bets`, `${fr} × la mise minimale`, `${de} Mindesteinsätze`);
}

function casinoFacts(result: CasinoSimulation): Fact[] {
  const { games, played, tripRuin, n0 } = result;
  const facts: (Fact | false)[] = [
    [words.rounds, figure(games)],
    played < games && [words.satOut, percentage(1 - played / games)],
    [words.gain, inBets(result.winPer100, true)],
    marginFact(inBets(100 * (result.high - result.mean))),
    chartFact(result.exact),
    [words.deviation, inBets(result.deviation)],
    [words.meanBet, inBets(result.meanBet)],
    n0 !== null && [words.score, figure(result.score, { digits: 1 })],
    n0 !== null && [words.n0, figure(n0)],
    tripRuin !== undefined && [words.tripRuin(figure(TRIP)), percentage(tripRuin, { digits: 2 })],
    [words.ruin, percentage(result.ruin, { digits: 2 })],
  ];
  return facts.filter((fact) => fact !== false);
}

function casinoReport(result: CasinoSimulation): Report {
  const system = systemNamed(result.system);
  const counts = result.byCount.map((row, place, { length }) => {
    const beyond = place === 0 ? '≤' : place === length - 1 ? '≥' : '';
    return { ...row, label: compose((it) => beyond + signed(row.count)[it]) };
  });
  const gains = counts.map(({ label, mean }) => percentBar(label, mean, { signed: true }));
  const byCount = [
    { title: words.byCount(countName(system), system.title), bars: gains },
    { title: words.counts, bars: counts.map(({ label, share }) => percentBar(label, share)) },
  ];
  const bars = result.results
    .map(({ gain, games }) => percentBar(signed(gain), games / result.played))
    .filter(({ value }) => value >= 0.0005);
  const charts = [...(counts.length > 1 ? byCount : []), { title: words.results, bars }];
  return { facts: casinoFacts(result), charts };
}

export const simulations: [Simulation<SimpleSimulation>, Simulation<CasinoSimulation>] = [
  {
    simulator: simpleSimulator,
    run: (_options, settings) => simulateSimple(settings),
    report: simpleReport,
  },
  { simulator: casinoSimulator, run: simulateCasino, report: casinoReport },
];
