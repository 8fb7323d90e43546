// The buttons and boxes that the slates of all forms use.

import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Text } from '../../../../core/text.ts';
import { type CountedCards, splitPoints } from '../../../../games/jass/points.ts';
import { tallyNames } from '../../../../games/jass/schieber/words.ts';
import type { Team } from '../../../../games/jass/tricks.ts';
import { t } from '../../../shell/settings.ts';
import { ScoreTable } from '../score/score-table.tsx';

interface ToggleProps {
  readonly pressed: boolean;
  readonly onPress: () => void;
  /** Its name for screen readers, where the text on it does not say enough. */
  readonly label?: string;
  readonly children: ComponentChildren;
}

export function Toggle({ pressed, onPress, label, children }: ToggleProps): VNode {
  return (
    <button
      type="button"
      class="button"
      aria-label={label}
      aria-pressed={pressed}
      onClick={onPress}
    >
      {children}
    </button>
  );
}

/** A box of a score sheet, which can be tapped. It scrolls into view while it is selected. */
export function Cell({ pressed, onPress, label, children }: ToggleProps): VNode {
  const box = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (pressed) box.current?.scrollIntoView({ block: 'nearest' });
  });
  return (
    <button ref={box} type="button" class="slate-cell" aria-current={pressed} onClick={onPress}>
      <span class="visually-hidden">{label}: </span>
      {children}
    </button>
  );
}

interface PointsInputProps {
  /** Its name for screen readers. */
  readonly label: string;
  /** An empty box shows the placeholder. */
  readonly value: number | undefined;
  readonly placeholder?: string;
  /** Gets `undefined` for an empty box, and `NaN` for anything else that is not a whole number. */
  readonly onChange: (points: number | undefined) => void;
}

/** A box for a number. Its content is selected on focus, so whatever is typed replaces it. */
export function PointsInput({ label, value, placeholder, onChange }: PointsInputProps): VNode {
  const [typed, setTyped] = useState<string>();
  function type(digits: string): void {
    setTyped(digits);
    if (digits.trim() === '') onChange(undefined);
    else onChange(/^\s*\d+\s*$/.test(digits) ? Number(digits) : Number.NaN);
  }
  return (
    <input
      class="input"
      inputMode="numeric"
      autocomplete="off"
      maxLength={4}
      aria-label={label}
      placeholder={placeholder}
      value={typed ?? (Number.isInteger(value) ? value : '')}
      onFocus={({ currentTarget }) => currentTarget.select()}
      onBlur={() => setTyped(undefined)}
      onInput={({ currentTarget }) => type(currentTarget.value)}
    />
  );
}

/** A line of a correction. `control` draws one side's control, and gets a label for screen readers. */
export type FieldLine<Side = Team> = readonly [
  heading: Text,
  control: (side: Side, label: string) => ComponentChildren,
];

/** A table of controls, with a column for each team or player. */
export function FieldTable<Side extends number>(props: {
  readonly names: readonly Text[];
  readonly lines: readonly FieldLine<Side>[];
}): VNode {
  const lines = props.lines.map(([heading, control]) => ({
    label: t(heading),
    cells: props.names.map((name, side) => control(side as Side, `${t(heading)}, ${t(name)}`)),
  }));
  return <ScoreTable class="slate-fields small" columns={props.names} lines={lines} />;
}

/** A line for something that one of the two teams has. */
export function teamLine(
  heading: Text,
  chosen: Team | undefined,
  onPress: (team: Team) => void,
): FieldLine {
  const toggle = (team: Team, label: string): VNode => (
    <Toggle label={label} pressed={team === chosen} onPress={() => onPress(team)}>
      {team === chosen ? '✓' : '–'}
    </Toggle>
  );
  return [heading, toggle];
}

/** Either team's card points can be typed, and the other team's follow. */
export function cardLines(
  cards: CountedCards,
  onChange: (cards: CountedCards) => void,
): FieldLine[] {
  const points = splitPoints(cards);
  const matched = cards.taken === 'match' ? cards.team : undefined;
  const input = (team: Team, label: string): VNode => (
    <PointsInput
      label={label}
      value={points[team] < 0 ? undefined : points[team]}
      onChange={(taken = Number.NaN) => onChange({ team, taken })}
    />
  );
  const toggleMatch = (team: Team): void =>
    onChange({ team, taken: team === matched ? points[team] : 'match' });
  return [[tallyNames.tricks, input], teamLine(tallyNames.match, matched, toggleMatch)];
}
