import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Text, text } from '../../core/text.ts';
import { catalog, formsOf, formTitle, mainGameOf, menuGroups } from '../../games/catalog.ts';
import type { Activity } from '../../games/description.ts';
import { webGames } from '../games/list.ts';
import { type LoadedGame, loadForWeb } from '../games/loaded-game.ts';
import { RulesDialog, rulesTitle } from '../play/rules-dialog.tsx';
import { storedSetup } from '../play/setup.ts';
import { connectionAdvice, remark } from '../shell/notices.ts';
import { href, insteadOfLink, type Route, route } from '../shell/router.ts';
import { t } from '../shell/settings.ts';
import { Dialog } from '../ui/dialog.tsx';
import { InProgress, type MenuSubject } from './menu-button.tsx';
import './game-menu.css';

const finishedLabel = text('Finished', 'Terminé', 'Erledigt');
const rulesTagline = text('How to play', 'Comment jouer', 'So wird gespielt');

interface GameMenuProps extends MenuSubject {
  readonly onClose: () => void;
}

/** A game's forms, its rules and lessons, and its tools. */
export function GameMenu({ game, options, onClose }: GameMenuProps): VNode {
  const [rulesOf, setRulesOf] = useState<LoadedGame>();
  if (rulesOf) {
    const chosen = options ?? storedSetup(rulesOf).options;
    return <RulesDialog loaded={rulesOf} options={chosen} onClose={onClose} />;
  }
  const main = mainGameOf(game);
  const { variants, pages } = webGames[main];

  function showRules(): void {
    loadForWeb(game).then(setRulesOf, () => {
      onClose();
      remark(connectionAdvice);
    });
  }

  function link(to: Route, title: Text, tagline: Text, finished = false): VNode {
    // Following a link to the open page would lose the place on it.
    const stay = isOpen(to) && { 'aria-current': 'page' as const, onClick: insteadOfLink(onClose) };
    const resumes = to.page === 'game' && !to.params && !stay;
    return (
      <a key={href(to)} href={href(to)} {...stay}>
        <strong>{t(title)}</strong> {resumes && <InProgress game={to.game} />}
        {finished && <span class="badge">✓ {t(finishedLabel)}</span>}{' '}
        <span class="soft">{t(tagline)}</span>
      </a>
    );
  }

  const pagesIn = (group: Activity['group']): VNode[] =>
    pages
      .filter((page) => page.group === group)
      .map(({ name, title, tagline, isFinished }) =>
        link({ page: 'study', game: main, name }, title, tagline, isFinished?.()),
      );
  const forms =
    variants?.map(({ title, tagline, params }) =>
      link({ page: 'game', game, params }, title, tagline),
    ) ??
    formsOf(game).map((form) =>
      link({ page: 'game', game: form }, formTitle(form), catalog[form].tagline),
    );
  const rules = (
    <button key="rules" type="button" onClick={showRules}>
      <strong>{t(rulesTitle)}</strong> <span class="soft">{t(rulesTagline)}</span>
    </button>
  );
  const groups = [
    [menuGroups.play, forms],
    [menuGroups.learn, [...pagesIn('learn'), rules]],
    [menuGroups.tools, pagesIn('tools')],
  ] as const;
  return (
    <Dialog title={catalog[main].title} onClose={onClose}>
      <nav class="game-menu stack">
        {groups
          .filter(([, links]) => links.length > 0)
          .map(([title, links]) => (
            <section key={title.en} class="stack">
              <h3>{t(title)}</h3>
              {links}
            </section>
          ))}
      </nav>
    </Dialog>
  );
}

/** Whether the person is on this page, whichever game or position it shows. */
function isOpen(to: Route): boolean {
  const at = route.peek();
  if (at.page === 'game') return href({ page: 'game', game: at.game }) === href(to);
  return at.page === 'study' && href({ page: 'study', game: at.game, name: at.name }) === href(to);
}
