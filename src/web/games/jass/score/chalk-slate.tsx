import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { sum } from '../../../../core/statistics.ts';
import { capitalised, compose, type Text } from '../../../../core/text.ts';
import { roundName } from '../../../../games/jass/words.ts';
import { t } from '../../../shell/settings.ts';
import { words } from '../words.ts';
import { chalk, strokes } from './chalk.ts';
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
  const label = compose((it) =>
    [words.slate[it], ...scores.map(([name, score]) => `${name[it]} ${score}`), goal[it]].join(
      ', ',
    ),
  );
  return (
    <span class="slate" role="img" aria-label={t(label)}>
      <span class="slate-stone">
        {children}
        <span class="slate-soft">{t(capitalised(goal))}</span>
      </span>
    </span>
  );
}

export interface ChalkSide {
  readonly name: Text;
  /** What has been chalked, one amount after another. */
  readonly written: readonly number[];
  /** The points of the round being played. They stand beside the total until it is over. */
  readonly running?: number;
}

/** Schieber's score as a Jass table keeps it: in chalk, on a Z for each team. */
export function ChalkSlate({ sides, goal }: { sides: readonly ChalkSide[]; goal: Text }): VNode {
  const scores = sides.map((it) => [it.name, sum(it.written) + (it.running ?? 0)] as const);
  return (
    <SlateFrame scores={scores} goal={goal}>
      <span class="slate-sides">
        {sides.map((side, index) => (
          <Side key={index} {...side} />
        ))}
      </span>
    </SlateFrame>
  );
}

function Side({ name, written, running = 0 }: ChalkSide): VNode {
  const dust = useId();
  const { hundreds, fifties, twenties, rest } = chalk(written);
  const marks = [
    strokes(hundreds, 5, [8, 76], [108, 76]),
    strokes(fifties, 2, [36, 114], [90, 85.5]),
    strokes(twenties, 5, [8, 132], [108, 132]),
  ];
  return (
    <span class="slate-side">
      <span class="slate-soft">{t(name)}</span>
      <span class="slate-score">
        {sum(written)}
        {running > 0 && <span class="slate-running"> +{running}</span>}
      </span>
      <svg viewBox="0 66 112 76" aria-hidden="true">
        <filter id={dust}>
          {/* Noise eats holes in the lines, as the grain of a slate does. */}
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
    </span>
  );
}

/** How a Schieber ends: "first to 1000", "round 3 of 12", or both. */
export function goalOf(
  { target, rounds }: { target: number | undefined; rounds: number | undefined },
  round: number,
): Text {
  if (target === undefined) return words.roundOf(round, rounds ?? round);
  if (rounds === undefined) return words.target(target);
  return compose((it) => `${words.target(target)[it]} · ${roundName[it]} ${round}/${rounds}`);
}
