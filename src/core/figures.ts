import { compose, type Language, type Text } from './text.ts';

export interface FigureStyle {
  readonly digits?: number;
  /** Writes a plus sign before a positive number. */
  readonly signed?: boolean;
}

/** Canadian French groups digits with the ordinary no-break space, which every font has. */
const LOCALES = { en: 'en-US', fr: 'fr-CA', de: 'de-CH' } as const;

/** A cache, because creating a format takes far longer than using it. */
const formats = new Map<string, Intl.NumberFormat>();

function formatFor(language: Language, digits: number, signed: boolean): Intl.NumberFormat {
  const key = `${language} ${digits} ${signed}`;
  const format =
    formats.get(key) ??
    new Intl.NumberFormat(LOCALES[language], {
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
      signDisplay: signed ? 'exceptZero' : 'negative',
    });
  formats.set(key, format);
  return format;
}

/** A number as each language writes it, with a true minus sign. */
export function figure(value: number, { digits = 0, signed = false }: FigureStyle = {}): Text {
  return compose((language) => formatFor(language, digits, signed).format(value).replace('-', '−'));
}

/** 0.4709 as "47.1 %". */
export function percentage(share: number, style: FigureStyle = {}): Text {
  const written = figure(100 * share, { digits: 1, ...style });
  return compose((language) => `${written[language]} %`);
}

/** One line of a result: what was measured, and what came out. */
export type Fact = readonly [label: Text, value: Text];

/** One bar of a chart. */
export interface Bar {
  readonly label: Text;
  readonly value: number;
  /** The value in words. */
  readonly caption: Text;
}

/** A result that any front end can lay out. */
export interface Report {
  readonly facts: readonly Fact[];
  readonly charts: readonly { readonly title: Text; readonly bars: readonly Bar[] }[];
}

/** "121.8 (95 %: 121.6 to 122.0)". */
export function withInterval(mean: Text, low: Text, high: Text): Text {
  return {
    en: `${mean.en} (95 %: ${low.en} to ${high.en})`,
    fr: `${mean.fr} (95 % : de ${low.fr} à ${high.fr})`,
    de: `${mean.de} (95 %: ${low.de} bis ${high.de})`,
  };
}
