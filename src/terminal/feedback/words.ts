// A bot's mistakes in words, for the terminal and for a student's page.
import { type Advice, heldAgainst } from '../../core/coach.ts';
import { faultCount, type MoveStats } from '../../core/rating/faults.ts';
import { capitalised, counted, labelled, type Text, text } from '../../core/text.ts';
import type { Mistake, MistakeFinder } from '../../games/mistake-finder.ts';
import type { LoadedGame } from '../games/terminal-game.ts';
import type { Findings, FrequentMistake } from './examine.ts';

/** The number of kinds of mistake that are shown. More would bury the most frequent one. */
export const SHOWN_KINDS = 3;

export const words = {
  played: text('Played', 'Joué', 'Gespielt'),
  better: text('Better', 'Mieux', 'Besser'),
  askAgain: text(
    'To see what your bot plays here:',
    'Pour voir ce que votre bot joue ici :',
    'So siehst du, was dein Bot hier spielt:',
  ),
  noLoss: text(
    'There is no lost game to examine.',
    "Il n'y a pas de partie perdue à examiner.",
    'Es gibt keine verlorene Partie zum Untersuchen.',
  ),
  noMistake: (sample: Text): Text =>
    text(
      `A quick check of ${sample.en} found no clear mistake. For a deeper look at one saved game, use tapis review.`,
      `Un examen rapide de ${sample.fr} ne révèle aucune erreur nette. Pour approfondir une partie enregistrée, utilisez tapis review.`,
      `Eine kurze Prüfung von ${sample.de} fand keinen klaren Fehler. Ein gespeichertes Spiel prüft tapis review gründlicher.`,
    ),
  withFaults: text(
    'The moves that were played at random after a fault are counted too.',
    'Les coups joués au hasard après une faute sont comptés aussi.',
    'Auch die Züge, die nach einem Fehlschlag zufällig gespielt wurden, zählen mit.',
  ),
};

const UNITS: Readonly<Record<MistakeFinder['examines'], readonly [one: Text, many: Text]>> = {
  losses: [text('loss', 'défaite', 'Niederlage'), text('losses', 'défaites', 'Niederlagen')],
  decisions: [
    text('decision', 'décision', 'Entscheidung'),
    text('decisions', 'décisions', 'Entscheidungen'),
  ],
};

function sampleOf({ finder, examined }: Findings): Text {
  return counted(examined, ...UNITS[finder.examines]);
}

/** What has to be said before the mistakes, or in their place. */
export function remarksOn(findings: Findings, stats: MoveStats): Text[] {
  if (findings.mistakes.length > 0) return faultCount(stats) > 0 ? [words.withFaults] : [];
  const hasNoLoss = findings.examined === 0 && findings.finder.examines === 'losses';
  return [hasNoLoss ? words.noLoss : words.noMistake(sampleOf(findings))];
}

/** "Left a four open in 31 of 40 losses". */
export function headingOf({ count, example: { kind } }: FrequentMistake, findings: Findings): Text {
  const sample = sampleOf(findings);
  return capitalised(
    text(
      `${kind.en} in ${count} of ${sample.en}`,
      `${kind.fr} : ${count} sur ${sample.fr}`,
      `${kind.de}: in ${count} von ${sample.de}`,
    ),
  );
}

/** The move that was played and the coach's, each with its verdict. */
export function comparison(
  { played, best }: Pick<Mistake, 'played' | 'best'>,
  { coach }: LoadedGame,
): [played: Text, better: Text] {
  const line = (advice: Advice<unknown>): Text => coach?.line(advice) ?? advice.verdict;
  return [
    labelled(words.played, line(played)),
    labelled(words.better, line(heldAgainst(best, played))),
  ];
}
