import type { VNode } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { roundName } from '../../../../games/jass/words.ts';
import { coachWords } from '../../../coach/words.ts';
import { t } from '../../../shell/settings.ts';
import { Button } from '../../../ui/button.tsx';
import { useFocusRescue, useKeys } from '../../../ui/keyboard.ts';
import { NewGameButton } from '../../new-game-button.tsx';
import { HandsDialog, LastTrickDialog, SheetDialog } from '../table/dialogs.tsx';
import type { Form } from '../table/form.ts';
import type { RoundOf, TableProps, TableView } from '../table/scene.ts';
import { words } from '../words.ts';
import { RehearsalContext } from './practice.tsx';
import './summary.css';

interface SummaryProps {
  readonly form: Form;
  readonly scene: TableProps;
  readonly round: RoundOf<TableView>;
  readonly onSameDeal: (() => void) | undefined;
}

/** What the round brought, beside the slate. It stays until the person goes on. */
export function Summary({ form, scene, round, onSameDeal }: SummaryProps): VNode {
  const { view, controls, outcome, online, onReview } = scene;
  const rehearsal = useContext(RehearsalContext);
  const [dialog, setDialog] = useState<'hands' | 'trick' | 'slate'>();
  const ending = rehearsal ? words.practice : outcome && form.verdict(scene, outcome.winners);
  const onward = rehearsal ? words.leavePractice : words.nextRound;
  const goOn = ending ? controls?.newGame : controls?.proceed;
  const panel = useFocusRescue<HTMLElement>('.button-primary');
  const showHands = (): void => setDialog('hands');
  const showSlate = (): void => setDialog('slate');
  // Stöck can end a game before its first trick.
  const showTrick = view.round.tricks.length > 0 ? (): void => setDialog('trick') : undefined;
  // An online game does not wait for anyone's practice.
  const sameDeal = controls && !online ? (rehearsal?.startOver ?? onSameDeal) : undefined;
  const onClose = (): void => setDialog(undefined);
  useKeys({ n: goOn, r: onReview, c: showHands, d: sameDeal, l: showTrick, s: showSlate });
  return (
    <div class="jass-summary">
      <button type="button" class="jass-slate" onClick={showSlate}>
        {form.score(scene)}
      </button>
      <section ref={panel} class="paper">
        <h2>{ending ? t(ending) : `${t(roundName)} ${view.history.length}`}</h2>
        <div class="jass-results">{form.results(scene, round, rehearsal?.original)}</div>
        <div class="jass-after-round">
          {onReview && <Button label={coachWords.review} onPress={onReview} />}
          {showTrick && <Button label={words.lastTrick} onPress={showTrick} />}
          <Button label={words.hands} onPress={showHands} />
          {sameDeal && <Button label={words.sameDeal} onPress={sameDeal} />}
        </div>
        {controls && ending && !rehearsal ? (
          <NewGameButton controls={controls} online={online} shortcut="n" />
        ) : (
          goOn && <Button look="primary" label={onward} shortcut="n" onPress={goOn} />
        )}
      </section>
      {dialog === 'hands' && <HandsDialog {...{ form, scene, round, onClose }} />}
      {dialog === 'trick' && <LastTrickDialog {...{ form, scene, onClose }} />}
      {dialog === 'slate' && <SheetDialog {...{ form, scene, onClose }} />}
    </div>
  );
}
