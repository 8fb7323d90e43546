import type { VNode } from 'preact';
import { itemAt } from '../../../../core/errors.ts';
import { CardRow } from '../../../cards/card-row.tsx';
import { PlayingCard } from '../../../cards/playing-card.tsx';
import { settings, t } from '../../../shell/settings.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { plateName } from '../../words.ts';
import { words } from '../words.ts';
import type { Form } from './form.ts';
import { type RoundOf, seatsAround, type TableScene, type TableView } from './scene.ts';
import './dialogs.css';

interface DialogProps {
  readonly form: Form;
  readonly scene: TableScene;
  readonly onClose: () => void;
}

/** The last trick in the order played, and what else was shown in this round. */
export function LastTrickDialog({ form, scene, onClose }: DialogProps): VNode {
  const { tricks } = scene.view.round;
  const { leader, cards, winner } = itemAt(tricks, tricks.length - 1);
  return (
    <Dialog title={words.lastTrick} onClose={onClose}>
      <ol class="jass-last-trick">
        {seatsAround(scene, leader).map((seat, turn) => (
          <li key={seat}>
            <PlayingCard card={cards[turn]} pack={settings.value.pack} />
            <span class="truncate">{t(plateName(scene, seat))}</span>
            {seat === winner && <strong>{t(words.best)}</strong>}
          </li>
        ))}
      </ol>
      {form.shown?.(scene)}
    </Dialog>
  );
}

/** All the hands of a finished round, in the order of play from forehand. */
export function HandsDialog(props: DialogProps & { readonly round: RoundOf<TableView> }): VNode {
  const { form, scene, round, onClose } = props;
  return (
    <Dialog title={words.allHands} onClose={onClose}>
      {seatsAround(scene, round.forehand).map((seat) => (
        <section key={seat} class="jass-dealt">
          <h3>
            <span class="truncate">{t(plateName(scene, seat))}</span>
            {form.chosen(scene.view, round, seat)}
          </h3>
          <CardRow cards={itemAt(round.dealt, seat)} pack={settings.value.pack} />
        </section>
      ))}
    </Dialog>
  );
}

export function SheetDialog({ form, scene, onClose }: DialogProps): VNode {
  return (
    <Dialog title={words.slate} onClose={onClose}>
      {form.sheet(scene)}
    </Dialog>
  );
}
