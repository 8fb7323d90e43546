import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Card } from '../../../../cards/card.ts';
import { type Advice, heldAgainst } from '../../../../core/coach.ts';
import { capitalised, labelled, type Text } from '../../../../core/text.ts';
import { reword } from '../../../../games/jass/coach/coaching.ts';
import { contractTitle, labels } from '../../../../games/jass/words.ts';
import { announce } from '../../../shell/announcer.tsx';
import { settings, t } from '../../../shell/settings.ts';
import { Button } from '../../../ui/button.tsx';
import { useFocusRescue } from '../../../ui/keyboard.ts';
import { tableWords } from '../../words.ts';
import { ContractName } from '../score/contract.tsx';
import { words } from '../words.ts';
import { Chooser } from './chooser.tsx';
import { useDialogs } from './dialogs.tsx';
import type { Form, Offer, TableForm, TableParts } from './form.ts';
import { Hand } from './moves.tsx';
import { Ring } from './ring.tsx';
import { isOwnSeat, type TableScene, type TableView } from './scene.ts';
import './felt.css';

/** What is asked of the viewer, if it is the viewer's turn. */
export function promptOf(form: Form, { view, turn, seat, online }: TableScene): Text | undefined {
  if (turn !== seat || online === 'watching') return undefined;
  if (view.phase !== 'playing') return form.question(view);
  return view.round.trick.cards.length === 0 ? words.yourLead : tableWords.yourTurn;
}

/** The advised move and why, and what the figures mean. `other` is the move being pointed at. */
function explanation(form: TableForm, best: Advice<unknown>, other = best): VNode {
  const said = (advice: Advice<unknown>, words: Text): string => {
    const sentence = capitalised(labelled(form.moveName(advice.move), words), '.');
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

/** The contract, with who chose it or with the form's own note. */
function Badge({ form, scene }: TableParts): VNode | null {
  const call = form.callOf(scene.view.round, scene.view);
  if (!call) return null;
  const { chooser } = call;
  const own = chooser === scene.seat && isOwnSeat(scene);
  const name = chooser === undefined ? undefined : scene.names[chooser];
  const urgent = form.note?.(scene);
  const note = urgent ?? (own ? words.yourChoice : name && words.choiceOf(name));
  return (
    <p class="contract-badge stack">
      <ContractName {...call} nameOf={contractTitle} />
      <span class="contract-note truncate" data-urgent={urgent !== undefined}>
        {note && t(note)}
      </span>
    </p>
  );
}

/** A round being played. */
export function Felt({ form, scene }: TableParts): VNode {
  const { view, controls, advice, played } = scene;
  const [pointed, setPointed] = useState<{ move: unknown; advice: typeof advice }>();
  // Why a tapped card stayed in the hand. It is shown until the position or the hint changes.
  const [refusal, setRefusal] = useState<{ reason: Text; view: TableView }>();
  const { show, dialog } = useDialogs({ form, scene });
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
  const hint = controls && advice?.[0] && explanation(form, advice[0], other);
  const remark = reason ? t(reason) : hint;
  const asked = controls?.moves.length ? promptOf(form, scene) : undefined;
  const status = choosing ? undefined : (remark ?? (asked && t(asked)));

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
        <div class="jass-playing stack">
          <Badge form={form} scene={scene} />
          {view.phase === 'playing' && (
            <div class="jass-aids">
              <Button label={labels.lastTrick} onPress={show.trick} />
              {show.memo && <Button label={words.memo} onPress={show.memo} />}
            </div>
          )}
        </div>
        <button type="button" class="jass-slate" onClick={show.slate}>
          {form.score(scene)}
        </button>
      </div>
      <Ring form={form} scene={scene} />
      <p
        class="jass-status"
        data-refused={reason !== undefined}
        data-advice={!reason && remark !== undefined}
      >
        {status && <span>{status}</span>}
      </p>
      {choosing && <Chooser {...{ form, scene, offer, remark }} />}
      <Hand cards={view.hand} offer={offer} walkable={!choosing} onRefused={refuse} />
      {dialog}
    </div>
  );
}
