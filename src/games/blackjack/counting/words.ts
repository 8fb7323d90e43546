import type { Pile } from '../../../cards/pile.ts';
import {
  type Fact,
  type FigureStyle,
  figure,
  percentage,
  type Report,
} from '../../../core/figures.ts';
import { compose, labelled, type Text, text, verbatim } from '../../../core/text.ts';
import type { CasinoView } from '../casino/state.ts';
import { casinoWords, valueName } from '../casino/words.ts';
import { rowNamed, UPCARDS } from '../odds/chart.ts';
import { VALUES } from '../odds/shoe.ts';
import { against, bestPlayFact, chartFact, rowTitle } from '../odds/words.ts';
import type { CountAnalysis } from './analysis.ts';
import { INSURANCE, type IndexPlay } from './plays.ts';
import { USUAL_RAMP } from './ramp.ts';
import { countAfter, HI_LO, initialCount, isBalanced, type System } from './systems.ts';

/** A number with the decimals that it has. */
export function inFull(value: number, style: FigureStyle = {}): Text {
  return figure(value, { ...style, digits: String(value).split('.')[1]?.length ?? 0 });
}

/** A count or a tag. */
export function signed(count: number): Text {
  return inFull(count, { signed: true });
}

export const countWords = {
  running: text('running count', 'compte courant', 'Running Count'),
  true: text('true count', 'compte réel', 'True Count'),
  honest: text(
    'Without counting, every usual table loses in the long run, however well you play. A counter gains little, and slowly. The chips here are play chips.',
    'Sans compter les cartes, on perd à la longue à toute table ordinaire, même en jouant au mieux. Un compteur gagne peu, et lentement. Les jetons sont ici fictifs.',
    'Ohne Zählen verliert man an jedem üblichen Tisch auf Dauer, auch bei bestem Spiel. Wer zählt, gewinnt wenig und langsam. Die Chips hier sind Spielchips.',
  ),
  plays: text('Index plays', 'Déviations', 'Index-Spielzüge'),
  noPlays: text(
    'No index play earns anything here.',
    'Aucune déviation ne rapporte ici.',
    'Hier bringt kein Index-Spielzug etwas ein.',
  ),
  columns: [
    text('Hand', 'Main', 'Hand'),
    text('Index', 'Indice', 'Index'),
    text('From there', 'À partir de là', 'Ab da'),
    text('Below', 'En dessous', 'Darunter'),
    text('Earns', 'Gain', 'Ertrag'),
  ],
};

/** What a system's indices go by. */
export function countName(system: System): Text {
  return isBalanced(system) ? countWords.true : countWords.running;
}

/** "Hi-Lo: running count +2, true count +2.3". */
export function countText(system: System, seen: Pile, decks: number): Text {
  const count = countAfter(system, seen, decks);
  const perDeck = figure(count.true, { signed: true, digits: 1 });
  const counts = compose((it) => {
    const running = `${countWords.running[it]} ${signed(count.running)[it]}`;
    return isBalanced(system) ? `${running}, ${countWords.true[it]} ${perDeck[it]}` : running;
  });
  return labelled(verbatim(system.title), counts);
}

/** "Hi-Lo +2, true count +2.3": short enough for a table. */
export function hiLoCount({ seen, options }: CasinoView): Text {
  const count = countAfter(HI_LO, seen, options.decks);
  const [running, perDeck] = [
    signed(count.running),
    figure(count.true, { signed: true, digits: 1 }),
  ];
  return compose((it) => `${HI_LO.title} ${running[it]}, ${countWords.true[it]} ${perDeck[it]}`);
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
  return compose((language) => parts.map((part) => part[language]).join(' · '));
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
    'A shoe rich in tens and aces favours you. So bet more as the count rises, and leave the chart at the indices below.',
    'Un sabot riche en dix et en as vous favorise. Misez donc plus quand le compte monte, et quittez le tableau aux indices ci-dessous.',
    'Ein Schlitten mit vielen Zehnen und Assen nützt dir. Setze also mehr, wenn der Stand steigt, und weiche bei den Indizes unten von der Tabelle ab.',
  );
  return [running, ...(isBalanced(system) ? [perDeck] : []), use];
}

export function playName({ hand, up }: IndexPlay): Text {
  const row = rowNamed(hand);
  return row ? against(rowTitle(row), up) : casinoWords.insurance;
}

/** How to read the table of index plays. */
export function playsLegend(system: System): Text {
  const [{ en, fr, de }, ramp] = [countName(system), USUAL_RAMP.join('-')];
  return text(
    `An index is a ${en}, rounded down. The last column is what the play adds in 100 rounds, in smallest bets, for a player who bets ${ramp}.`,
    `L'indice est un ${fr}, arrondi vers le bas. La dernière colonne donne ce que le coup rapporte en 100 donnes, en mises de base, si l'on mise ${ramp}.`,
    `Ein Index ist ein abgerundeter ${de}. Die letzte Spalte zeigt, was der Zug in 100 Runden einbringt, in Grundeinsätzen und bei Einsätzen von ${ramp}.`,
  );
}

/** The plays whose earnings show in three decimals, under `countWords.columns`. */
export function playRows(plays: readonly IndexPlay[]): Text[][] {
  return plays
    .filter(({ gain }) => gain >= 0.0005)
    .map((it) => [
      playName(it),
      signed(it.index),
      casinoWords.moves[it.play],
      casinoWords.moves[it.below],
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
    compose((language) => steps.map((step) => step[language]).join('  ')),
  ];
}

export function countReport(analysis: CountAnalysis): Report {
  const { system, chart, effects, plays } = analysis;
  const insurance = plays.find(({ hand }) => hand === INSURANCE);
  const gain = (value: number, digits: number): Text => percentage(value, { signed: true, digits });
  const facts: Fact[] = [
    chartFact(analysis.chartEv),
    bestPlayFact(chart),
    [
      text('Betting correlation', 'Corrélation de mise', 'Einsatzkorrelation'),
      figure(analysis.bettingCorrelation, { digits: 3 }),
    ],
    [
      text('Insurance correlation', "Corrélation d'assurance", 'Versicherungskorrelation'),
      figure(analysis.insuranceCorrelation, { digits: 3 }),
    ],
    [
      text(
        'Insure from a count of',
        "S'assurer à partir d'un compte de",
        'Versichern ab einem Stand von',
      ),
      insurance ? signed(insurance.index) : text('never', 'jamais', 'nie'),
    ],
    ...(isBalanced(system) ? [] : [runningSteps(analysis)]),
  ];
  const title = text(
    'What the removal of one card adds to the gain, as a share of the bet',
    "Ce que le retrait d'une carte ajoute au gain, en part de la mise",
    'Was das Fehlen einer Karte zum Gewinn beiträgt, als Anteil am Einsatz',
  );
  const bars = VALUES.map((card) => {
    const value = effects[card - 1] ?? 0;
    return { label: verbatim(valueName(card)), value, caption: gain(value, 3) };
  });
  return { facts, charts: [{ title, bars }] };
}
