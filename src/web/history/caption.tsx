import type { VNode } from 'preact';
import { href } from '../shell/router.ts';
import { language, t } from '../shell/settings.ts';
import type { HistoryItem } from './items.ts';
import { words } from './words.ts';

const DATE_STYLE = { dateStyle: 'medium', timeStyle: 'short' } as const;

/** The lines that describe an item, in the list and in the dialog that deletes it. */
export function Caption(props: { readonly item: HistoryItem; readonly isLink?: boolean }): VNode {
  const { route, updated, unsaved, caption } = props.item;
  const { title, details } = caption();
  const date =
    updated === undefined ? [] : [new Date(updated).toLocaleString(language.value, DATE_STYLE)];
  const link = props.isLink && route && { href: href(route) };
  const Tag = link ? 'a' : 'span';
  return (
    <Tag class="history-entry" {...link}>
      <strong class={route ? undefined : 'problem'}>{t(title)}</strong>
      <span class="small soft">{[...date, ...details.map(t)].join(' · ')}</span>
      {unsaved && <span class="small problem">{t(words.unsaved)}</span>}
    </Tag>
  );
}
