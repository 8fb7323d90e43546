import type { VNode } from 'preact';
import { changeSetting, settingFields, settings, t } from '../../shell/settings.ts';
import { FieldInputs } from '../../ui/fields.tsx';
import { words } from '../words.ts';
import './name-field.css';

/** The name is a setting, which the page passes on to its table. */
export function NameField(): VNode {
  const fields = { name: settingFields.name };
  return <FieldInputs fields={fields} values={settings.value} onChange={changeSetting} />;
}

/** For whoever takes the last seat, and so never sees the waiting room. The game need not wait. */
export function NamePrompt({ onDone }: { readonly onDone: () => void }): VNode {
  function submit(event: Event): void {
    event.preventDefault();
    onDone();
  }
  return (
    <form class="name-prompt" onSubmit={submit}>
      <NameField />
      <button type="submit" class="button">
        {t(words.ok)}
      </button>
    </form>
  );
}
