import { useMemo, useState } from 'preact/hooks';
import * as v from 'valibot';
import { InputError } from '../../../../core/errors.ts';
import { text } from '../../../../core/text.ts';
import { askToPersist } from '../../../storage/database.ts';
import { newId } from '../../../storage/ids.ts';
import { deviceStore, readPreference, tabStore, writePreference } from '../../../storage/local.ts';
import {
  checkSlate,
  FORMS,
  type FormName,
  formatSlate,
  parseSlate,
  SCORINGS,
  SLATE_VERSION,
  type Slate,
} from './document.ts';

const keyOf = (id: string): string => `document:jass:slate:${id}`;

const words = {
  missing: text(
    'This slate is not stored in this browser.',
    "Cette ardoise n'est pas enregistrée dans ce navigateur.",
    'Diese Jasstafel gibt es in diesem Browser nicht.',
  ),
  outdated: text(
    'this slate has just changed in another tab; check it and try again',
    'cette ardoise vient de changer dans un autre onglet ; vérifiez-la et réessayez',
    'diese Jasstafel wurde soeben in einem anderen Tab geändert; prüfe sie und versuche es nochmals',
  ),
};

/** The form's last slate without its entries: the names and rules that the next one starts with. */
function lastSetup(form: FormName): Slate | undefined {
  return readPreference(`setup:slate-${form}`, checkSlate);
}

export function blankSlate(form: FormName): Slate {
  const { names = [], options = SCORINGS[form].options() } = lastSetup(form) ?? {};
  const [id, updated] = [newId(), Date.now()];
  return { version: SLATE_VERSION, id, updated, form, options, names, entries: [] };
}

/** Makes this the slate that the page opens on. */
export function remember(slate: Slate): void {
  writePreference('setup:slate', slate.form);
  writePreference(`setup:slate-${slate.form}`, { ...slate, entries: [] });
}

/** The slate with this id, or the last one used. Throws an `InputError` if it cannot be opened. */
export function openSlate(id: string | undefined): Slate | undefined {
  const form = readPreference('setup:slate', (data) => v.parse(v.picklist(FORMS), data));
  const wanted = id ?? (form && lastSetup(form)?.id);
  if (wanted === undefined) return undefined;
  const json = deviceStore.read(keyOf(wanted));
  // An import may have stored it under another id than its own.
  if (json !== undefined) return { ...parseSlate(json), id: wanted };
  const blank = FORMS.map(lastSetup).find((it) => it?.id === wanted);
  if (!blank) throw new InputError(words.missing);
  return blank;
}

const UNDO_STEPS = 50;
const UNDO_KEY = 'slate-undo';

/** The versions of a slate that this tab has shown, oldest first. The last is the present one. */
function versionsOf(slate: Slate): readonly string[] {
  const versions = tabStore.read(UNDO_KEY)?.split('\n') ?? [];
  const shown = JSON.stringify(slate);
  return versions.at(-1) === shown ? versions : [shown];
}

interface OpenSlate {
  readonly slate: Slate;
  /** Stores a change. Throws an `InputError`, and changes nothing, if it is impossible. */
  change(changes: Partial<Slate>): void;
  /** Takes back this tab's last change, if it made one. */
  readonly undo: (() => void) | undefined;
}

/** A slate is in the history from its first entry on, and every change is stored as it is made. */
export function useSlate(opened: Slate): OpenSlate {
  const key = keyOf(opened.id);
  // Reading it here draws the page again when another tab changes it.
  const stored = deviceStore.read(key);
  // Without entries a slate is not stored, so this tab remembers its names and rules.
  const [blank, setBlank] = useState<Slate>({ ...opened, entries: [] });
  const slate = useMemo(
    () => (stored === undefined ? blank : { ...parseSlate(stored), id: opened.id }),
    [stored, blank],
  );

  function store(next: Slate, earlier: readonly string[]): void {
    if (deviceStore.read(key) !== stored) throw new InputError(words.outdated);
    if (next.entries.length > 0) void deviceStore.write(key, formatSlate(next, stored));
    else void deviceStore.remove(key);
    tabStore.write(UNDO_KEY, [...earlier.slice(-UNDO_STEPS), JSON.stringify(next)].join('\n'));
    remember(next);
    askToPersist();
    setBlank({ ...next, entries: [] });
  }

  const versions = versionsOf(slate);
  const previous = versions.at(-2);
  return {
    slate,
    change: (changes) => store(checkSlate({ ...slate, ...changes, updated: Date.now() }), versions),
    undo:
      previous === undefined ? undefined : () => store(parseSlate(previous), versions.slice(0, -2)),
  };
}
