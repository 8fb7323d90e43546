import type { VNode } from 'preact';
import { text } from '../../core/text.ts';
import { HINT_KEY } from '../coach/use-hint.ts';
import { coachWords } from '../coach/words.ts';
import { t } from '../shell/settings.ts';
import { Dialog } from '../ui/dialog.tsx';
import type { Kit } from './kit.ts';
import './rules-dialog.css';

export const rulesTitle = text('Rules', 'Règles', 'Regeln');
const keysTitle = text('Keyboard', 'Clavier', 'Tastatur');

interface RulesDialogProps {
  readonly kit: Kit;
  readonly options: unknown;
  readonly onClose: () => void;
}

export function RulesDialog({ kit, options, onClose }: RulesDialogProps): VNode {
  const { table, coached } = kit;
  const hintKey = coached ? [[HINT_KEY, coachWords.hint] as const] : [];
  return (
    <Dialog title={rulesTitle} onClose={onClose}>
      {table.rules(options).map((paragraph) => (
        <p key={paragraph.en}>{t(paragraph)}</p>
      ))}
      {table.keys && (
        <section class="keys">
          <h3>{t(keysTitle)}</h3>
          <dl>
            {[...table.keys, ...hintKey].map(([key, does]) => (
              <div key={key}>
                <dt>
                  <kbd>{key}</kbd>
                </dt>
                <dd>{t(does)}</dd>
              </div>
            ))}
          </dl>
        </section>
      )}
    </Dialog>
  );
}
