import type { VNode } from 'preact';
import { language, t } from '../shell/settings.ts';
import type { HistoryItem } from './items.ts';
import { words } from './words.ts';

/** The lines that name an item, in the list and when it is about to be deleted. */
export function Caption({ item }: { readonly item: HistoryItem }): VNode {
  const { route, updated, unsaved } = item;
  const { title, details } = item.caption();
  const style = { dateStyle: 'medium', timeStyle: 'short' } as const;
  const date =
    updated === undefined ? [] : [new Date(updated).toLocaleString(language.value, style)];
  return (
    <>
      <strong class={route ? undefined : 'problem'}>{t(title)}</strong>
      <span class="soft">{[...date, ...details.map(t)].join(' · ')}</span>
      {unsaved && <span class="problem">{t(words.unsaved)}</span>}
    </>
  );
}
