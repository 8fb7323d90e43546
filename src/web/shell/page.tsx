import { signal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Text, text } from '../../core/text.ts';
import { MenuButton, type MenuSubject, useGameMenu } from '../menu/menu-button.tsx';
import { Button } from '../ui/button.tsx';
import { closeLabel, Dialog } from '../ui/dialog.tsx';
import { FieldInputs } from '../ui/fields.tsx';
import { Icon } from '../ui/icon.tsx';
import { currentRemark, dismiss, notices } from './notices.ts';
import { cameFrom, goBack, href, insteadOfLink, type Route, route } from './router.ts';
import { changeSetting, settingFields, settings, t } from './settings.ts';
import { newVersion, takeUpdate } from './update.ts';
import './page.css';

const words = {
  back: text('Back', 'Retour', 'Zurück'),
  settings: text('Settings', 'Réglages', 'Einstellungen'),
  update: text('Update', 'Mettre à jour', 'Aktualisieren'),
  newVersion: text(
    'A new version is ready.',
    'Une nouvelle version est prête.',
    'Eine neue Version ist bereit.',
  ),
};

/** Goes before the tab's title, to alert someone who is looking at another tab. */
export const titleAlert = signal<Text | undefined>(undefined);

interface PageProps {
  readonly title: Text;
  /** Where the back arrow leads if this page was opened directly. The home page has no arrow. */
  readonly back?: Route;
  /** A `table` fills the screen and never scrolls; a `document` is a column that does. */
  readonly layout?: 'document' | 'table';
  /** Whether a new version may be offered now. By default it is, except at a table. */
  readonly betweenGames?: boolean;
  /** The game whose menu the title opens. By default it is the one in the address, if any. */
  readonly about?: MenuSubject | undefined;
  /** Buttons for the bar, before the settings. */
  readonly tools?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** The frame of every screen, with the bar, the settings and any notices. */
export function Page(props: PageProps): VNode {
  const { title, back, layout = 'document', tools, children } = props;
  const { betweenGames = layout === 'document' } = props;
  const at = route.peek();
  const about = props.about ?? ('game' in at ? { game: at.game } : undefined);
  const [menu, openMenu] = useGameMenu();
  const [settingsOpen, setSettingsOpen] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);
  const name = t(title);
  const alert = titleAlert.value ? `● ${t(titleAlert.value)} · ` : '';
  useLayoutEffect(() => {
    document.title = alert + (back ? `${name} · Tapis` : name);
  });
  // There is no page load, so moving the focus is what tells a screen reader of the new page.
  useLayoutEffect(() => heading.current?.focus(), []);
  return (
    <div class={`page page-${layout}`}>
      <header class="bar row">
        {back ? (
          <a
            class="button button-icon"
            href={cameFrom() ?? href(back)}
            aria-label={t(words.back)}
            onClick={insteadOfLink(() => goBack(back))}
          >
            <Icon name="back" />
          </a>
        ) : (
          <img class="bar-logo" src="icon.svg" alt="" />
        )}
        <h1 ref={heading} tabIndex={-1}>
          {about ? (
            <MenuButton onPress={() => openMenu(about)}>{name}</MenuButton>
          ) : (
            <div class="truncate">{name}</div>
          )}
        </h1>
        {tools}
        <Button
          look="tool"
          icon="settings"
          label={words.settings}
          onPress={() => setSettingsOpen(true)}
        />
      </header>
      <main>
        {[...notices.value, currentRemark.value ?? []].flat().map((notice) => (
          <div key={notice.en} class="notice" role="alert">
            <p>{t(notice)}</p>
            <Button look="icon" icon="close" label={closeLabel} onPress={() => dismiss(notice)} />
          </div>
        ))}
        {(betweenGames ? newVersion.value : newVersion.value === 'active') && (
          <div class="notice" role="status">
            <p>{t(words.newVersion)}</p>
            <Button look="primary" label={words.update} onPress={takeUpdate} />
          </div>
        )}
        {children}
      </main>
      {menu}
      {settingsOpen && (
        <Dialog title={words.settings} onClose={() => setSettingsOpen(false)}>
          <FieldInputs fields={settingFields} values={settings.value} onChange={changeSetting} />
        </Dialog>
      )}
    </div>
  );
}
