import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { InputError } from '../../core/errors.ts';
import { joinedBy, type Text } from '../../core/text.ts';
import { remark } from '../shell/notices.ts';
import { go } from '../shell/router.ts';
import { t } from '../shell/settings.ts';
import { exportAll } from '../storage/backup.ts';
import type { Restored } from '../storage/restore.ts';
import { Button } from '../ui/button.tsx';
import { Alert } from '../ui/fields.tsx';
import { useAnswer } from '../worker/use-answer.ts';
import { download, stamp } from './download.ts';
import { openFile } from './open-file.ts';
import { words } from './words.ts';

/** Only so many refused items are named. The report counts them all. */
const REFUSALS_SHOWN = 3;

/** Exports and imports files, and says how safe the history is in this browser. */
export function StoragePanel(): VNode {
  const [problem, setProblem] = useState<Text>();
  const [busy, setBusy] = useState<Text>();
  const picker = useRef<HTMLInputElement>(null);
  const choose = (): void => picker.current?.click();
  const { answer: persisted } = useAnswer(
    true,
    async () => (await navigator.storage?.persisted()) ?? false,
  );

  async function open(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    setProblem(undefined);
    remark(undefined);
    setBusy(words.reading(0));
    try {
      const opened = await openFile(file, (count) => setBusy(words.reading(count)));
      if ('page' in opened) go(opened);
      else {
        // The added games push this panel out of sight, so the report goes above them.
        remark(reportOf(file, opened));
        window.scrollTo(0, 0);
      }
    } catch (error) {
      if (!(error instanceof InputError)) console.error(error);
      setProblem(
        words.cannotOpen(file.name, error instanceof InputError ? error.text : words.notRead),
      );
    }
    setBusy(undefined);
    // Otherwise choosing the same file again would fire no event.
    input.value = '';
  }

  async function save(): Promise<void> {
    setBusy(words.exporting);
    const file = await exportAll().finally(() => setBusy(undefined));
    download(`tapis-${stamp(Date.now())}.jsonl`, file);
  }

  return (
    <section class="paper stack">
      <h2>{t(words.backup)}</h2>
      <p class="small">{t(words.files)}</p>
      <div class="history-files row">
        <Button icon="download" label={words.exportAll} onPress={busy ? undefined : save} />
        <Button icon="upload" label={words.open} onPress={busy ? undefined : choose} />
        <input ref={picker} hidden type="file" onChange={(event) => open(event.currentTarget)} />
      </div>
      <Alert text={problem} />
      {busy && <p class="soft">{t(busy)}</p>}
      {persisted !== undefined && (
        <p class="small soft">{t(persisted ? words.persisted : words.notPersisted)}</p>
      )}
      <OtherName />
    </section>
  );
}

const OTHER_NAMES: Readonly<Record<string, string>> = {
  '127.0.0.1': 'localhost',
  localhost: '127.0.0.1',
};

/** This computer has two host names, and the browser keeps a separate history for each. */
function OtherName(): VNode | undefined {
  const hostname = OTHER_NAMES[location.hostname];
  if (!hostname) return undefined;
  const other = Object.assign(new URL(location.href), { hostname });
  return (
    <p class="small soft">
      {t(words.otherName)}{' '}
      <a href={other.href} target="_blank" rel="noopener">
        {other.host}
      </a>
    </p>
  );
}

function reportOf({ name }: File, { counts, refused, fault }: Restored): Text {
  const sentences = [
    fault && words.readInPart(name, fault),
    words.restored(counts.added, counts.present),
    counts.chips > 0 && words.carried,
    counts.progress > 0 && words.progress,
    refused.size > 0 && words.refused(refused.size),
    ...[...refused].slice(0, REFUSALS_SHOWN).map(([key, cause]) => words.cannotOpen(key, cause)),
  ];
  return joinedBy(
    ' ',
    sentences.flatMap((sentence) => sentence || []),
  );
}
