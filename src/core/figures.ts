import { compose, type Text } from './text.ts';

export interface FigureStyle {
  readonly digits?: number;
  /** Shows the plus of a gain. */
  readonly signed?: boolean;
}

const THOUSANDS = { en: ',', fr: '\u00a0', de: '’' } as const;

/** A number as each language writes it. `Intl` would do, but it is slow to start. */
export function figure(value: number, { digits = 0, signed = false }: FigureStyle = {}): Text {
  const size = Math.abs(value).toFixed(digits);
  const sign = Number(size) === 0 ? '' : value < 0 ? '−' : signed ? '+' : '';
  const [whole = '', fraction] = size.split('.');
  return compose((language) => {
    const grouped = whole.replace(/\B(?=(\d{3})+$)/g, THOUSANDS[language]);
    return sign + grouped + (fraction ? (language === 'en' ? '.' : ',') + fraction : '');
  });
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
