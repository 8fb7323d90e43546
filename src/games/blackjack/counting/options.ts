import { type Field, integer } from '../../../core/options.ts';
import { text } from '../../../core/text.ts';
import { penetrationField } from '../casino/table.ts';
import { systemField } from './systems.ts';

/** What an index depends on beside the table. */
export const countingFields = { system: systemField, penetration: penetrationField };

export interface CountingOptions {
  readonly system?: string | undefined;
  readonly penetration?: number | undefined;
}

/** How many index plays a counter commonly learns. */
export const USUAL_INDICES = 18;

export function indicesField(least: number, byDefault: number): Field<number> {
  const label = text(
    'Index plays, the most valuable first',
    'Déviations, les plus rentables en premier',
    'Index-Spielzüge, die wertvollsten zuerst',
  );
  return integer(label, [least, 500], byDefault);
}
