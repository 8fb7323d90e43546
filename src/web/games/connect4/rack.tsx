import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { whyNot } from '../../../core/match.ts';
import { capitalised, type Text } from '../../../core/text.ts';
import { discAt, isSameCell } from '../../../games/connect4/board.ts';
import {
  type Connect4Move,
  colourToMove,
  connect4,
  lastCell,
} from '../../../games/connect4/rules.ts';
import { isStrong } from '../../../games/connect4/threats.ts';
import { columnName, threatName } from '../../../games/connect4/words.ts';
import { adviceSentence } from '../../coach/words.ts';
import { announce } from '../../shell/announcer.tsx';
import { t } from '../../shell/settings.ts';
import { useKeys } from '../../ui/keyboard.ts';
import type { Controls } from '../web-game.ts';
import type { Preview, Ranking } from './explanation.tsx';
import { words } from './words.ts';
import './disc.css';
import './rack.css';
import './verdicts.css';

interface RackProps extends Preview {
  /** Without them, the rack is only looked at. */
  readonly controls?: Pick<Controls<Connect4Move>, 'moves' | 'play'> | undefined;
  /** In a review, the column that was played next. */
  readonly played?: Connect4Move | undefined;
  /** Whether the arrow keys choose a column. A page that steps through moves needs them for that. */
  readonly arrows?: boolean;
}

/** Whether a column is as good as the best. Losses of unknown length have one value but still differ. */
function isBest([best, ...others]: Ranking, column: Connect4Move): boolean {
  const equal = others.filter(({ value }) => value === best?.value && value !== -1);
  return [best, ...equal].some((it) => it?.move === column);
}

/** The upright board. Each column is one button, whose name tells what it holds. */
export function Rack(props: RackProps): VNode {
  const { position, view, step, threats, onStep, controls, arrows = true } = props;
  // The advice and the move that was played belong to the position, and not to a step of its line.
  const [advice, played] = step > 0 ? [[], undefined] : [props.advice, props.played];
  const open = controls?.moves ?? [];
  const { width, height, columns } = view.board;
  const rack = useRef<HTMLDivElement>(null);
  const [refused, setRefused] = useState<{ at: unknown; why: Text; count: number }>();

  function tap(column: Connect4Move): void {
    const why = open.length > 0 && whyNot({ game: connect4, state: position }, column);
    // A tap during the line only returns to the position, since it could be meant for either.
    if (step > 0) onStep(0);
    else if (open.includes(column)) controls?.play(column);
    else if (why) {
      announce(why);
      setRefused({ at: position, why, count: (refused?.count ?? 0) + 1 });
    }
  }

  function moveFocus(by: number): void {
    const buttons = [...(rack.current?.querySelectorAll('button') ?? [])];
    const from = buttons.findIndex((button) => button.matches(':focus'));
    buttons.at(from < 0 ? width >> 1 : (from + by) % width)?.focus();
  }
  const keys = {
    ...Object.fromEntries(columns.map((_, column) => [column + 1, () => tap(column)])),
    ...(arrows && { arrowleft: () => moveFocus(-1), arrowright: () => moveFocus(1) }),
  };
  useKeys(controls ? keys : {});

  /** The marks on a column and the words under it, for those who cannot see them. */
  function description(column: Connect4Move): string | undefined {
    if (view.line.some((cell) => cell.column === column)) return t(words.winningLine);
    const marks = [
      view.played.at(-1) === column && words.lastMove,
      advice.find(({ move }) => move === column)?.verdict,
      isBest(advice, column) && words.bestColumn,
      column === played && words.playedColumn,
      ...threats.map((threat) => threat.column === column && threatName(view.board, threat)),
    ];
    return marks.flatMap((mark) => (mark ? [t(mark)] : [])).join(', ') || undefined;
  }

  // The hint of a scripted lesson only marks one column, and has no verdict on it.
  const ranksAll = advice.length > 0 && advice.length === connect4.moves(view).length;
  return (
    <div class="rack-room">
      <div
        ref={rack}
        class={view.line.length > 0 ? 'rack rack-won' : 'rack'}
        style={{ '--columns': width, '--rows': height }}
      >
        {columns.map((discs, column) => (
          <button
            key={column}
            type="button"
            class="rack-column"
            aria-label={t(words.column(column, discs))}
            aria-description={description(column)}
            aria-disabled={!open.includes(column)}
            data-number={column + 1}
            data-played={column === played || undefined}
            onClick={() => tap(column)}
          >
            {discs.map((colour, row) => (
              <span
                key={row}
                class={`disc disc-${colour} rack-disc`}
                style={{ '--row': row }}
                data-foreseen={!discAt(position.board, { column, row }) || undefined}
                data-last={isSameCell({ column, row }, lastCell(view)) || undefined}
                data-winning={view.line.some((it) => isSameCell(it, { column, row })) || undefined}
              />
            ))}
            {((open.includes(column) && step === 0) || column === played) && (
              <span class={`disc disc-${colourToMove(view)} rack-preview`} />
            )}
            {isBest(advice, column) && <span class="rack-best" style={{ '--row': discs.length }} />}
            {threats
              .filter((threat) => threat.column === column)
              .map((threat) => (
                <span
                  key={`${threat.row} ${threat.colour}`}
                  class={`threat threat-${threat.colour}`}
                  style={{ '--row': threat.row }}
                  data-strong={isStrong(view.board, threat) || undefined}
                />
              ))}
          </button>
        ))}
        {ranksAll && <Verdicts advice={advice} />}
        {refused?.at === position && (
          <p key={refused.count} class="rack-refusal paper" aria-hidden="true">
            {t(capitalised(refused.why, '.'))}
          </p>
        )}
      </div>
    </div>
  );
}

/** The coach's words under each column, on two lines: "wins" over "in 7", or "looks" over "good". */
function Verdicts({ advice }: { readonly advice: Ranking }): VNode {
  const fromLeft = advice.toSorted((a, b) => a.move - b.move);
  return (
    <div class="verdicts" aria-hidden="true">
      {fromLeft.map((it) => {
        const [first, ...rest] = t(it.verdict).split(' ');
        return (
          <div key={it.move} style={{ '--column': it.move + 1, '--odd': it.move % 2 }}>
            <p
              title={t(adviceSentence(columnName(it.move), it))}
              data-best={isBest(advice, it.move) || undefined}
              data-estimate={!it.exact || undefined}
            >
              <span>{first}</span> <span>{rest.join(' ')}</span>
            </p>
          </div>
        );
      })}
    </div>
  );
}
