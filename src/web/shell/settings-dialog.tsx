import type { VNode } from 'preact';
import { text } from '../../core/text.ts';
import { Dialog } from '../ui/dialog.tsx';
import { FieldInputs } from '../ui/fields.tsx';
import { changeSetting, settingFields, settings } from './settings.ts';

export const settingsTitle = text('Settings', 'Réglages', 'Einstellungen');

/** Each change applies at once, in mid-game too. */
export function SettingsDialog({ onClose }: { readonly onClose: () => void }): VNode {
  return (
    <Dialog title={settingsTitle} onClose={onClose}>
      <FieldInputs fields={settingFields} values={settings.value} onChange={changeSetting} />
    </Dialog>
  );
}
