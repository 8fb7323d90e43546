import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { type Text, text } from '../../../../core/text.ts';
import {
  type DifferenzlerMove,
  predict,
  predictedBy,
} from '../../../../games/jass/differenzler/state.ts';
import { headings } from '../../../../games/jass/differenzler/words.ts';
import { ROUND_POINTS } from '../../../../games/jass/points.ts';
import { t } from '../../../shell/settings.ts';
import { tabStore } from '../../../storage/local.ts';
import { useKeys } from '../../../ui/keyboard.ts';
import type { Offer } from '../table/form.ts';
import { MoveButton } from '../table/moves.tsx';

const confirmLabel = (points: number): Text =>
  text(`Predict ${points}`, `Annoncer ${points}`, `${points} ansagen`);

interface PredictionProps {
  readonly offer: Offer<DifferenzlerMove>;
  /** Identifies this hand and trump suit. */
  readonly deal: string;
  /** Where the slider starts. */
  readonly suggested: number;
}

interface Picked {
  readonly points: number;
  /** Whether it was typed, so that the next digit is added to it. */
  readonly typed: boolean;
  /** The hint that was shown when it was picked. A new hint moves the slider to its advice. */
  readonly ranking: unknown;
}

/** The tab keeps the number that is not yet confirmed, with its deal, so that a reload keeps it. */
const DRAFT_KEY = 'prediction-draft';

function draftFor(deal: string): Picked | undefined {
  const [points, draftDeal] = tabStore.read(DRAFT_KEY)?.split('\n') ?? [];
  return draftDeal === deal
    ? { points: Number(points), typed: false, ranking: undefined }
    : undefined;
}

/** A slider with step buttons. A prediction can also be typed, and confirmed with Enter. */
export function PredictionChoices({ offer, deal, suggested }: PredictionProps): VNode {
  const { ranking, played, play } = offer;
  const [last, setLast] = useState(() => (play ? draftFor(deal) : undefined));
  const panel = useRef<HTMLDivElement>(null);
  const picked = !ranking || last?.ranking === ranking ? last : undefined;
  const points = picked?.points ?? predictedBy(played ?? ranking?.[0]?.move) ?? suggested;

  function pick(wanted: number, typed = false): void {
    const points = Math.min(Math.max(wanted, 0), ROUND_POINTS);
    setLast({ points, typed, ranking });
    tabStore.write(DRAFT_KEY, `${points}\n${deal}`);
    offer.point(predict(points));
    if (typed) panel.current?.querySelector<HTMLElement>('.button-primary')?.focus();
  }
  const by = (step: number) => (): void => pick(points + step);
  const type = (digit: number) => (): void => {
    const longer = 10 * points + digit;
    pick(picked?.typed && longer <= ROUND_POINTS ? longer : digit, true);
  };
  const digits = Object.fromEntries(Array.from({ length: 10 }, (_, digit) => [digit, type(digit)]));
  const arrows = { arrowleft: by(-1), arrowright: by(1), arrowdown: by(-10), arrowup: by(10) };
  const backspace = (): void => pick(Math.floor(points / 10), true);
  useKeys(play ? { ...digits, ...arrows, backspace } : {});

  const stepper = (step: number): VNode => (
    <button type="button" class="button" data-repeats disabled={!play} onClick={by(step)}>
      {step < 0 ? `−${-step}` : `+${step}`}
    </button>
  );
  return (
    <div ref={panel} class="jass-calls jass-prediction">
      {[-10, -1].map(stepper)}
      <strong aria-live="polite">{points}</strong>
      {[1, 10].map(stepper)}
      <input
        type="range"
        aria-label={t(headings.prediction)}
        max={ROUND_POINTS}
        value={points}
        disabled={!play}
        onInput={({ currentTarget }) => pick(currentTarget.valueAsNumber)}
        onKeyDown={({ key }) => key === 'Enter' && play?.(predict(points))}
      />
      <MoveButton offer={offer} moves={[predict(points)]} class="button button-primary">
        {t(confirmLabel(points))}
      </MoveButton>
    </div>
  );
}
