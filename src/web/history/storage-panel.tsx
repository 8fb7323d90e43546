import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { InputError } from '../../core/errors.ts';
import type { Text } from '../../core/text.ts';
import { go } from '../shell/router.ts';
import { t } from '../shell/settings.ts';
import { formatBackup, isBackup, type Restored, restoreBackup } from '../storage/backup.ts';
import { Button } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';
import { useAnswer } from '../worker/use-answer.ts';
import { download, importRecord, stamp, textOf } from './files.ts';
import { words } from './words.ts';

/** The rest are counted. */
const REFUSALS_SHOWN = 3;

/** Files in and out, and how safe the history is in this browser. */
export function StoragePanel({ onRestored }: { readonly onRestored: () => void }): VNode {
  const [problem, setProblem] = useState<Text>();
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
    try {
      const json = await textOf(file);
      if (isBackup(json)) {
        setRestored(await restoreBackup(json));
        onRestored();
      } else go({ page: 'replay', id: (await importRecord(json)).id });
    } catch (error) {
      if (!(error instanceof InputError)) console.error(error);
      setProblem(
        words.cannotOpen(file.name, error instanceof InputError ? error.text : words.notRead),
      );
    }
    // Otherwise the same file, once mended, could not be chosen again.
    input.value = '';
  }

  const exportAll = async (): Promise<void> =>
    download(`tapis-${stamp(Date.now())}.json`, await formatBackup());

  return (
    <section class="paper">
      <div class="history-files">
        <label class="button history-import">
          <Icon name="upload" />
          {t(words.open)}
          <input
            class="visually-hidden"
            type="file"
            accept=".json,application/json"
            onChange={({ currentTarget }) => open(currentTarget)}
          />
        </label>
        <Button icon="download" label={words.exportAll} onPress={exportAll} />
      </div>
      {problem && (
        <p class="problem" role="alert">
          {t(problem)}
        </p>
      )}
      <div role="status">{restored && <Report {...restored} />}</div>
      <p class="history-hint soft">
        {t(words.files)} <code>tapis resume</code>, <code>tapis replay</code>
      </p>
      {persisted !== undefined && (
        <p class="history-hint">{t(persisted ? words.persisted : words.notPersisted)}</p>
      )}
    </section>
  );
}

function Report({ added, present, carried, progress, refused }: Restored): VNode {
  return (
    <>
      <p>
        <strong>{t(words.restored(added, present))}</strong> {carried && t(words.carried)}{' '}
        {progress && t(words.progress)}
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
