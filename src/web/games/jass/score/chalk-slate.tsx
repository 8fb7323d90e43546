import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { sum } from '../../../../core/statistics.ts';
import { capitalised, compose, joinedBy, type Text } from '../../../../core/text.ts';
import type { JassOptions } from '../../../../games/jass/schieber/options.ts';
import { roundName } from '../../../../games/jass/words.ts';
import { t } from '../../../shell/settings.ts';
import { words } from '../words.ts';
import { type Chalk, chalk, strokes } from './chalk.ts';
import './chalk-slate.css';

interface FrameProps {
  /** For screen readers: each name with its score. */
  readonly scores: readonly (readonly [Text, number])[];
  /** The bottom line: how far the game has come. */
  readonly goal: Text;
  readonly children: ComponentChildren;
}

/** A slate in its wooden frame. Whatever is written on it scales with it. */
export function SlateFrame({ scores, goal, children }: FrameProps): VNode {
  const totals = scores.map(([name, score]) => compose((it) => `${name[it]} ${score}`));
  const label = joinedBy(', ', [words.slate, ...totals, goal]);
  return (
    <span class="slate" role="img" aria-label={t(label)}>
      <span class="slate-stone">
        {children}
        <span class="slate-soft">{t(capitalised(goal))}</span>
      </span>
    </span>
  );
}

interface TeamSide {
  readonly name: Text;
  readonly total: number;
  /** The points of the round being played. They stand beside the total until it is over. */
  readonly running?: number | undefined;
  readonly leads?: boolean;
  /** What is drawn under the total. */
  readonly marks: ComponentChildren;
}

/** A slate with a half for each team. */
export function TeamSlate({ sides, goal }: { sides: readonly TeamSide[]; goal: Text }): VNode {
  return (
    <SlateFrame scores={sides.map((it) => [it.name, it.total + (it.running ?? 0)])} goal={goal}>
      <span class="slate-sides">
        {sides.map(({ name, total, running = 0, leads, marks }, index) => (
          <span key={index} class="slate-side">
            <span class="slate-soft">{t(name)}</span>
            <span class="slate-score" data-leads={leads}>
              {total}
              {running > 0 && <span class="slate-running"> +{running}</span>}
            </span>
            {marks}
          </span>
        ))}
      </span>
    </SlateFrame>
  );
}

/** A team's half of a Schieber slate, from the amounts that have been chalked one after another. */
export function chalkSide(name: Text, written: readonly number[]): TeamSide {
  return { name, total: sum(written), marks: <ChalkMarks {...chalk(written)} /> };
}

function ChalkMarks({ hundreds, fifties, twenties, rest }: Chalk): VNode {
  const dust = useId();
  const marks = [
    strokes(hundreds, 5, [8, 76], [108, 76]),
    strokes(fifties, 2, [36, 114], [90, 85.5]),
    strokes(twenties, 5, [8, 132], [108, 132]),
  ];
  return (
    <svg viewBox="0 66 112 76" aria-hidden="true">
      <filter id={dust}>
        {/* Noise makes holes in the lines, as the grain of a slate does. */}
        <feTurbulence type="fractalNoise" baseFrequency="0.85" numOctaves="2" />
        <feColorMatrix values="0 0 0 0 0  0 0 0 0 0  0 0 0 0 0  0 0 0 -3.2 2.55" />
        <feComposite in="SourceGraphic" operator="in" />
      </filter>
      <path class="slate-paint" d="M2 76H108L2 132H108" />
      <g filter={`url(#${dust})`}>
        <rect y="62" width="112" height="84" fill="none" />
        <path class="slate-chalk" d={marks.join('')} />
        <text class="slate-rest" x="97" y="116">
          {rest || ''}
        </text>
      </g>
    </svg>
  );
}

/** How a Schieber ends: "first to 1000", "round 3 of 12", or both. */
export function goalOf({ target, rounds }: JassOptions, round: number): Text {
  if (target === undefined) return words.roundOf(round, rounds ?? round);
  if (rounds === undefined) return words.target(target);
  return compose((it) => `${words.target(target)[it]} · ${roundName[it]} ${round}/${rounds}`);
}
