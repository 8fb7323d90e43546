import { InputError, itemAt, valueOrError } from '../../core/errors.ts';
import { capitalised, fold, type Language } from '../../core/text.ts';
import { ask } from './input.ts';
import { print } from './output.ts';
import { Leave } from './stopping.ts';

interface Item<Value> {
  readonly value: Value;
  readonly label: string;
  readonly hint?: string;
  /** In an arrow-key menu, the value that is chosen at once by pressing the item's number. */
  readonly shortcut?: Value;
}

/** The two kinds of question that a menu asks. */
export interface Questions {
  choose<Value>(title: string, items: readonly Item<Value>[], usual?: Value): Promise<Value>;
  /** Asks again for as long as `read` throws an `InputError`. */
  type<Value>(
    title: string,
    usual: string,
    language: Language,
    read: (typed: string) => Value,
  ): Promise<Value>;
}

function objection(read: () => unknown, language: Language): string | undefined {
  const result = valueOrError(read);
  return result instanceof InputError ? capitalised(result.text, '.')[language] : undefined;
}

const numbered: Questions = {
  async choose(title, items, usual) {
    const lines = items.map(({ label, hint }) => (hint ? `${label} (${hint})` : label));
    print(title, ...lines.map((line, index) => `  ${index + 1}. ${line}`));
    for (;;) {
      const answer = fold(await ask(`1-${items.length}: `));
      const item = items.find(({ label, value }, index) =>
        answer === ''
          ? usual !== undefined && value === usual
          : [`${index + 1}`, fold(label)].includes(answer),
      );
      if (item) return item.value;
    }
  },
  async type(title, usual, language, read) {
    for (;;) {
      const typed = await ask(`${title} [${usual}]: `);
      const problem = objection(() => read(typed), language);
      if (!problem) return read(typed);
      print(problem);
    }
  },
};

/** Arrow-key menus on a terminal, numbered lists elsewhere. */
export async function questionsFor(interactive: boolean): Promise<Questions> {
  if (!interactive) return numbered;
  const clack = await import('@clack/prompts');
  clack.intro('♠ ♥ Tapis ♦ ♣');
  const answered = <Value>(answer: Value | symbol): Value => {
    if (typeof answer === 'symbol') throw new Leave();
    return answer;
  };
  return {
    async choose(message, items, usual) {
      const options = items.map(({ label, hint, shortcut }, index) => {
        return { label: shortcut ? `${index + 1} ${label}` : label, hint, value: index };
      });
      // A shortcut key aborts the prompt, with its item as the reason.
      const shortcut = new AbortController();
      const { signal } = shortcut;
      function takeShortcut(key: string | undefined): void {
        const item = items.find((it, index) => it.shortcut && key === `${index + 1}`);
        // The prompt gets this key too, and must handle it before it is closed.
        if (item) queueMicrotask(() => shortcut.abort(item));
      }
      const found = items.findIndex(({ value }) => usual !== undefined && value === usual);
      // The library's own instructions are in English only.
      const settings = { initialValue: Math.max(0, found), showInstructions: false, signal };
      process.stdin.on('keypress', takeShortcut);
      const answer = await clack.select({ message, options, ...settings });
      process.stdin.off('keypress', takeShortcut);
      if (!signal.aborted) return itemAt(items, answered<number>(answer)).value;
      clack.log.step(signal.reason.label);
      return signal.reason.shortcut;
    },
    async type(message, placeholder, language, read) {
      const validate = (typed = ''): string | undefined => objection(() => read(typed), language);
      return read(answered<string>(await clack.text({ message, placeholder, validate })) ?? '');
    },
  };
}
