// Draws a game's `Diagram` in HTML.
import { type Card, isRed, suitOf } from '../../cards/card.ts';
import { shortName } from '../../cards/names.ts';
import type { Text } from '../../core/text.ts';
import type { Diagram } from '../../games/mistake-finder.ts';
import { html, type Markup } from '../tournament/html.ts';

export const DIAGRAM_STYLE = html`
figure { margin: .6rem 0; }
figcaption { margin-bottom: .4rem; }
figure svg { display: block; width: 20rem; max-width: 100%; text-anchor: middle; font-size: 4px; }
svg .rack { fill: var(--rule); }
svg .cell { fill: var(--paper); }
svg .seat-0 { fill: #1f66c1; }
svg .seat-1 { fill: #c9362b; }
svg text { fill: var(--faint); }
svg .number { fill: #fff; }
.played { --mark: var(--bad); --sign: "✗"; }
.better { --mark: var(--good); --sign: "✓"; }
svg :is(.played, .better) { fill: var(--mark); font-size: 8px; font-weight: 700; }
p:is(.played, .better) { color: var(--ink); }
p:is(.played, .better)::before { content: var(--sign) " "; color: var(--mark); font-weight: 700; }
.piles, .cards { display: flex; flex-wrap: wrap; gap: .4rem; }
.piles { column-gap: 1rem; color: var(--faint); font-size: .85rem; }
.piles > :last-child { flex-basis: 100%; }
.card { position: relative; min-width: 2.3rem; padding: .9rem 0; border: 1px solid #999;
  border-radius: .3rem; background: #fff; color: #111; font-size: 1rem; text-align: center; }
.card.red { color: #c01c1c; }
.card:is(.played, .better) { outline: 3px solid var(--mark); }
.card:is(.played, .better)::after { content: var(--sign); position: absolute; inset: auto 0 0;
  background: var(--mark); color: var(--paper); font-size: .75rem; line-height: 1.1; }`;

/** The moves to mark. */
interface Marks {
  readonly played?: unknown;
  readonly better?: unknown;
}

const SIGNS = { played: '✗', better: '✓' } as const;

function markOf(move: unknown, { played, better }: Marks): keyof typeof SIGNS | undefined {
  if (move === played) return 'played';
  return move === better ? 'better' : undefined;
}

/** A cell is 10 units wide. Without marks, the discs are numbered so that the game can be followed. */
function boardOf(
  { width, height, discs }: NonNullable<Diagram['board']>,
  label: Text,
  marks?: Marks,
): Markup {
  const columns = Array.from({ length: width }, (_, column) => {
    const x = 10 * column + 5;
    const mark = marks && markOf(column, marks);
    const landing = discs.filter((it) => it.column === column).length;
    const cells = Array.from({ length: height }, (_, row) => {
      const y = 10 * (height - row) - 5;
      const index = discs.findIndex((it) => it.column === column && it.row === row);
      const disc = discs[index];
      return [
        html`<circle class="${disc ? `seat-${disc.seat}` : 'cell'}" cx="${x}" cy="${y}" r="4.2"/>`,
        disc && !marks && html`<text class="number" x="${x}" y="${y + 1.4}">${index + 1}</text>`,
        row === landing &&
          mark &&
          html`<text class="${mark}" x="${x}" y="${y + 2.8}">${SIGNS[mark]}</text>`,
      ];
    });
    return html`${cells}<text x="${x}" y="${10 * height + 5}">${column + 1}</text>`;
  });
  return html`<svg role="img" aria-label="${label}" viewBox="0 0 ${10 * width} ${10 * height + 6}">
<rect class="rack" width="${10 * width}" height="${10 * height}" rx="2"/>${columns}</svg>`;
}

export function figureOf({ caption, board, piles }: Diagram, marks?: Marks): Markup {
  function cardOf(card: Card): Markup {
    const classes = ['card', isRed(suitOf(card)) && 'red', marks && markOf(card, marks)];
    return html`<span class="${classes.filter(Boolean).join(' ')}">${shortName(card)}</span>`;
  }
  const rows = piles.map(
    ({ label, cards }) => html`<div>${label}<div class="cards">${cards.map(cardOf)}</div></div>`,
  );
  return html`
<figure><figcaption>${caption}</figcaption>${board && boardOf(board, caption, marks)}
<div class="piles">${rows}</div></figure>`;
}
