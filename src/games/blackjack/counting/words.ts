import type { Pile } from '../../../cards/pile.ts';
import { type Fact, type FigureStyle, figure, type Report } from '../../../core/figures.ts';
import { percentBar } from '../../../core/simulation.ts';
import { compose, joinedBy, labelled, type Text, text, verbatim } from '../../../core/text.ts';
import { rowNamed, UPCARDS } from '../odds/chart.ts';
import { chartFacts, rowLabel } from '../odds/words.ts';
import { against, moveNames, softTotal, tableText, valueName } from '../words.ts';
import type { CountAnalysis } from './analysis.ts';
import { USUAL_RAMP } from './options.ts';
import { INSURANCE, type IndexPlay } from './plays.ts';
import { countAfter, initialCount, isBalanced, type System } from './systems.ts';

/** A number with all of its decimals. */
export function inFull(value: number, style: FigureStyle = {}): Text {
  return figure(value, { ...style, digits: String(value).split('.')[1]?.length ?? 0 });
}

/** A count or a tag, with its sign. */
export function signed(count: number): Text {
  return inFull(count, { signed: true });
}

export const countWords = {
  running: text('running count', 'compte courant', 'Running Count'),
  true: text('true count', 'compte réel', 'True Count'),
  warning: text(
    'Without counting, every usual table loses in the long run, however well you play. A counter gains little, and slowly. The chips here are play chips.',
    'Sans compter les cartes, on perd à la longue à toute table ordinaire, même en jouant au mieux. Un compteur gagne peu, et lentement. Les jetons sont ici fictifs.',
    'Ohne Zählen verliert man an jedem üblichen Tisch auf Dauer, auch bei bestem Spiel. Wer zählt, gewinnt wenig und langsam. Die Chips hier sind Spielchips.',
  ),
  plays: text('Index plays', 'Déviations', 'Abweichungen'),
  noPlays: text(
    'No index play earns anything here.',
    'Aucune déviation ne rapporte ici.',
    'Hier bringt keine Abweichung etwas ein.',
  ),
  columns: [
    text('Hand', 'Main', 'Hand'),
    text('Index', 'Indice', 'Index'),
    text('From the index', "Dès l'indice", 'Ab dem Index'),
    text('Below', 'En dessous', 'Darunter'),
    text('Earns', 'Gain', 'Ertrag'),
  ],
};

/** The count in which a system's indices are given. */
export function countName(system: System): Text {
  return isBalanced(system) ? countWords.true : countWords.running;
}

/** "Hi-Lo +2, true count +2.3", for the cards seen since the shuffle. */
export function countText(system: System, seen: Pile, decks: number): Text {
  const count = countAfter(system, seen, decks);
  const perDeck = figure(count.true, { signed: true, digits: 1 });
  const running = joinedBy(' ', [verbatim(system.title), signed(count.running)]);
  if (!isBalanced(system)) return running;
  return compose((it) => `${running[it]}, ${countWords.true[it]} ${perDeck[it]}`);
}

/** The card values that have each tag, from the highest tag down. */
export function valuesByTag({ tags }: System): { tag: number; values: number[] }[] {
  return [...new Set(tags)]
    .sort((a, b) => b - a)
    .map((tag) => ({ tag, values: UPCARDS.filter((value) => tags[value - 1] === tag) }));
}

/** The cards that count, by their tags: "2 3 4 5 6: +1 · 10 A: −1". */
export function tagsText(system: System): Text {
  const parts = valuesByTag(system)
    .filter(({ tag }) => tag !== 0)
    .map(({ tag, values }) => labelled(verbatim(values.map(valueName).join(' ')), signed(tag)));
  return joinedBy(' · ', parts);
}

/** The system step by step, for someone who has never counted. Its tags belong after the first. */
export function howToCount({ system, chart }: CountAnalysis): [Text, ...Text[]] {
  const from = signed(initialCount(system, chart.table.decks));
  const running = text(
    `After a shuffle, start at ${from.en} and add the value below for every card that you see. That is the running count.`,
    `Après le mélange, partez de ${from.fr} et ajoutez la valeur ci-dessous pour chaque carte vue. C'est le compte courant.`,
    `Beginne nach dem Mischen bei ${from.de} und zähle für jede Karte, die du siehst, den Wert unten dazu. Das ist der Running Count.`,
  );
  const perDeck = text(
    'Divide the running count by the decks still unseen, and round down. That is the true count.',
    "Divisez le compte courant par le nombre de jeux restants et arrondissez vers le bas. C'est le compte réel.",
    'Teile den Running Count durch die Zahl der übrigen Decks und runde ab. Das ist der True Count.',
  );
  const use = text(
    'A shoe rich in tens and aces favours you. So bet more as the count rises, and depart from the strategy chart where the index plays below say so.',
    'Un sabot riche en dix et en as vous favorise. Misez donc plus quand le compte monte, et écartez-vous du tableau de stratégie dans les cas ci-dessous, appelés déviations.',
    'Ein Schlitten mit vielen Zehnen und Assen nützt dir. Setze also mehr, wenn der Count steigt, und weiche in den unten genannten Fällen von der Strategietabelle ab.',
  );
  return [running, ...(isBalanced(system) ? [perDeck] : []), use];
}

export function playName({ hand, up }: IndexPlay): Text {
  const row = rowNamed(hand);
  if (!row) return tableText.insurance;
  return against(row.kind === 'soft' ? softTotal(row.value) : verbatim(rowLabel(row)), up);
}

/** How to read the table of index plays. */
export function playsLegend(system: System): Text {
  const [{ en, fr, de }, ramp] = [countName(system), USUAL_RAMP.join('-')];
  return text(
    `The index is the ${en} at which the best play changes. The last column is what that play adds in 100 rounds, in minimum bets, if you bet ${ramp} as the count rises.`,
    `L'indice est le ${fr} à partir duquel le meilleur coup change. La dernière colonne donne ce que cela rapporte en 100 donnes, en mises minimales, si vous misez ${ramp} à mesure que le compte monte.`,
    `Der Index ist der ${de}, ab dem sich der beste Zug ändert. Die letzte Spalte zeigt, was das in 100 Runden einbringt, in Mindesteinsätzen, wenn du mit steigendem Count ${ramp} setzt.`,
  );
}

/** The rows under `countWords.columns`. A play whose gain would round to 0.000 is left out. */
export function playRows(plays: readonly IndexPlay[]): Text[][] {
  return plays
    .filter(({ gain }) => gain >= 0.0005)
    .map((it) => [
      playName(it),
      signed(it.index),
      moveNames[it.play],
      moveNames[it.below],
      figure(it.gain, { digits: 3 }),
    ]);
}

/** The running counts at which an unbalanced system bets as the true count would. */
function runningSteps({ levels }: CountAnalysis): Fact {
  const steps = USUAL_RAMP.flatMap((_, step) => {
    const last = levels.findLastIndex(({ betsAs, share }) => share > 0 && betsAs <= step);
    const level = levels[last + 1];
    return level ? [signed(level.count)] : [];
  });
  return [
    text(
      'Running counts that stand for a true count of +1, +2…',
      'Comptes courants qui valent un compte réel de +1, +2…',
      'Running Counts, die einem True Count von +1, +2… entsprechen',
    ),
    joinedBy('  ', steps),
  ];
}

export function countReport(analysis: CountAnalysis): Report {
  const { system, chart, effects, plays } = analysis;
  const insurance = plays.find(({ hand }) => hand === INSURANCE);
  const facts: Fact[] = [
    ...chartFacts(chart, analysis.chartEv),
    [
      text('Betting correlation', 'Corrélation de mise', 'Einsatzkorrelation'),
      figure(analysis.bettingCorrelation, { digits: 3 }),
    ],
    [
      text('Insurance correlation', "Corrélation d'assurance", 'Versicherungskorrelation'),
      figure(analysis.insuranceCorrelation, { digits: 3 }),
    ],
    [
      text('Insure from a count of', "S'assurer dès un compte de", 'Versichern ab einem Count von'),
      insurance ? signed(insurance.index) : text('never', 'jamais', 'nie'),
    ],
    ...(isBalanced(system) ? [] : [runningSteps(analysis)]),
  ];
  const title = text(
    'How your mean gain changes when one card leaves the shoe',
    'Variation de votre gain moyen quand une carte sort du sabot',
    'Wie sich dein mittlerer Gewinn ändert, wenn eine Karte den Schlitten verlässt',
  );
  const bars = effects.map((effect, place) =>
    percentBar(verbatim(valueName(place + 1)), effect, { signed: true, digits: 3 }),
  );
  return { facts, charts: [{ title, bars }] };
}
