// The ways to take a position elsewhere: to the analysis board, or into a new game.

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { setUp } from '../../../core/match.ts';
import { text } from '../../../core/text.ts';
import { catalog, levelName } from '../../../games/catalog.ts';
import {
  type Connect4State,
  connect4,
  formatColumns,
  sizeOf,
} from '../../../games/connect4/rules.ts';
import { startGame } from '../../play/saving.ts';
import { matchFor } from '../../play/setup.ts';
import { go, type Route } from '../../shell/router.ts';
import { Button, LinkButton } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Choices } from '../../ui/fields.tsx';
import { loadForWeb } from '../loaded-game.ts';
import { tableWords } from '../words.ts';
import { SIDES } from './words.ts';

const words = {
  analyse: text('Analyse the position', 'Analyser la position', 'Stellung analysieren'),
  playOn: text('Play from here', "Jouer à partir d'ici", 'Ab hier spielen'),
  side: text('You play', 'Vous jouez', 'Du spielst'),
};

type StudyRoute = Route & { page: 'study' };

interface PositionProps {
  readonly position: Connect4State;
}

export function studyRoute(name: 'analysis' | 'puzzles', ...parts: readonly string[]): StudyRoute {
  return { page: 'study', game: 'connect4', name, parts };
}

/** The analysis board's address for a position, such as `#/connect4/analysis/7x6/4453`. */
export function analysisRoute(position: Connect4State): StudyRoute {
  const moves = formatColumns(position.played, position.board.width);
  return studyRoute('analysis', sizeOf(position), ...(moves ? [moves] : []));
}

export function AnalysisLink({ position }: PositionProps): VNode {
  return <LinkButton look="link" label={words.analyse} to={analysisRoute(position)} />;
}

/** Starts a new game from a position. The game that was on the table stays in the history. */
export async function playOn(position: Connect4State, seat: number, level: string): Promise<void> {
  const loaded = await loadForWeb('connect4');
  const first = seat === 0 ? 'human' : 'computer';
  const match = matchFor(loaded, { options: { size: sizeOf(position) }, level, people: 1, first });
  go({ page: 'game', game: 'connect4', id: startGame(loaded, setUp(match, position.played)) });
}

export function PlayOn({ position }: PositionProps): VNode | null {
  const [chosen, setChosen] = useState<{ readonly seat: number; readonly level: string }>();
  const seat = connect4.turn(position);
  if (typeof seat !== 'number') return null;
  return (
    <>
      <Button look="link" label={words.playOn} onPress={() => setChosen({ seat, level: 'best' })} />
      {chosen && (
        <Dialog title={words.playOn} onClose={() => setChosen(undefined)}>
          <Choices
            label={words.side}
            choices={SIDES.map((label, value) => ({ value, label }))}
            value={chosen.seat}
            onChange={(side) => setChosen({ ...chosen, seat: side })}
          />
          <Choices
            label={tableWords.level}
            choices={catalog.connect4.levels.map((value) => ({ value, label: levelName(value) }))}
            value={chosen.level}
            onChange={(level) => setChosen({ ...chosen, level })}
          />
          <Button
            look="primary"
            label={tableWords.start}
            onPress={() => void playOn(position, chosen.seat, chosen.level)}
          />
        </Dialog>
      )}
    </>
  );
}
