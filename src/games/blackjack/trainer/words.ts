import { capitalised, compose, joinedBy, labelled, type Text, text } from '../../../core/text.ts';
import { INSURANCE, type IndexPlay } from '../counting/plays.ts';
import { countOf, type System } from '../counting/systems.ts';
import { countName, countWords, inFull, playName, signed } from '../counting/words.ts';
import { moveNames, type NamedMove } from '../words.ts';
import type { Progress } from './progress.ts';
import type { Marked } from './trainer.ts';

/** The right count, and the arithmetic that gives it. */
function worked(count: number, steps: Text): Text {
  const { en, fr, de } = compose((it) => `${signed(count)[it]} (${steps[it]})`);
  return text(`It was ${en}.`, `C'était ${fr}.`, `Es war ${de}.`);
}

const newShoe = text('new shoe', 'nouveau sabot', 'neuer Schlitten');

function afterShuffle(count: Text, shuffled: boolean): Text {
  return shuffled ? compose((language) => `${count[language]} (${newShoe[language]})`) : count;
}

/** The parts of the drills' questions. */
export const questionWords = {
  whatChart: text(
    'What is the best play?',
    'Quel est le meilleur coup ?',
    'Was ist der beste Zug?',
  ),
  whatIndex: text(
    'What is right at this count?',
    'Que faire à ce compte ?',
    'Was ist bei diesem Count richtig?',
  ),
  whatRunning: text(
    'What is the running count?',
    'Quel est le compte courant ?',
    'Wie steht der Running Count?',
  ),
  whatTrue: text(
    'What is the true count, rounded down?',
    'Quel est le compte réel, arrondi vers le bas ?',
    'Wie steht der True Count, abgerundet?',
  ),
  countOn(from: number, shuffled: boolean): Text {
    const { en, fr, de } = signed(from);
    return afterShuffle(
      text(`Count on from ${en}`, `Comptez à partir de ${fr}`, `Zähle weiter ab ${de}`),
      shuffled,
    );
  },
  afterShuffle,
  runningIs: (count: number): Text => labelled(capitalised(countWords.running), signed(count)),
  countIs: (system: System, count: number): Text =>
    labelled(capitalised(countName(system)), signed(count)),
  /** It is shown beside the next question, so it names its own hand and is in the past tense. */
  solution({ en, fr, de }: Text, answer: NamedMove): Text {
    const move = moveNames[answer];
    return text(
      `For ${en}, the answer was “${move.en}”.`,
      `Pour ${fr}, la réponse était « ${move.fr} ».`,
      `Bei ${de} war «${move.de}» richtig.`,
    );
  },
  byIndex(play: IndexPlay, count: number, answer: NamedMove): Text {
    const insured = text('insurance', "l'assurance", 'der Versicherung');
    const name = play.hand === INSURANCE ? insured : playName(play);
    const [at, index] = [signed(count), signed(play.index)];
    const situation = text(
      `${name.en} at ${at.en} (index ${index.en})`,
      `${name.fr} à ${at.fr} (indice ${index.fr})`,
      `${name.de} und Count ${at.de} (Index ${index.de})`,
    );
    return questionWords.solution(situation, answer);
  },
  running(system: System, values: readonly number[], from: number, answer: number): Text {
    const tags = values.map((value) => signed(countOf(system, [value])));
    return worked(answer, joinedBy(' ', [signed(from), ...tags]));
  },
  true: (running: number, decksLeft: number, answer: number): Text =>
    worked(answer, joinedBy(' ÷ ', [signed(running), inFull(decksLeft)])),
  noTrueCount: ({ title }: System): Text =>
    text(
      `${title} is unbalanced: it goes by its running count, and has no true count to drill`,
      `${title} n'est pas équilibré : il se joue au compte courant, sans compte réel à travailler`,
      `${title} ist unausgeglichen: es geht nach dem Running Count und hat keinen True Count zum Üben`,
    ),
};

export const trainerWords = {
  score: ({ right, asked, missed }: Progress): Text =>
    text(
      `Right: ${right} of ${asked} · To review: ${missed.length}`,
      `Bonnes réponses : ${right} sur ${asked} · À revoir : ${missed.length}`,
      `Richtig: ${right} von ${asked} · Zu wiederholen: ${missed.length}`,
    ),
  feedback({ question, isRight }: Marked): Text {
    const verdict = isRight
      ? text('Right.', 'Juste.', 'Richtig.')
      : text('Wrong.', 'Faux.', 'Falsch.');
    return joinedBy(' ', [verdict, question.solution]);
  },
  tray(discarded: number, decks: number): Text {
    const { en, fr, de } = inFull(discarded);
    return text(
      `Decks already played: ${en} of ${decks}`,
      `Jeux déjà joués : ${fr} sur ${decks}`,
      `Schon gespielte Decks: ${de} von ${decks}`,
    );
  },
  trayScale: text(
    'The cards already played. Each mark is one deck.',
    'Les cartes déjà jouées. Chaque repère vaut un jeu.',
    'Die schon gespielten Karten. Jede Marke ist ein Deck.',
  ),
};
