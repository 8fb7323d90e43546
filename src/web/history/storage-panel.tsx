import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { InputError } from '../../core/errors.ts';
import type { Text } from '../../core/text.ts';
import { go } from '../shell/router.ts';
import { t } from '../shell/settings.ts';
import { exportAll } from '../storage/backup.ts';
import type { Restored } from '../storage/restore.ts';
import { Button } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';
import { useAnswer } from '../worker/use-answer.ts';
import { download, stamp } from './download.ts';
import { openFile } from './open-file.ts';
import { words } from './words.ts';

/** The rest are counted. */
const REFUSALS_SHOWN = 3;

/** Files in and out, and how safe the history is in this browser. */
export function StoragePanel(): VNode {
  const [problem, setProblem] = useState<Text>();
  const [busy, setBusy] = useState<Text>();
  const [restored, setRestored] = useState<Restored>();
  const { answer: persisted } = useAnswer(
    restored ?? true,
    async () => (await navigator.storage?.persisted()) ?? false,
  );

  async function open(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    setProblem(undefined);
    setRestored(undefined);
    setBusy(words.reading(0));
    try {
      const opened = await openFile(file, (count) => setBusy(words.reading(count)));
      if ('page' in opened) go(opened);
      else {
        setRestored(opened);
        setProblem(opened.fault && words.readInPart(file.name, opened.fault));
      }
    } catch (error) {
      if (!(error instanceof InputError)) console.error(error);
      setProblem(
        words.cannotOpen(file.name, error instanceof InputError ? error.text : words.notRead),
      );
    }
    setBusy(undefined);
    // Otherwise the same file, once mended, could not be chosen again.
    input.value = '';
  }

  async function save(): Promise<void> {
    setBusy(words.exporting);
    const file = await exportAll().finally(() => setBusy(undefined));
    download(`tapis-${stamp(Date.now())}.jsonl`, file);
  }

  return (
    <section class="paper">
      <div class="history-files">
        <label class="button history-import">
          <Icon name="upload" />
          {t(words.open)}
          <input
            class="visually-hidden"
            type="file"
            disabled={busy !== undefined}
            onChange={({ currentTarget }) => open(currentTarget)}
          />
        </label>
        <Button icon="download" label={words.exportAll} onPress={busy ? undefined : save} />
      </div>
      {problem && (
        <p class="problem" role="alert">
          {t(problem)}
        </p>
      )}
      {busy && <p class="soft">{t(busy)}</p>}
      <div role="status">{restored && <Report {...restored} />}</div>
      <p class="history-hint soft">
        {t(words.files)} <code>tapis resume</code>, <code>tapis replay</code>
      </p>
      {persisted !== undefined && (
        <p class="history-hint">{t(persisted ? words.persisted : words.notPersisted)}</p>
      )}
      <OtherName />
    </section>
  );
}

const OTHER_NAMES: Readonly<Record<string, string>> = {
  '127.0.0.1': 'localhost',
  localhost: '127.0.0.1',
};

/** This computer has two names, and a browser lets neither see what is stored under the other. */
function OtherName(): VNode | undefined {
  const hostname = OTHER_NAMES[location.hostname];
  if (!hostname) return undefined;
  const other = Object.assign(new URL(location.href), { hostname });
  return (
    <p class="history-hint">
      {t(words.otherName)}{' '}
      <a href={other.href} target="_blank" rel="noopener">
        {other.host}
      </a>
    </p>
  );
}

function Report({ counts, refused }: Restored): VNode {
  const { added, present, chips, progress } = counts;
  return (
    <>
      <p>
        <strong>{t(words.restored(added, present))}</strong> {chips > 0 && t(words.carried)}{' '}
        {progress > 0 && t(words.progress)}
      </p>
      {refused.size > 0 && <p class="problem">{t(words.refused(refused.size))}</p>}
      {[...refused].slice(0, REFUSALS_SHOWN).map(([key, cause]) => (
        <p key={key} class="history-hint">
          {t(words.cannotOpen(key, cause))}
        </p>
      ))}
    </>
  );
}
