// HTML files that load nothing and run nothing, so that each can be sent or published on its own.
import type { Language } from '../../core/text.ts';
import { type Lines, linesIn } from '../io/lines.ts';

/** HTML that is safe as it is. Any other value that goes into `html` is escaped. */
export interface Markup {
  render(language: Language): string;
}

export type Content = Markup | number | Lines | readonly Content[];

function render(content: Content, language: Language): string {
  if (typeof content === 'number') return String(content);
  if (typeof content === 'object' && 'render' in content) return content.render(language);
  if (Array.isArray(content)) return content.map((it) => render(it, language)).join('');
  const lines = linesIn(language, content as Lines);
  return lines.join('\n').replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

export function html(raw: TemplateStringsArray, ...values: readonly Content[]): Markup {
  return { render: (language) => String.raw({ raw }, ...values.map((it) => render(it, language))) };
}

export function paragraphs(...lines: readonly Content[]): Content {
  return lines.map((line) => line && html`<p>${line}</p>`);
}

const BASE_STYLE = html`
:root { color-scheme: light dark; --paper: #fbf9f4; --ink: #1d2420; --faint: #5b655f;
  --rule: #dcd8cc; --good: #1c7a4d; --bad: #b3372b; --well: #f0ede3; }
@media (prefers-color-scheme: dark) { :root { --paper: #141a17; --ink: #ece9df; --faint: #a3ada6;
  --rule: #333c37; --good: #5cc791; --bad: #f08a7e; --well: #1e2622; } }
body { margin: 0 auto; padding: 1.5rem 1rem 3rem; max-width: 62rem; background: var(--paper);
  color: var(--ink); font: 1rem/1.45 system-ui, sans-serif; font-variant-numeric: tabular-nums; }
h1, h2 { font-family: Georgia, serif; margin: 2.2rem 0 .4rem; line-height: 1.2; }
h1 { margin-top: .5rem; overflow-wrap: anywhere; }
p { margin: .25rem 0; color: var(--faint); }
a { color: inherit; }`;

/** A whole file. `style` adds to the colours and fonts that all pages share. */
export function documentOf(language: Language, title: Lines, style: Markup, body: Content): string {
  return html`<!doctype html>
<html lang="${language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title>
<style>${BASE_STYLE}${style}
</style>
<main>
<h1>${title}</h1>${body}
</main>
</html>
`.render(language);
}
