import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Card } from '../../../../cards/card.ts';
import { type Advice, heldAgainst } from '../../../../core/coach.ts';
import { capitalised, labelled, type Text } from '../../../../core/text.ts';
import { reword } from '../../../../games/jass/coach/coaching.ts';
import { announce } from '../../../shell/announcer.tsx';
import { settings, t } from '../../../shell/settings.ts';
import { Button } from '../../../ui/button.tsx';
import { useFocusRescue, useKeys } from '../../../ui/keyboard.ts';
import { plateName, tableWords } from '../../words.ts';
import { words } from '../words.ts';
import { Chooser, OtherPlayers } from './chooser.tsx';
import { LastTrickDialog, SheetDialog } from './dialogs.tsx';
import type { Form, Offer } from './form.ts';
import { spokenName } from './form.ts';
import { Hand } from './hand.tsx';
import { MemoDialog, memoLabel } from './memo.tsx';
import type { TableProps, TableScene, TableView } from './scene.ts';
import { isOwnSeat } from './scene.ts';
import { SeatAtTable } from './seat.tsx';
import { TrickOnTable } from './trick.tsx';
import './felt.css';

/** What is asked of the viewer, if it is the viewer's turn. */
export function promptOf(form: Form, { view, turn, seat, online }: TableScene): Text | undefined {
  if (turn !== seat || online === 'watching') return undefined;
  if (view.phase !== 'playing') return form.question(view);
  return view.round.trick.cards.length === 0 ? words.yourLead : tableWords.yourTurn;
}

/** The chooser's heading. In someone else's past game it only says whose choice this is. */
function questionOf(form: Form, scene: TableProps): Text {
  const { view, turn, seat, controls } = scene;
  const own = controls !== undefined || (turn === seat && isOwnSeat(scene));
  return own || typeof turn !== 'number' ? form.question(view) : plateName(scene, turn);
}

interface ExplanationProps {
  readonly form: Form;
  readonly best: Advice<unknown>;
  /** The move that the pointer or the focus is on. */
  readonly other: Advice<unknown> | undefined;
}

/** The advised move and why, and what the figures on all the moves are. */
function Explanation({ form, best, other = best }: ExplanationProps): VNode {
  const said = (advice: Advice<unknown>, words: Text): string => {
    const sentence = capitalised(labelled(spokenName(form, advice.move), words), '.');
    return t(reword(sentence, settings.value.pack));
  };
  const { reason, verdict, figure } = heldAgainst(best, other);
  return (
    <>
      {said(best, reason ?? verdict)}
      {reason && <small class="jass-verdict">{said(other, other.verdict)}</small>}
      {figure && <small>{t(figure.legend)}</small>}
    </>
  );
}

/** A round being played. */
export function Felt({ form, scene }: { readonly form: Form; readonly scene: TableProps }): VNode {
  const { view, controls, advice, played } = scene;
  const [pointed, setPointed] = useState<{ move: unknown; advice: typeof advice }>();
  // Why a tapped card stayed in the hand. It is shown until the position or the hint changes.
  const [refusal, setRefusal] = useState<{ reason: Text; view: TableView }>();
  const [dialog, setDialog] = useState<'trick' | 'slate' | 'memo'>();
  const felt = useFocusRescue<HTMLDivElement>('[data-move][aria-disabled="false"]');
  useLayoutEffect(() => {
    setRefusal(undefined);
    // Enter then makes the move that the hint names.
    if (controls) felt.current?.querySelector<HTMLElement>('[data-move="best"]')?.focus();
  }, [advice]);

  const offer: Offer = {
    moves: controls?.moves ?? advice?.map(({ move }) => move) ?? [],
    play:
      controls &&
      ((move) => {
        // A lesson may turn the move down with a reason of its own, and the position then stays.
        setRefusal(undefined);
        controls.play(move);
      }),
    ranking: advice,
    played,
    point: (move) => advice && setPointed({ move, advice }),
  };
  const choosing = view.phase !== 'playing' && offer.moves.length > 0;
  const reason = refusal?.view === view ? refusal.reason : undefined;
  const other = advice?.find(({ move }) => pointed?.advice === advice && move === pointed.move);
  // A review has its own remarks.
  const hint = controls && advice?.[0] && (
    <Explanation form={form} best={advice[0]} other={other} />
  );
  const remark = reason ? t(reason) : hint;
  const asked = controls?.moves.length ? promptOf(form, scene) : undefined;
  const status = choosing ? undefined : (remark ?? (asked && t(asked)));
  const showTrick = view.round.tricks.length > 0 ? () => setDialog('trick') : undefined;
  const showSlate = (): void => setDialog('slate');
  // The memo comes from the coach, who does not help against friends.
  const mayRecall = form.memo && !scene.online && asked && view.phase === 'playing';
  const showMemo = mayRecall ? () => setDialog('memo') : undefined;
  const close = (): void => setDialog(undefined);
  useKeys({ l: showTrick, s: showSlate, m: showMemo });

  function refuse(card: Card): void {
    const rule = controls?.refusal(card);
    const inPlay = rule ? capitalised(rule, '.') : words.notYourTurn;
    const reason = choosing ? words.chooseFirst : inPlay;
    setRefusal({ reason, view });
    announce(reason);
  }

  return (
    <div ref={felt} class="jass" data-seats={scene.players.length}>
      <div class="jass-corners">
        <div class="jass-playing">
          {form.badge(scene)}
          {view.phase === 'playing' && (
            <div class="jass-aids">
              <Button label={words.lastTrick} onPress={showTrick} />
              {showMemo && <Button label={memoLabel} onPress={showMemo} />}
            </div>
          )}
        </div>
        <button type="button" class="jass-slate" onClick={showSlate}>
          {form.score(scene)}
        </button>
      </div>
      <div class="jass-ring">
        {scene.players.map((_, seat) => (
          <SeatAtTable key={seat} {...{ form, scene, seat }} />
        ))}
        <TrickOnTable {...scene} />
      </div>
      <p
        class="jass-status"
        data-refused={reason !== undefined}
        data-advice={!reason && remark !== undefined}
      >
        {status && <span>{status}</span>}
      </p>
      {choosing && (
        <Chooser question={questionOf(form, scene)} remark={remark}>
          <OtherPlayers form={form} scene={scene} />
          {form.choices(view, offer)}
        </Chooser>
      )}
      <Hand cards={view.hand} offer={offer} walkable={!choosing} onRefused={refuse} />
      {dialog === 'trick' && showTrick && <LastTrickDialog {...{ form, scene }} onClose={close} />}
      {dialog === 'memo' && showMemo && <MemoDialog {...{ form, scene }} onClose={close} />}
      {dialog === 'slate' && <SheetDialog {...{ form, scene }} onClose={close} />}
    </div>
  );
}
