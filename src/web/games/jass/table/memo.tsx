import type { VNode } from 'preact';
import { text } from '../../../../core/text.ts';
import { reword } from '../../../../games/jass/coach/coaching.ts';
import { coachWords } from '../../../coach/words.ts';
import { settings, t } from '../../../shell/settings.ts';
import { Facts } from '../../../study/report.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { ask } from '../../../worker/client.ts';
import { useAnswer } from '../../../worker/use-answer.ts';
import type { Form } from './form.ts';
import type { TableProps } from './scene.ts';

export const memoTitle = text('What to remember', 'À retenir', 'Zum Merken');
export const memoLabel = text('Memo', 'Mémo', 'Merken');

interface MemoProps {
  readonly form: Form;
  readonly scene: TableProps;
  readonly onClose: () => void;
}

/** Shows what a good player in the person's seat would remember of the round. */
export function MemoDialog({ form, scene, onClose }: MemoProps): VNode {
  const { view, names, controls } = scene;
  const { answer, failed } = useAnswer(view, (_, signal) =>
    ask((api) => api.recall(form.name, view, controls?.moves ?? [], names), signal),
  );
  const { pack } = settings.value;
  return (
    <Dialog title={memoTitle} onClose={onClose}>
      <div class="memory" aria-live="polite">
        {answer ? (
          <Facts facts={answer.map(([label, value]) => [label, reword(value, pack)])} />
        ) : (
          t(failed ? coachWords.failed : coachWords.thinking)
        )}
      </div>
    </Dialog>
  );
}
