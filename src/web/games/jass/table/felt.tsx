import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Card } from '../../../../cards/card.ts';
import { capitalised, type Text } from '../../../../core/text.ts';
import type { JassView } from '../../../../games/jass/schieber/state.ts';
import { announce } from '../../../shell/announcer.tsx';
import { t } from '../../../shell/settings.ts';
import { Button } from '../../../ui/button.tsx';
import { useFocusRescue, useKeys } from '../../../ui/keyboard.ts';
import { type JassProps, prompt } from '../scene.ts';
import { Slate } from '../score/slate.tsx';
import { words } from '../words.ts';
import { type Ranking, remarkOn } from './coaching.tsx';
import { ContractBadge, ContractChooser } from './contract.tsx';
import { LastTrickDialog, SlateDialog } from './dialogs.tsx';
import { Hand } from './hand.tsx';
import { SeatAtTable } from './seat.tsx';
import { TrickOnTable } from './trick.tsx';
import './felt.css';

/** Why a tapped card stayed in the hand. It is shown until the position changes. */
interface Refusal {
  readonly reason: Text;
  readonly view: JassView;
}

/** A round being played. */
export function Felt(props: JassProps): VNode {
  const { view, seat, names, options, controls, advice, played } = props;
  const [pointed, setPointed] = useState<{ card: Card | undefined; advice: Ranking }>();
  const [refusal, setRefusal] = useState<Refusal>();
  const [dialog, setDialog] = useState<'trick' | 'slate'>();
  const felt = useFocusRescue<HTMLDivElement>(
    '.contract-chooser button, .jass-hand [aria-disabled="false"]',
  );
  const moves = controls?.moves ?? [];
  const legal = view.hand.filter((card) => moves.includes(card));
  const choosing = view.phase === 'calling' && moves.length > 0;
  const reason = refusal?.view === view ? refusal.reason : undefined;
  // A hint opens on its favourite, wherever the focus was. A review has its own remarks.
  const remark =
    controls && remarkOn(advice, pointed?.advice === advice ? pointed?.card : undefined);
  const status = reason ?? remark ?? (legal.length > 0 ? prompt(props) : undefined);
  const showTrick = view.round.tricks.length > 0 ? () => setDialog('trick') : undefined;
  const showSlate = (): void => setDialog('slate');
  const close = (): void => setDialog(undefined);
  useKeys({ l: showTrick, s: showSlate });

  function refuse(card: Card): void {
    const rule = controls?.refusal(card);
    const inPlay = rule ? capitalised(rule, '.') : words.notYourTurn;
    const reason = choosing ? words.chooseFirst : inPlay;
    setRefusal({ reason, view });
    announce(reason);
  }
  const pick = (card: Card): void => (legal.includes(card) ? controls?.play(card) : refuse(card));

  return (
    <div ref={felt} class="jass">
      <div class="jass-corners">
        <ContractBadge {...props} />
        <button type="button" class="jass-slate" onClick={showSlate}>
          <Slate view={view} seat={seat} />
        </button>
      </div>
      <div class="jass-ring">
        {names.map((_, other) => (
          <SeatAtTable key={other} scene={props} seat={other} />
        ))}
        <TrickOnTable {...props} />
        {controls && choosing && (
          <ContractChooser
            options={options}
            pushed={view.round.pushed}
            controls={controls}
            ranking={advice}
          />
        )}
        {view.phase !== 'calling' && (
          <div class="jass-look-back">
            <Button label={words.lastTrick} onPress={showTrick} />
          </div>
        )}
      </div>
      <p
        class="jass-status"
        data-refused={reason !== undefined}
        data-advice={!reason && remark !== undefined}
      >
        {status && <span>{t(status)}</span>}
      </p>
      <Hand
        cards={view.hand}
        legal={legal}
        onPick={controls && pick}
        ranking={advice}
        onPoint={(card) => advice && setPointed({ card, advice })}
        played={played}
      />
      {dialog === 'trick' && showTrick && <LastTrickDialog scene={props} onClose={close} />}
      {dialog === 'slate' && <SlateDialog scene={props} onClose={close} />}
    </div>
  );
}
