import type { Pack } from '../../../cards/pack.ts';
import { itemAt } from '../../../core/errors.ts';
import { compose, type Text, text } from '../../../core/text.ts';
import { withVerb } from '../../../core/words.ts';
import { type AnyContract, isContract } from '../contracts.ts';
import { presentWay } from '../round.ts';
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
import type { Row } from './sheet.ts';
import { type CoiffeurMove, type CoiffeurView, partsOf } from './state.ts';

export const PASS = text('pass', 'passer', 'schieben');
const JOKER = text('joker', 'joker', 'Joker');

/** "hearts", "slalom" or "joker". */
export function rowName({ kind }: Pick<Row, 'kind'>, pack: Pack = 'french'): Text {
  if (isContract(kind)) return contractName(kind, pack);
  return { slalom: SLALOM, guschti: GUSCHTI, joker: JOKER }[kind];
}

/** "hearts ×4". */
export function callName(contract: AnyContract, multiplier: number, pack: Pack = 'french'): Text {
  return compose((it) => `${contractName(contract, pack)[it]} ×${multiplier}`);
}

export function moveName(move: CoiffeurMove, pack: Pack = 'french'): Text {
  if (move === 'pass') return PASS;
  const parts = partsOf(move);
  return parts ? callName(parts.contract, parts.multiplier, pack) : cardMoveName(move, pack);
}

const words = {
  passes: (name: Text): Text =>
    withVerb(name, text('passes.', 'passe.', 'schiebt.'), text('pass.', 'passez.', 'schiebst.')),
  nextTrick: ({ en, fr, de }: Text): Text =>
    text(`The next trick is ${en}.`, `Le pli suivant se joue ${fr}.`, `Nun gilt ${de}.`),
};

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
    if (passer !== undefined) return [words.passes(itemAt(names, passer))];
    return [narration.dealt(history.length + 1, itemAt(names, round.forehand))];
  }
  if (before.phase === 'calling') {
    return [narration.calls(itemAt(names, declarer), callName(contract, multiplier, pack))];
  }

  const lines = narrateCard(before, after, names, pack);
  const ended = history[before.history.length];
  if (!ended) {
    const way = presentWay(round);
    const turned = way && way !== presentWay(before.round);
    return turned ? [...lines, words.nextTrick(contractName(way))] : lines;
  }
  const [team, end] = [teamName(ended.team, names), teamVerdict(after, names)];
  return [
    ...lines,
    ...(ended.match ? [narration.match(team)] : []),
    narration.roundScore(team, ended.points, scores[ended.team]),
    ...(end ? [end] : []),
  ];
}
