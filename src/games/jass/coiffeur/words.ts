import type { Pack } from '../../../cards/pack.ts';
import { itemAt } from '../../../core/errors.ts';
import { compose, type Text, text } from '../../../core/text.ts';
import { withVerb } from '../../../core/words.ts';
import { type AnyContract, type Contract, isContract } from '../contracts.ts';
import { presentWay } from '../round.ts';
import { cardsText, NO_TRUMP_TEXT, playText, trickText } from '../rules-text.ts';
import {
  cardMoveName,
  contractName,
  GUSCHTI,
  narrateCard,
  narration,
  SLALOM,
  teamName,
  teamVerdict,
} from '../words.ts';
import type { CoiffeurOptions } from './options.ts';
import { type Row, rowsOf } from './sheet.ts';
import { type CoiffeurMove, type CoiffeurView, partsOf } from './state.ts';

export const PASS = text('pass', 'passer', 'schieben');
const JOKER = text('joker', 'joker', 'Joker');

/** "hearts", "slalom" or "joker". */
export function rowName({ kind }: Pick<Row, 'kind'>, pack: Pack = 'french'): Text {
  if (isContract(kind)) return contractName(kind, pack);
  return { slalom: SLALOM, guschti: GUSCHTI, joker: JOKER }[kind];
}

function times(name: Text, multiplier: number): Text {
  return compose((language) => `${name[language]} ×${multiplier}`);
}

/** "hearts ×4". */
export function callName(contract: AnyContract, multiplier: number, pack: Pack = 'french'): Text {
  return times(contractName(contract, pack), multiplier);
}

export function moveName(move: CoiffeurMove, pack: Pack = 'french'): Text {
  if (move === 'pass') return PASS;
  const parts = partsOf(move);
  return parts ? callName(parts.contract, parts.multiplier, pack) : cardMoveName(move, pack);
}

function passes(name: Text): Text {
  return withVerb(
    name,
    text('passes.', 'passe.', 'schiebt.'),
    text('pass.', 'passez.', 'schiebst.'),
  );
}

function turns(way: Contract): Text {
  const { en, fr, de } = contractName(way);
  return text(`The next trick is ${en}.`, `Le pli suivant se joue ${fr}.`, `Nun gilt ${de}.`);
}

/** What happened between two consecutive views. */
export function narrate(
  before: CoiffeurView,
  after: CoiffeurView,
  names: readonly Text[],
  pack: Pack = 'french',
): readonly Text[] {
  const { round, history, scores } = after;
  const { contract, multiplier, declarer } = round;
  if (!contract || !multiplier || declarer === undefined) {
    const passer = round.passed.at(-1);
    if (passer !== undefined) return [passes(itemAt(names, passer))];
    return [narration.dealt(history.length + 1, itemAt(names, round.forehand))];
  }
  if (before.phase === 'calling') {
    return [narration.calls(itemAt(names, declarer), callName(contract, multiplier, pack))];
  }

  const lines = narrateCard(before, after, names, pack);
  const ended = history[before.history.length];
  if (!ended) {
    const way = presentWay(round);
    return way && way !== presentWay(before.round) ? [...lines, turns(way)] : lines;
  }
  const [team, end] = [teamName(ended.team, names), teamVerdict(after, names)];
  return [
    ...lines,
    ...(ended.match ? [narration.match(team)] : []),
    narration.roundScore(team, ended.points, scores[ended.team]),
    ...(end ? [end] : []),
  ];
}

const CHOOSING = text(
  "Forehand chooses one of the team's open rows, or passes to the next player, an opponent. If all pass, the first must choose. Whoever chooses leads. Only that team writes: its points, or 257 for all nine tricks, times the row. The higher total wins.",
  'Qui a la main choisit une ligne libre de son équipe, ou passe au suivant, un adversaire. Si tous passent, le premier doit choisir. Qui choisit entame. Seule son équipe marque : ses points, ou 257 pour les neuf plis, fois la ligne. Le plus haut total gagne.',
  'Die Vorhand wählt eine offene Zeile ihres Teams oder schiebt zum nächsten, einem Gegner. Schieben alle, muss der erste wählen. Wer wählt, spielt aus. Nur sein Team schreibt: seine Punkte, oder 257 für alle neun Stiche, mal die Zeile. Das höhere Total gewinnt.',
);

const ALTERNATING = text(
  'Slalom alternates top-down and bottom-up tricks; guschti plays five one way, then four the other. The chooser names the first way, and the cards count as in it.',
  "Le slalom alterne les plis de haut en bas et de bas en haut ; le guschti en joue cinq dans un sens, puis quatre dans l'autre. Qui choisit dit le premier sens, qui fixe la valeur des cartes.",
  'Slalom wechselt mit jedem Stich zwischen Obenabe und Undenufe, Guschti nach dem fünften. Wer wählt, sagt, womit es beginnt, und so zählen auch die Karten.',
);

function sheetText(options: CoiffeurOptions, pack: Pack): Text {
  const rows = rowsOf(options).map((row) => times(rowName(row, pack), row.multiplier));
  const { en, fr, de } = compose((language) => rows.map((row) => row[language]).join(', '));
  return text(
    `Each team fills every row of the sheet once: ${en}. A joker is any of these.`,
    `Chaque équipe remplit une fois chaque ligne : ${fr}. Un joker est l'un d'eux, au choix.`,
    `Jedes Team spielt jede Zeile einmal: ${de}. Beim Joker ist die Wahl frei.`,
  );
}

export function rulesText(options: CoiffeurOptions, pack: Pack = 'french'): readonly Text[] {
  const partners = text(
    'Your partner sits opposite you.',
    'Votre partenaire est en face de vous.',
    'Dein Partner sitzt dir gegenüber.',
  );
  return [
    sheetText(options, pack),
    CHOOSING,
    trickText(partners),
    cardsText(pack),
    NO_TRUMP_TEXT,
    ...(options.rows === 10 ? [ALTERNATING] : []),
    playText(pack),
  ];
}
