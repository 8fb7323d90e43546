import { computed, signal } from '@preact/signals';
import { MAX_NAME_LENGTH } from '../../core/match.ts';
import { choice, flag, parsed, readOptions, type Values } from '../../core/options.ts';
import { cut, type Language, languageOf, type Text, text, verbatim } from '../../core/text.ts';
import { localStore, readPreference, writePreference } from '../storage/local.ts';

export const settingFields = {
  language: choice(text('Language', 'Langue', 'Sprache'), [
    ['auto', verbatim('Auto')],
    ['en', verbatim('English')],
    ['fr', verbatim('Français')],
    ['de', verbatim('Deutsch')],
  ]),
  theme: choice(text('Theme', 'Thème', 'Design'), [
    ['auto', text('Automatic', 'Automatique', 'Automatisch')],
    ['light', text('Light', 'Clair', 'Hell')],
    ['dark', text('Dark', 'Sombre', 'Dunkel')],
  ]),
  speed: choice(
    text('Speed', 'Vitesse', 'Tempo'),
    [
      ['slow', text('Slow', 'Lente', 'Langsam')],
      ['normal', text('Normal', 'Normale', 'Normal')],
      ['fast', text('Fast', 'Rapide', 'Schnell')],
      ['instant', text('Instant', 'Immédiate', 'Sofort')],
    ],
    'normal',
  ),
  pack: choice(text('Jass cards', 'Cartes de jass', 'Jasskarten'), [
    ['french', text('French', 'Françaises', 'Französische')],
    ['swiss', text('Swiss-German', 'Suisses allemandes', 'Deutschschweizer')],
  ]),
  sound: flag(text('Sounds', 'Sons', 'Töne')),
  reduceMotion: flag(text('Reduce motion', 'Réduire les animations', 'Weniger Bewegung')),
  name: parsed(
    text('Your name', 'Votre nom', 'Dein Name'),
    '',
    (typed) => cut(typed.trim(), MAX_NAME_LENGTH),
    '',
  ),
};

type Settings = Values<typeof settingFields>;

/** Ignores the settings that only another version of the app knows. */
function readSettings(data: unknown): Settings {
  const known = Object.entries(data as object).filter(([name]) => name in settingFields);
  return readOptions(settingFields, Object.fromEntries(known));
}

export function storedSettings(): Settings {
  return readPreference('settings', readSettings, localStore) ?? readOptions(settingFields);
}

/** A component that reads a signal's `value` is drawn again when it changes. */
export const settings = signal<Settings>(storedSettings());

export function changeSetting(name: string, value: unknown): void {
  settings.value = readSettings({ ...settings.value, [name]: value });
  writePreference('settings', settings.value, localStore);
}

export const language = computed<Language>(() => {
  const chosen = settings.value.language;
  if (chosen !== 'auto') return chosen;
  return navigator.languages.map(languageOf).find((spoken) => spoken) ?? 'en';
});

/** A text in the current language. */
export function t(words: Text): string {
  // A line must not break before a per cent sign, or at the spaces that French sets around marks.
  return words[language.value].replace(/ (?=[!?:;»%])|(?<=«) /g, '\u00a0');
}

const PACES = { slow: 1.6, normal: 1, fast: 0.5, instant: 0 } as const;

/** The factor by which every pause is multiplied. */
export const pace = computed<number>(() => PACES[settings.value.speed]);
