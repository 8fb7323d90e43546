import type { VNode } from 'preact';
import { text } from '../../../../core/text.ts';
import { lessons } from '../../../../games/jass/activities.ts';
import { description } from '../../../../games/jass/schieber/description.ts';
import type { Course } from '../../../lessons/course.ts';
import { CoursePage } from '../../../lessons/course-page.tsx';
import { settings } from '../../../shell/settings.ts';
import type { WebGame } from '../../web-game.ts';
import { form } from '../forms/schieber.tsx';
import { cardTable } from '../table/board.tsx';
import { firstRound } from './first-round.ts';
import './lesson.css';

const opponent = text('Opponent', 'Adversaire', 'Gegner');
const names = [
  text('Player', 'Joueur', 'Spieler'),
  opponent,
  text('Partner', 'Partenaire', 'Partner'),
  opponent,
];

const { Board, narrate } = cardTable(description, form, { memo: false }) as WebGame;

/** The lesson uses the real table, with the other players named after their roles. */
const course: Course = {
  game: 'jass',
  table: {
    Board: (props) => (
      <div class="jass-lesson">
        <Board {...props} names={names} />
      </div>
    ),
    narrate: (before, after) => narrate(before, after, names),
  },
  lessons: () => [
    { name: 'first-round', title: lessons.title, exercises: firstRound(settings.value.pack) },
  ],
};

export function Study(): VNode {
  return <CoursePage course={course} />;
}
