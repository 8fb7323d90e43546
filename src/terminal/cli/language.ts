import { choice } from '../../core/options.ts';
import { type Language, languageOf, text, verbatim } from '../../core/text.ts';

export const languageField = choice(text('Language', 'Langue', 'Sprache'), [
  ['en', verbatim('English')],
  ['fr', verbatim('Français')],
  ['de', verbatim('Deutsch')],
]);

/** Looks ahead for `--lang`, so that the help and usage errors come in that language too. */
export function chooseLanguage(args: readonly string[], env: NodeJS.ProcessEnv): Language {
  const words = args.flatMap((arg) => (arg.startsWith('--lang=') ? arg.split('=') : [arg]));
  const asked = words.includes('--lang') ? words[words.lastIndexOf('--lang') + 1] : undefined;
  // Windows sets none of these variables, but tells `Intl`.
  const locale =
    env.LC_ALL ||
    env.LC_MESSAGES ||
    env.LANG ||
    (process.platform === 'win32' ? new Intl.DateTimeFormat().resolvedOptions().locale : '');
  return languageOf(asked ?? '') ?? languageOf(locale) ?? 'en';
}
