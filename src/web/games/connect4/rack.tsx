import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { whyNot } from '../../../core/match.ts';
import { capitalised, type Text } from '../../../core/text.ts';
import { COLOURS, type Colour } from '../../../games/connect4/board.ts';
import {
  type Connect4Move,
  type Connect4State,
  connect4,
  lastCell,
} from '../../../games/connect4/rules.ts';
import { favouredBy, type Threat, threatsOf } from '../../../games/connect4/threats.ts';
import { threatName } from '../../../games/connect4/words.ts';
import { announce } from '../../shell/announcer.tsx';
import { t } from '../../shell/settings.ts';
import { useKeys } from '../../ui/keyboard.ts';
import type { Preview } from './explanation.tsx';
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
  /** Gets one of `open`. Absent when the rack is only looked at. */
  readonly onDrop: ((column: Connect4Move) => void) | undefined;
  /** With it come the threats. */
  readonly advice?: Ranking | undefined;
  /** While it is stepped through, the coach's line is shown instead of the position. */
  readonly preview?: Preview;
  /** In a review, the column that was played next. */
  readonly played?: Connect4Move | undefined;
  /** Whether the arrow keys choose a column. They do, unless the page steps through moves by them. */
  readonly arrows?: boolean;
}

/** The upright board. Each column is one button, whose name tells what it holds. */
export function Rack(given: RackProps): VNode {
  const { view: position, onDrop, preview, arrows = true } = given;
  const ahead = preview && preview.step > 0 ? preview : undefined;
  const props = ahead ? { ...given, view: ahead.view, advice: [], played: undefined } : given;
  const { view, open, advice = [], played } = props;
  const { width, height, columns } = view.board;
  const rack = useRef<HTMLDivElement>(null);
  const [refused, setRefused] = useState<{
    readonly at: Connect4State;
    readonly why: Text;
    readonly count: number;
  }>();
  const threats = given.advice?.length && view.line.length === 0 ? threatsOf(view.board) : [];

  function tap(column: Connect4Move): void {
    // A tap on the line only returns to the position, since it may be meant for either.
    if (ahead) ahead.show(0);
    else if (open.includes(column)) onDrop?.(column);
    else if (open.length > 0) refuse(column);
  }

  function refuse(column: Connect4Move): void {
    const why = whyNot({ game: connect4, state: position }, column);
    if (!why) return;
    announce(why);
    setRefused({ at: position, why, count: (refused?.count ?? 0) + 1 });
  }

  function moveFocus(by: number): void {
    const buttons = [...(rack.current?.querySelectorAll('button') ?? [])];
    const from = buttons.findIndex((button) => button.matches(':focus'));
    buttons.at(from < 0 ? width >> 1 : (from + by) % width)?.focus();
  }
  useKeys(
    onDrop
      ? {
          ...Object.fromEntries(columns.map((_, column) => [column + 1, () => tap(column)])),
          ...(arrows && { arrowleft: () => moveFocus(-1), arrowright: () => moveFocus(1) }),
        }
      : {},
  );

  // The hint of a scripted lesson only marks one column, and has no verdict on it.
  const ranksAll = advice.length > 0 && advice.length === connect4.moves(view).length;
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
            aria-description={description(props, threats, column)}
            aria-disabled={!open.includes(column)}
            data-number={column + 1}
            data-played={column === played || undefined}
            onClick={() => tap(column)}
          >
            {discs.map((colour, row) => (
              <Disc
                key={row}
                {...{ view, colour, column, row }}
                foreseen={!position.board.columns[column]?.[row]}
              />
            ))}
            {((open.includes(column) && !ahead) || column === played) && (
              <span class={`disc disc-${next} rack-preview`} />
            )}
            {isBest(advice, column) && <span class="rack-best" style={{ '--row': discs.length }} />}
            {threats
              .filter((threat) => threat.column === column)
              .map(({ row, colour }) => (
                <span
                  key={`${row} ${colour}`}
                  class={`threat threat-${colour}`}
                  style={{ '--row': row }}
                  data-favoured={favouredBy(view.board, row) === colour || undefined}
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

/** The marks on a column and the words under it, for those who cannot see them. */
function description(
  { view, advice = [], played }: RackProps,
  threats: readonly Threat[],
  column: number,
): string | undefined {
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

interface DiscProps {
  readonly view: Connect4State;
  readonly colour: Colour;
  readonly column: number;
  readonly row: number;
  /** Whether it belongs to the coach's line, and not yet to the game. */
  readonly foreseen: boolean;
}

function Disc({ view, colour, column, row, foreseen }: DiscProps): VNode {
  const last = lastCell(view);
  return (
    <span
      class={`disc disc-${colour} rack-disc`}
      style={{ '--row': row }}
      data-foreseen={foreseen || undefined}
      data-last={(last?.column === column && last.row === row) || undefined}
      data-winning={view.line.some((it) => it.column === column && it.row === row) || undefined}
    />
  );
}
