import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { sum } from '../../../../core/statistics.ts';
import { compose, type Text } from '../../../../core/text.ts';
import type { JassView } from '../../../../games/jass/schieber/state.ts';
import type { Team } from '../../../../games/jass/tricks.ts';
import { t } from '../../../shell/settings.ts';
import { type JassScene, pointsByRound, teamsFrom } from '../scene.ts';
import { words } from '../words.ts';
import { chalk, strokes } from './chalk.ts';
import './slate.css';

/** How the game ends: "first to 1000" or "round 3 of 12". */
function goal({ options: { target, rounds = 1 }, history, phase }: JassView): Text {
  if (target !== undefined) return words.target(target);
  const playing = phase === 'calling' || phase === 'playing';
  return words.roundOf(Math.max(history.length + Number(playing), 1), rounds);
}

/** The score as a Jass table keeps it: in chalk, on a Z for each team. */
export function Slate({ view, seat }: Pick<JassScene, 'view' | 'seat'>): VNode {
  const dust = useId();
  const [us, them] = teamsFrom(seat);
  const label = compose((language) => {
    const scores = `${words.us[language]} ${view.scores[us]}, ${words.them[language]} ${view.scores[them]}`;
    return `${words.slate[language]}, ${scores}, ${goal(view)[language]}`;
  });
  return (
    <svg class="slate" viewBox="0 0 280 180" role="img" aria-label={t(label)}>
      <filter id={dust}>
        {/* Noise eats holes in the lines, as the grain of a slate does. */}
        <feTurbulence type="fractalNoise" baseFrequency="0.85" numOctaves="2" />
        <feColorMatrix values="0 0 0 0 0  0 0 0 0 0  0 0 0 0 0  0 0 0 -3.2 2.55" />
        <feComposite in="SourceGraphic" operator="in" />
      </filter>
      <rect class="slate-wood" width="280" height="180" rx="12" />
      <path class="slate-joints" d="M3.5 3.5l7 7M276.5 3.5l-7 7M3.5 176.5l7-7M276.5 176.5l-7-7" />
      <rect class="slate-stone" x="9" y="9" width="262" height="162" rx="4" />
      <path class="slate-smear" d="M40 128q50-70 110-40t96-34" />
      <path class="slate-paint" d="M140 20V144" />
      <Side view={view} team={us} name={words.us} left={20} dust={dust} />
      <Side view={view} team={them} name={words.them} left={150} dust={dust} />
      <text class="slate-goal" x="140" y="163">
        {t(goal(view))}
      </text>
    </svg>
  );
}

interface SideProps {
  readonly view: JassView;
  readonly team: Team;
  readonly name: Text;
  readonly left: number;
  /** The id of the filter that makes a line look like chalk. */
  readonly dust: string;
}

function Side({ view, team, name, left, dust }: SideProps): VNode {
  const rounds = pointsByRound(view, team);
  const { hundreds, fifties, twenties, rest } = chalk(rounds);
  const marks = [
    strokes(hundreds, 5, [8, 76], [108, 76]),
    strokes(fifties, 2, [36, 114], [90, 85.5]),
    strokes(twenties, 5, [8, 132], [108, 132]),
  ];
  return (
    <g transform={`translate(${left})`}>
      <path class="slate-paint" d="M2 76H108L2 132H108" />
      <text class="slate-team" x="55" y="29">
        {t(name)}
      </text>
      <text class="slate-score" x="55" y="59">
        {sum(rounds)}
        {/* Strokes are drawn when a round is over; until then its points stand beside the total. */}
        {view.scores[team] > sum(rounds) && (
          <tspan class="slate-running"> +{view.scores[team] - sum(rounds)}</tspan>
        )}
      </text>
      <g filter={`url(#${dust})`}>
        <rect y="62" width="112" height="84" fill="none" />
        <path class="slate-chalk" d={marks.join('')} />
        <text class="slate-rest" x="97" y="116">
          {rest || ''}
        </text>
      </g>
    </g>
  );
}
