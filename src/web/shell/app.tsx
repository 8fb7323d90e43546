import type { VNode } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { InputError } from '../../core/errors.ts';
import { loadForWeb } from '../games/loaded-game.ts';
import { HomePage } from '../home/home-page.tsx';
import { Announcer } from './announcer.tsx';
import { Failure, Lazy } from './lazy.tsx';
import { type Route, route, visit } from './router.ts';

export function App(): VNode {
  return (
    <>
      <Screen key={visit.value} at={route.peek()} />
      <Announcer />
    </>
  );
}

function Screen({ at }: { readonly at: Route }): VNode {
  const [error] = useErrorBoundary((thrown: unknown) => {
    // Bad input is not a bug, and the page shows its cause.
    if (!(thrown instanceof InputError)) reportError(thrown);
  });
  if (error) return <Failure error={error} />;
  return at.page === 'home' ? <HomePage /> : <Lazy load={() => loadPage(at)} />;
}

/** Only the home page is in the first download. The others are fetched when they are opened. */
async function loadPage(at: Route): Promise<VNode> {
  if (at.page === 'game') {
    const [{ loadGamePage }, loaded] = await Promise.all([
      import('../play/game-page.tsx'),
      loadForWeb(at.game),
    ]);
    return loadGamePage(loaded, at.id, at.params);
  }
  if (at.page === 'table') {
    const { TablePage } = await import('../online/table-page.tsx');
    return <TablePage code={at.code} />;
  }
  if (at.page === 'results') {
    if (at.params.game) return (await import('../results/game-page.tsx')).loadGame(at.params);
    return (await import('../results/standings-page.tsx')).loadStandings();
  }
  if (at.page === 'review') return (await import('../coach/review-page.tsx')).loadReview(at.id);
  if (at.page === 'study') {
    return (await import('../study/study-page.tsx')).loadStudy(at.game, at.name);
  }
  if (at.page === 'replay') return (await import('../history/replay-page.tsx')).loadReplay(at.id);
  return (await import('../history/history-page.tsx')).loadHistory();
}
