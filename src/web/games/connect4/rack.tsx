import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { COLOURS, type Colour } from '../../../games/connect4/board.ts';
import { type Connect4Move, type Connect4State, lastCell } from '../../../games/connect4/rules.ts';
import { t } from '../../shell/settings.ts';
import { useKeys } from '../../ui/keyboard.ts';
import { isBest, type Ranking, Verdicts } from './verdicts.tsx';
import { words } from './words.ts';
import './disc.css';
import './rack.css';

/** Long enough for the person's disc to land before the computer's falls. */
export const REPLY_MS = 500;

interface RackProps {
  readonly view: Connect4State;
  /** The columns that take a disc now. */
  readonly open: readonly Connect4Move[];
  /** Absent when the rack is only looked at. */
  readonly onDrop: ((column: Connect4Move) => void) | undefined;
  readonly advice?: Ranking | undefined;
  /** In a review, the column that was played next. */
  readonly played?: Connect4Move | undefined;
  /** Whether the arrow keys choose a column. They do, unless the page steps through moves by them. */
  readonly arrows?: boolean;
}

/** The upright board. Each column is one button, whose name tells what it holds. */
export function Rack(props: RackProps): VNode {
  const { view, open, onDrop, advice = [], played, arrows = true } = props;
  const { width, height, columns } = view.board;
  const rack = useRef<HTMLDivElement>(null);

  function moveFocus(by: number): void {
    const buttons = [...(rack.current?.querySelectorAll('button') ?? [])];
    const from = buttons.findIndex((button) => button.matches(':focus'));
    buttons.at(from < 0 ? width >> 1 : (from + by) % width)?.focus();
  }
  useKeys(
    onDrop
      ? {
          ...Object.fromEntries(columns.map((_, column) => [column + 1, () => onDrop(column)])),
          ...(arrows && { arrowleft: () => moveFocus(-1), arrowright: () => moveFocus(1) }),
        }
      : {},
  );

  const next = COLOURS[view.played.length % COLOURS.length];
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
            aria-description={description(props, column)}
            aria-disabled={!open.includes(column)}
            data-number={column + 1}
            data-played={column === played || undefined}
            onClick={() => onDrop?.(column)}
          >
            {discs.map((colour, row) => (
              <Disc key={row} {...{ view, colour, column, row }} />
            ))}
            {(open.includes(column) || column === played) && (
              <span class={`disc disc-${next} rack-preview`} />
            )}
            {isBest(advice, column) && <span class="rack-best" style={{ '--row': discs.length }} />}
          </button>
        ))}
        {advice.length > 0 && <Verdicts advice={advice} />}
      </div>
    </div>
  );
}

/** The marks on a column and the words under it, for those who cannot see them. */
function description({ view, advice = [], played }: RackProps, column: number): string | undefined {
  if (view.line.some((cell) => cell.column === column)) return t(words.winningLine);
  const marks = [
    view.played.at(-1) === column && words.lastMove,
    advice.find(({ move }) => move === column)?.verdict,
    isBest(advice, column) && words.bestColumn,
    column === played && words.playedColumn,
  ];
  return marks.flatMap((mark) => (mark ? [t(mark)] : [])).join(', ') || undefined;
}

interface DiscProps {
  readonly view: Connect4State;
  readonly colour: Colour;
  readonly column: number;
  readonly row: number;
}

function Disc({ view, colour, column, row }: DiscProps): VNode {
  const last = lastCell(view);
  return (
    <span
      class={`disc disc-${colour} rack-disc`}
      style={{ '--row': row }}
      data-last={(last?.column === column && last.row === row) || undefined}
      data-winning={view.line.some((it) => it.column === column && it.row === row) || undefined}
    />
  );
}
