import type { VNode } from 'preact';
import type { Field } from '../../../core/options.ts';
import { type Text, verbatim } from '../../../core/text.ts';
import { levelName } from '../../../games/catalog.ts';
import { t } from '../../shell/settings.ts';
import type { JoinedTable } from '../client/table-client.ts';
import { words } from '../words.ts';
import './table-options.css';

/** The options of the table's game. */
export function TableOptions({ joined }: { readonly joined: JoinedTable }): VNode {
  const { loaded, level } = joined;
  const options = joined.options as Readonly<Record<string, unknown>>;
  const rows = Object.entries(loaded.game.fields)
    .filter(([name]) => options[name] !== undefined)
    .map(([name, field]): [Text, Text] => [field.label, nameOf(options[name], field)]);
  if (loaded.opponent === 'bots') rows.push([words.level, levelName(level)]);
  return (
    <dl class="table-options">
      {rows.map(([label, value]) => (
        <div key={label.en}>
          <dt class="soft">{t(label)}</dt>
          <dd>{t(value)}</dd>
        </div>
      ))}
    </dl>
  );
}

function nameOf(value: unknown, field: Field): Text {
  if (field.kind === 'flag') return value ? words.yes : words.no;
  const choices = field.kind === 'choice' ? field.choices : [];
  return choices.find((choice) => choice.value === value)?.label ?? verbatim(String(value));
}
