// A bot's mistakes in words, for the terminal and for a student's page.
import { shortName } from '../../cards/names.ts';
import { type Advice, heldAgainst } from '../../core/coach.ts';
import type { Match } from '../../core/match.ts';
import { faultCount, type MoveStats } from '../../core/rating/faults.ts';
import { capitalised, counted, joinedBy, labelled, type Text, text } from '../../core/text.ts';
import type { Mistake, MistakeFinder } from '../../games/mistake-finder.ts';
import type { LoadedGame } from '../games/terminal-game.ts';
import type { Lines } from '../io/lines.ts';
import { diagramOf, type Findings, type FrequentMistake } from './examine.ts';

export const words = {
  played: text('Played', 'Coup joué', 'Gespielt'),
  better: text('Better', 'Meilleur coup', 'Besser'),
  askAgain: text(
    'To see what your bot plays here:',
    'Pour voir ce que votre bot joue ici :',
    'So siehst du, was dein Bot hier spielt:',
  ),
  noLoss: text(
    'It lost no game, so there is nothing to examine.',
    "Il n'a perdu aucune partie : il n'y a rien à examiner.",
    'Er hat kein Spiel verloren, darum gibt es nichts zu untersuchen.',
  ),
  noMistake: (sample: Text): Text =>
    text(
      `A quick check of ${sample.en} found no clear mistake. For a deeper look at one saved game, use tapis review.`,
      `Un examen rapide de ${sample.fr} ne révèle aucune erreur nette. Pour approfondir une partie enregistrée, utilisez tapis review.`,
      `Eine kurze Prüfung von ${sample.de} fand keinen klaren Fehler. Mit tapis review prüfst du ein gespeichertes Spiel gründlicher.`,
    ),
  withFaults: text(
    'The moves that were played at random after a fault are counted too.',
    'Les coups joués au hasard après une faute sont comptés aussi.',
    'Auch die Züge, die nach einem Ausfall zufällig gespielt wurden, zählen mit.',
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
export function remarksOn(findings: Findings, stats: MoveStats): Lines {
  if (findings.mistakes.length > 0) return faultCount(stats) > 0 && words.withFaults;
  const hasNoLoss = findings.examined === 0 && findings.finder.examines === 'losses';
  return hasNoLoss ? words.noLoss : words.noMistake(sampleOf(findings));
}

/** "Left a four open in 31 of 40 losses". */
export function headingOf({ count, example: { kind } }: FrequentMistake, findings: Findings): Text {
  const sample = sampleOf(findings);
  return capitalised(
    text(
      `${kind.en} in ${count} of ${sample.en}`,
      `${kind.fr} (${count} fois sur ${sample.fr})`,
      `${kind.de} (in ${count} von ${sample.de})`,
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

/** The last position of a match for the terminal, as the seat to move sees it. */
export function positionLines(loaded: LoadedGame, finder: MistakeFinder, position: Match): Lines {
  const { caption, board, piles } = diagramOf(finder, position);
  const picture = board && loaded.picture?.(loaded.game.view(position.state));
  const rows = piles.map(({ label, cards }) =>
    labelled(label, joinedBy(' ', cards.map(shortName))),
  );
  return [caption, picture?.filter(Boolean), rows];
}
