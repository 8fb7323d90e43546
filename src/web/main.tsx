import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { App } from './shell/app.tsx';
import { language, pace, settings, storedSettings } from './shell/settings.ts';
import { watchForUpdates } from './shell/update.ts';
import { openStorage } from './storage/open.ts';
import { dropSecondTaps } from './ui/double-tap.ts';

effect(() => {
  const page = document.documentElement;
  page.lang = language.value;
  page.dataset.theme = settings.value.theme;
  page.toggleAttribute('data-reduce-motion', settings.value.reduceMotion);
  page.style.setProperty('--pace', String(pace.value));
});

// Otherwise this tab's next change of settings would undo what another tab chose.
window.addEventListener('storage', ({ key }) => {
  if (key?.endsWith(':settings')) settings.value = storedSettings();
});

dropSecondTaps();
// `browser-check.js` removes this element if the browser is too old.
const root = document.getElementById('app');
if (root) void openStorage().then(() => render(<App />, root));

// Browsers withhold service workers over plain HTTP and in some private modes. The app then simply
// needs the network, and the player need not be told.
if (import.meta.env.PROD && root && navigator.serviceWorker) {
  window.addEventListener('load', () => watchForUpdates(navigator.serviceWorker).catch(() => {}));
}
