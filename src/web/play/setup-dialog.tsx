import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { InputError } from '../../core/errors.ts';
import { type Fields, readOptions } from '../../core/options.ts';
import { counted, type Text, text } from '../../core/text.ts';
import { choosesStarter, levelName, opponentLevels, starterField } from '../../games/catalog.ts';
import type { Preset } from '../../games/description.ts';
import type { LoadedGame } from '../games/loaded-game.ts';
import type { Setup } from '../games/web-game.ts';
import { tableWords } from '../games/words.ts';
import { friendsLabel, lacksTables, noTables } from '../online/new-table.ts';
import { t } from '../shell/settings.ts';
import { Button, SubmitButton } from '../ui/button.tsx';
import { Alert, Choices, checkFields, FieldInputs } from '../ui/fields.tsx';
import { FormDialog } from '../ui/form-dialog.tsx';
import { mostPeople, without } from './setup.ts';

type Values = Readonly<Record<string, unknown>>;

interface SetupDialogProps {
  readonly loaded: LoadedGame;
  readonly setup: Setup<unknown>;
  /** A warning about the game that is being left, such as a stake that is still on the table. */
  readonly warning: Text | undefined;
  readonly onStart: (setup: Setup<unknown>) => void;
  /** Opens an online table instead. It is absent if the host has no online tables. */
  readonly onInvite: ((setup: Setup<unknown>) => void) | undefined;
  /** For an online table's next game, where the waiting room settles who sits where. */
  readonly online?: boolean;
  readonly onClose: () => void;
}

/** The options of the next game. */
export function SetupDialog(props: SetupDialogProps): VNode {
  const { loaded, setup, warning, onStart, onInvite, online = false, onClose } = props;
  const { game, presetsLabel, OptionsForm } = loaded;
  const [values, setValues] = useState(setup.options as Values);
  const [seating, setSeating] = useState(setup);
  const [problem, setProblem] = useState<Text>();
  const presets = loaded.presets.filter(({ shortLabel }) => shortLabel);
  const unasked = loaded.hiddenOptions?.(values) ?? [];
  const fields = without(game.fields, unasked) as Fields;

  function change(next: Values): void {
    setValues(next);
    setProblem(undefined);
  }

  /** Passes the setup to `use`, or shows what is wrong with it. */
  function finish(use: (setup: Setup<unknown>) => void): void {
    try {
      checkFields(fields, values);
      const known = Object.keys(fields).map((name) => [name, values[name]]);
      const options = readOptions(game.fields, Object.fromEntries(known));
      game.options(options);
      onClose();
      use({ ...seating, options });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setProblem(error.text);
    }
  }

  const applies = ({ options }: Preset<unknown>): boolean =>
    Object.entries(options).every(([name, value]) => String(values[name]) === String(value));

  const note = (
    <>
      {warning && <strong class="small">{t(warning)}</strong>}
      <Alert text={problem} />
    </>
  );
  const buttons = (
    <>
      <SubmitButton label={online ? words.toWaitingRoom : tableWords.start} />
      {onInvite && <Button icon="people" label={friendsLabel} onPress={() => finish(onInvite)} />}
    </>
  );
  return (
    <FormDialog
      title={tableWords.newGame}
      onSubmit={() => finish(onStart)}
      {...{ note, buttons, onClose }}
    >
      <Seating loaded={loaded} setup={seating} online={online} onChange={setSeating} />
      {presetsLabel && (
        <Choices
          label={presetsLabel}
          choices={presets.map((value) => ({ value, label: value.shortLabel ?? value.label }))}
          value={presets.find(applies)}
          onChange={(preset) => change(readOptions(game.fields, preset.options))}
        />
      )}
      {OptionsForm ? (
        <OptionsForm options={values} onChange={(next) => change(next as Values)} />
      ) : (
        <FieldInputs
          fields={fields}
          values={values}
          onChange={(name, value) => change({ ...values, [name]: value })}
        />
      )}
      {lacksTables(loaded) && <p class="soft">{t(noTables)}</p>}
    </FormDialog>
  );
}

const words = {
  toWaitingRoom: text('Choose this game', 'Choisir ce jeu', 'Dieses Spiel wählen'),
  people: text('Players on this device', 'Joueurs sur cet appareil', 'Spieler an diesem Gerät'),
  count: (people: number): Text =>
    counted(people, text('person', 'personne', 'Person'), text('people', 'personnes', 'Personen')),
};

interface SeatingProps {
  readonly loaded: LoadedGame;
  readonly setup: Setup<unknown>;
  readonly online: boolean;
  readonly onChange: (setup: Setup<unknown>) => void;
}

/** The part of a setup that says who plays, as opposed to by which rules. */
function Seating({ loaded, setup, online, onChange }: SeatingProps): VNode {
  const counts = Array.from({ length: mostPeople(loaded) }, (_, index) => index + 1);
  const levels = opponentLevels(loaded);
  const alone = online || setup.people === 1;
  return (
    <>
      {!online && counts.length > 1 && (
        <Choices
          label={words.people}
          choices={counts.map((value) => ({ value, label: words.count(value) }))}
          value={setup.people}
          onChange={(people) => onChange({ ...setup, people })}
        />
      )}
      {alone && levels.length > 0 && (
        <Choices
          label={tableWords.level}
          choices={levels.map((value) => ({ value, label: levelName(value) }))}
          value={setup.level}
          onChange={(level) => onChange({ ...setup, level })}
        />
      )}
      {!online && alone && choosesStarter(loaded) && (
        <FieldInputs
          fields={{ first: starterField }}
          values={{ first: setup.first }}
          onChange={(name, value) => onChange({ ...setup, [name]: value })}
        />
      )}
    </>
  );
}
