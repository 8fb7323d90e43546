import type { ComponentType } from 'preact';
import type { Text } from '../../../../core/text.ts';
import type { OptionsFormProps } from '../options.tsx';
import type { Score } from './document.ts';

/** What the page gives a form's `Board`. */
export interface Editor<Options = object, Round = unknown> extends Score<Round> {
  readonly options: Options;
  readonly entries: readonly Round[];
  /** Why the last attempt was refused. */
  readonly problem: Text | undefined;
  /** Writes the round being played, which is at this place. Returns whether it was accepted. */
  write(index: number, round: Round): boolean;
  /** Opens the correction of the round at this place. */
  correct(index: number): void;
  /** Shows a problem, worded as an error is. Without one, clears the problem that is shown. */
  refuse(problem?: Text): void;
  readonly undo: (() => void) | undefined;
  startAnew(): void;
}

export interface RoundFieldsProps<Options, Round> {
  readonly options: Options;
  readonly names: readonly Text[];
  /** The round as it stands in the dialog. A box without a number holds `NaN`. */
  readonly round: Round;
  /** Replaces some of the round's properties. */
  readonly change: (changes: Partial<Round>) => void;
}

/** What the slate draws for one form of Jass. */
export interface SlateForm<Options = object, Round = object> {
  /** The score, and the pad that writes the round being played. */
  readonly Board: ComponentType<Editor<Options, Round>>;
  /** All that was written in a round, ready to be corrected. */
  readonly RoundFields: ComponentType<RoundFieldsProps<Options, Round>>;
  /** The rules that change what is written. */
  readonly OptionsForm: ComponentType<OptionsFormProps<Options>>;
}
