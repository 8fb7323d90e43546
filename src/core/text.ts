export const LANGUAGES = ['en', 'fr', 'de'] as const;
/** A language that Tapis speaks. */
export type Language = (typeof LANGUAGES)[number];

/** Something a player reads, in every language. Leaving one out is a type error. */
export type Text = Readonly<Record<Language, string>>;

export function text(en: string, fr: string, de: string): Text {
  return { en, fr, de };
}

/** Builds a text by calling `write` for each language, usually to combine other texts. */
export function compose(write: (language: Language) => string): Text {
  return text(write('en'), write('fr'), write('de'));
}

/** A name or a number, which reads the same in every language. */
export function verbatim(value: string | number): Text {
  return compose(() => String(value));
}

/** Capitalises a phrase so that it can start a sentence, or be one if `ending` is a full stop. */
export function capitalised(phrase: Text, ending = ''): Text {
  return compose((language) => phrase[language].replace(/^./, (it) => it.toUpperCase()) + ending);
}

/** Puts the first letter of a label in lower case, except in German, where it may be a noun. */
export function uncapitalised(label: Text): Text {
  const lowered = (it: string): string => it.replace(/^\p{Lu}(?=\P{Lu})/u, (c) => c.toLowerCase());
  return text(lowered(label.en), lowered(label.fr), label.de);
}

/** "Label: value", with the space that French sets before a colon. */
export function labelled(label: Text, value: Text): Text {
  return text(`${label.en}: ${value.en}`, `${label.fr} : ${value.fr}`, `${label.de}: ${value.de}`);
}

/** "de Zoé", but "d'Anna" and "d'Yves". An initial H may be aspirated, so it keeps "de". */
export function frenchOf(name: string): string {
  return /^([aeiou]|y[^aeiou])/.test(fold(name)) ? `d'${name}` : `de ${name}`;
}

/** `Array.join` in each language. */
export function joinedBy(separator: string, items: readonly Text[]): Text {
  return compose((language) => items.map((item) => item[language]).join(separator));
}

/** "Anna, Beat and Carla". */
export function listed(items: readonly Text[]): Text {
  const and = text(' and ', ' et ', ' und ');
  return compose((language) => {
    const all = items.map((item) => item[language]);
    return [all.slice(0, -1).join(', '), ...all.slice(-1)].filter(Boolean).join(and[language]);
  });
}

/** "1 card", "2 cards". French alone keeps zero in the singular. */
export function counted(count: number, one: Text, many: Text): Text {
  return compose((language) => {
    const singular = count === 1 || (count === 0 && language === 'fr');
    return `${count} ${(singular ? one : many)[language]}`;
  });
}

/** The language of a locale tag such as `fr-CH` or `de_DE.UTF-8`, if Tapis speaks it. */
export function languageOf(locale: string): Language | undefined {
  const [code] = fold(locale).split(/[-_.@]/);
  return LANGUAGES.find((language) => language === code);
}

/** Normalises typed input for comparison: lower case, no accents and no outer spaces. */
export function fold(typed: string): string {
  return typed.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().replaceAll('œ', 'oe').trim();
}

/** Whether a person has typed this word, in any of the three languages. */
export function standsFor(typed: string, word: Text): boolean {
  return Object.values(word).some((it) => fold(it) === fold(typed));
}

/** Replaces line breaks and control characters, so that a user's text is safe to print. */
export function printable(value: string): string {
  return value.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, '\ufffd');
}

/** Truncates a string to `length`, without splitting an emoji or an accented letter. */
export function cut(value: string, length: number): string {
  if (value.length <= length) return value;
  // Two more code units are enough to tell whether the last character continues past the limit.
  const segments = new Intl.Segmenter().segment(value.slice(0, length + 2));
  return value.slice(0, segments.containing(length)?.index);
}

const QUOTE_LENGTH = 40;

/** Quotes a user's input in an error message, shortened and safe to print. */
export function quote(value: unknown): string {
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? '[…]' : '{…}';
  const whole = String(value);
  const shown = whole.length > QUOTE_LENGTH ? `${cut(whole, QUOTE_LENGTH)}…` : whole;
  return `"${printable(shown)}"`;
}
