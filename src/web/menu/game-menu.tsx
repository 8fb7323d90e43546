import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Text, text } from '../../core/text.ts';
import { catalog, formsOf, formTitle, mainGameOf, menuGroups } from '../../games/catalog.ts';
import { webGames } from '../games/list.ts';
import { type LoadedGame, loadForWeb } from '../games/loaded-game.ts';
import { RulesDialog, rulesTitle } from '../play/rules-dialog.tsx';
import { storedSetup } from '../play/setup.ts';
import { insteadOfLink } from '../shell/link.tsx';
import { connectionAdvice, remark } from '../shell/notices.ts';
import { href, type Route, route } from '../shell/router.ts';
import { t } from '../shell/settings.ts';
import { Dialog } from '../ui/dialog.tsx';
import { InProgress, type MenuSubject } from './menu-button.tsx';
import './game-menu.css';

const rulesTagline = text('How it is played', 'Comment on y joue', 'Wie es gespielt wird');

interface GameMenuProps extends MenuSubject {
  readonly onClose: () => void;
}

/** All that there is to a game: its forms, its rules and lessons, and its tools. */
export function GameMenu({ game, options, onClose }: GameMenuProps): VNode {
  const [rulesOf, setRulesOf] = useState<LoadedGame>();
  if (rulesOf) {
    const chosen = options ?? storedSetup(rulesOf).options;
    return <RulesDialog loaded={rulesOf} options={chosen} onClose={onClose} />;
  }
  const main = mainGameOf(game);

  function showRules(): void {
    loadForWeb(game).then(setRulesOf, () => {
      onClose();
      remark(connectionAdvice);
    });
  }

  function link(to: Route, title: Text, tagline: Text): VNode {
    // Following a link to the open page would lose the place on it.
    const isOpen = samePage(to, route.peek());
    const stay = isOpen && { 'aria-current': 'page' as const, onClick: insteadOfLink(onClose) };
    return (
      <a key={href(to)} href={href(to)} {...stay}>
        <strong>{t(title)}</strong> {to.page === 'game' && !isOpen && <InProgress game={to.game} />}{' '}
        <span class="soft">{t(tagline)}</span>
      </a>
    );
  }

  const pages = (group: string): VNode[] =>
    webGames[main].pages
      .filter((page) => page.group === group)
      .map(({ name, title, tagline }) => link({ page: 'study', game: main, name }, title, tagline));
  const forms = formsOf(game).map((form) =>
    link({ page: 'game', game: form }, formTitle(form), catalog[form].tagline),
  );
  const rules = (
    <button key="rules" type="button" onClick={showRules}>
      <strong>{t(rulesTitle)}</strong> <span class="soft">{t(rulesTagline)}</span>
    </button>
  );
  return (
    <Dialog title={catalog[main].title} onClose={onClose}>
      <nav class="game-menu">
        <Group title={menuGroups.play} entries={forms} />
        <Group title={menuGroups.learn} entries={[...pages('learn'), rules]} />
        <Group title={menuGroups.tools} entries={pages('tools')} />
      </nav>
    </Dialog>
  );
}

function samePage(one: Route, other: Route): boolean {
  const [first, second] = [one, other].map(
    (at) => 'game' in at && `${at.game} ${'name' in at && at.name}`,
  );
  return first === second;
}

function Group(props: { readonly title: Text; readonly entries: readonly VNode[] }): VNode | false {
  return (
    props.entries.length > 0 && (
      <section>
        <h3>{t(props.title)}</h3>
        {props.entries}
      </section>
    )
  );
}
