import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { itemAt } from '../../../../core/errors.ts';
import type { Seat } from '../../../../core/game.ts';
import { listed, type Text } from '../../../../core/text.ts';
import { labels, roundName } from '../../../../games/jass/words.ts';
import { coachWords } from '../../../coach/words.ts';
import { t } from '../../../shell/settings.ts';
import { Button } from '../../../ui/button.tsx';
import { useFocusRescue, useKeys } from '../../../ui/keyboard.ts';
import { NewGameButton } from '../../new-game-button.tsx';
import { tableWords } from '../../words.ts';
import { useDialogs } from '../table/dialogs.tsx';
import type { Form } from '../table/form.ts';
import { isOwnSeat, type RoundOf, type TableProps, type TableView } from '../table/scene.ts';
import { words } from '../words.ts';
import { PracticeContext } from './practice.tsx';
import './summary.css';

interface SummaryProps {
  readonly form: Form;
  readonly scene: TableProps;
  readonly round: RoundOf<TableView>;
  readonly onSameDeal: (() => void) | undefined;
}

function verdictOf({ partners }: Form, scene: TableProps, winners: readonly Seat[]): Text {
  const own = isOwnSeat(scene);
  if (winners.length === 0) return words.drawn;
  if (own && partners) return winners.includes(scene.seat) ? words.won : words.lost;
  if (own && winners.every((seat) => seat === scene.seat)) return tableWords.youWin;
  return words.wonBy(listed(winners.map((seat) => itemAt(scene.names, seat))));
}

/** The points of a finished round, beside the slate. It stays until the person goes on. */
export function Summary({ form, scene, round, onSameDeal }: SummaryProps): VNode {
  const { view, controls, outcome, online, onReview } = scene;
  const practice = useContext(PracticeContext);
  const { show, dialog } = useDialogs(form, scene, round);
  const ending = practice ? words.practice : outcome && verdictOf(form, scene, outcome.winners);
  const onward = practice ? words.leavePractice : words.nextRound;
  const goOn = ending ? controls?.newGame : controls?.proceed;
  const panel = useFocusRescue<HTMLElement>('.button-primary');
  // An online game does not wait for anyone's practice.
  const sameDeal = controls && !online ? (practice?.startOver ?? onSameDeal) : undefined;
  useKeys({ n: goOn, r: onReview, d: sameDeal });
  return (
    <div class="jass-summary">
      <button type="button" class="jass-slate" onClick={show.slate}>
        {form.score(scene)}
      </button>
      <section ref={panel} class="paper stack">
        <h2>{ending ? t(ending) : `${t(roundName)} ${view.history.length}`}</h2>
        <div class="jass-results">{form.results(scene, round, practice?.original)}</div>
        <div class="jass-after-round">
          {onReview && <Button label={coachWords.review} onPress={onReview} />}
          {show.trick && <Button label={labels.lastTrick} onPress={show.trick} />}
          <Button label={words.hands} onPress={show.hands} />
          {sameDeal && <Button label={words.sameDeal} onPress={sameDeal} />}
        </div>
        {controls && ending && !practice ? (
          <NewGameButton controls={controls} online={online} shortcut="n" />
        ) : (
          goOn && <Button look="primary" label={onward} shortcut="n" onPress={goOn} />
        )}
      </section>
      {dialog}
    </div>
  );
}
