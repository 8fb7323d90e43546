import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { InputError } from '../../core/errors.ts';
import { type Fields, readOptions } from '../../core/options.ts';
import { type Text, text } from '../../core/text.ts';
import type { Preset, Setup } from '../games/table.ts';
import { tableWords } from '../games/words.ts';
import { t } from '../shell/settings.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Choices, FieldInputs } from '../ui/fields.tsx';
import type { Kit } from './kit.ts';
import { Seating } from './seating.tsx';
import './setup-dialog.css';

const startLabel = text('Start', 'Commencer', 'Starten');

type Values = Readonly<Record<string, unknown>>;

interface SetupDialogProps {
  readonly kit: Kit;
  readonly setup: Setup<unknown>;
  readonly onStart: (setup: Setup<unknown>) => void;
  readonly onClose: () => void;
}

export function SetupDialog({ kit, setup, onStart, onClose }: SetupDialogProps): VNode {
  const { game, table } = kit;
  const [values, setValues] = useState(setup.options as Values);
  const [seating, setSeating] = useState(setup);
  const [problem, setProblem] = useState<Text>();
  const { presets, hiddenOptions = [] } = table;
  const idle = table.idleOptions?.(values) ?? [];
  const fields: Fields = Object.fromEntries(
    Object.entries(game.fields).filter(([name]) => ![...hiddenOptions, ...idle].includes(name)),
  );

  function change(changes: object): void {
    setValues({ ...values, ...changes });
    setProblem(undefined);
  }

  function submit(event: Event): void {
    event.preventDefault();
    try {
      // Read one by one first, so that an error calls the option what the form calls it.
      for (const [name, field] of Object.entries(fields)) {
        if (values[name] !== undefined) field.read(values[name], t(field.label));
      }
      const kept = Object.entries(values).filter(([name]) => !idle.includes(name));
      const options = readOptions(game.fields, Object.fromEntries(kept));
      game.options(options);
      onStart({ ...seating, options });
      onClose();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setProblem(error.text);
    }
  }

  const applies = ({ options }: Preset<unknown>): boolean =>
    Object.entries(options).every(([name, value]) => String(values[name]) === String(value));

  return (
    <Dialog title={tableWords.newGame} onClose={onClose}>
      <form class="setup" onSubmit={submit}>
        <Seating kit={kit} setup={seating} onChange={setSeating} />
        {presets && (
          <Choices
            label={presets.label}
            choices={presets.choices.map((value) => ({ value, label: value.label }))}
            value={presets.choices.find(applies)}
            onChange={(preset) => change(preset.options)}
          />
        )}
        <FieldInputs
          fields={fields}
          values={values}
          onChange={(name, value) => change({ [name]: value })}
        />
        <div class="setup-end">
          {problem && (
            <p class="problem" role="alert">
              {t(problem)}
            </p>
          )}
          <button type="submit" class="button button-primary">
            {t(startLabel)}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
