import { capitalised, compose, labelled, type Text, text } from '../../../core/text.ts';
import { casinoWords } from '../casino/words.ts';
import type { IndexPlay } from '../counting/plays.ts';
import { countOf, type System } from '../counting/systems.ts';
import { countName, countWords, inFull, playName, signed } from '../counting/words.ts';
import type { KeyedMove } from '../words.ts';
import type { Progress } from './progress.ts';
import type { Marked } from './trainer.ts';

function moveWord(move: KeyedMove): Text {
  return compose((language) => casinoWords.moves[move][language].toLowerCase());
}

/** A count, and the arithmetic that gives it. */
function worked(count: number, steps: Text): Text {
  const { en, fr, de } = signed(count);
  return text(
    `It is ${en} (${steps.en}).`,
    `C'est ${fr} (${steps.fr}).`,
    `Es ist ${de} (${steps.de}).`,
  );
}

const newShoe = text('new shoe', 'nouveau sabot', 'neuer Schlitten');

function afterShuffle(count: Text, shuffled: boolean): Text {
  return shuffled ? compose((language) => `${count[language]} (${newShoe[language]})`) : count;
}

/** The parts of the drills' questions. */
export const questionWords = {
  whatChart: text('What does the chart say?', 'Que dit le tableau ?', 'Was sagt die Tabelle?'),
  whatIndex: text('What does a counter do?', 'Que fait un compteur ?', 'Was tut, wer zählt?'),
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
  byChart({ en, fr, de }: Text, answer: KeyedMove): Text {
    const move = moveWord(answer);
    return text(`On ${en}: ${move.en}.`, `À ${fr} : ${move.fr}.`, `Bei ${de}: ${move.de}.`);
  },
  byIndex(play: IndexPlay, count: number, answer: KeyedMove): Text {
    const [name, at, move] = [capitalised(playName(play)), signed(count), moveWord(answer)];
    const index = signed(play.index);
    return text(
      `${name.en} at ${at.en}: ${move.en} (index ${index.en}).`,
      `${name.fr} à ${at.fr} : ${move.fr} (indice ${index.fr}).`,
      `${name.de} bei ${at.de}: ${move.de} (Index ${index.de}).`,
    );
  },
  running(system: System, values: readonly number[], from: number, answer: number): Text {
    const tags = values.map((value) => signed(countOf(system, [value])));
    const steps = compose((it) => [signed(from), ...tags].map((step) => step[it]).join(' '));
    return worked(answer, steps);
  },
  true: (running: number, decksLeft: number, answer: number): Text =>
    worked(
      answer,
      compose((it) => `${signed(running)[it]} ÷ ${inFull(decksLeft)[it]}`),
    ),
  noTrueCount: ({ title }: System): Text =>
    text(
      `${title} is unbalanced: it goes by its running count, and has no true count to drill`,
      `${title} n'est pas équilibré : il se joue au compte courant, sans compte réel à travailler`,
      `${title} ist unausgeglichen: es geht nach dem Running Count und hat keinen True Count zum Üben`,
    ),
};

export const trainerWords = {
  title: text('Trainer', 'Entraînement', 'Training'),
  score: ({ right, asked, missed }: Progress): Text =>
    text(
      `Right: ${right} of ${asked} · To go over: ${missed.length}`,
      `Bonnes réponses : ${right} sur ${asked} · À revoir : ${missed.length}`,
      `Richtig: ${right} von ${asked} · Zu wiederholen: ${missed.length}`,
    ),
  feedback({ question, isRight }: Marked): Text {
    const verdict = isRight ? text('Right.', 'Juste.', 'Richtig.') : text('No.', 'Non.', 'Falsch.');
    return compose((language) => `${verdict[language]} ${question.solution[language]}`);
  },
  tray(discarded: number, decks: number): Text {
    const { en, fr, de } = inFull(discarded);
    return text(
      `Decks in the tray: ${en} of ${decks}`,
      `Jeux défaussés : ${fr} sur ${decks}`,
      `Decks in der Ablage: ${de} von ${decks}`,
    );
  },
  trayScale: (decks: number): Text =>
    text(
      `Discard tray, marked in decks up to ${decks}`,
      `Défausse, graduée en jeux jusqu'à ${decks}`,
      `Ablage, in Decks markiert bis ${decks}`,
    ),
};
