import type { Advice } from '../../core/coach.ts';
import { compose, labelled, type Text } from '../../core/text.ts';
import { plateName } from '../games/words.ts';
import type { Kit } from '../play/kit.ts';
import type { AnyScene } from '../play/scene.ts';
import type { Judged } from './coaching.ts';
import { adviceSentence, coachWords, moveName } from './words.ts';

/** What the review says of one move. */
export interface Remark {
  /** "Move 12 (You): threw away a win". */
  readonly heading: Text;
  readonly played: Text;
  /** Given for a mistake. */
  readonly better: Text | undefined;
}

/** `before` is the scene in which the move was chosen. */
export function remarkOn(kit: Kit, move: Judged, before: AnyScene): Remark {
  const { index, seat, played, best, mistake } = move;
  const place = kit.table.coaching?.place?.(before.view) ?? coachWords.move(index + 1);
  const name = plateName(before, seat);
  const who = compose((language) => `${place[language]} (${name[language]})`);
  const praise = played.value >= best.value ? coachWords.bestMove : coachWords.soundMove;
  const sentence = (advice: Advice<unknown>): Text =>
    adviceSentence(moveName(kit, advice.move), advice);
  return {
    heading: labelled(before.players.length > 1 ? who : place, mistake ?? praise),
    played: sentence(played),
    better: mistake && sentence(best),
  };
}

/** A remark as a screen reader says it. */
export function spoken({ heading, played, better }: Remark): Text[] {
  return [
    compose((language) => `${heading[language]}.`),
    labelled(coachWords.played, played),
    ...(better ? [labelled(coachWords.better, better)] : []),
  ];
}
