import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { InputError, itemAt, valueOrError } from '../../../core/errors.ts';
import { labelled, text, verbatim } from '../../../core/text.ts';
import { analysis } from '../../../games/connect4/activities.ts';
import {
  type Connect4Move,
  type Connect4State,
  colourToMove,
  connect4,
  formatColumns,
  position as positionAfter,
  sizeOf,
} from '../../../games/connect4/rules.ts';
import { coachLabels, columnName, narrate, verdict } from '../../../games/connect4/words.ts';
import { adviceSentence, coachWords } from '../../coach/words.ts';
import { announce } from '../../shell/announcer.tsx';
import { Page } from '../../shell/page.tsx';
import {
  go,
  href,
  type Route,
  route,
  routeParams,
  routeParts,
  stayAt,
} from '../../shell/router.ts';
import { t } from '../../shell/settings.ts';
import { LinkButton } from '../../ui/button.tsx';
import { Alert, Choices } from '../../ui/fields.tsx';
import { Stepper } from '../../ui/stepper.tsx';
import { askCoach } from '../../worker/client.ts';
import { type Asked, useAnswer } from '../../worker/use-answer.ts';
import { Explanation, previewAt, type Ranking, Status } from './explanation.tsx';
import { analysisRoute, PlayOn, studyRoute } from './links.tsx';
import { Rack } from './rack.tsx';
import { SIDES, words } from './words.ts';
import './board.css';

const emptyBoard = text('Open an empty board', 'Ouvrir une grille vide', 'Leeres Brett öffnen');
const noPosition = text(
  'This address is not a valid position',
  'Cette adresse ne décrit pas une position valable',
  'Diese Adresse beschreibt keine gültige Stellung',
);

/** The address is the page's state, so any position can be bookmarked or sent. */
export function Study(): VNode {
  const [size = '7x6', ...moves] = routeParts();
  const read = valueOrError(() => positionAfter(moves.join('/'), { size }));
  const page = { title: analysis.title, back: { page: 'game', game: 'connect4' } } as const;
  return read instanceof InputError ? (
    <Page {...page}>
      <Alert text={labelled(noPosition, read.text)} />
      <LinkButton look="primary" label={emptyBoard} to={studyRoute('analysis')} />
    </Page>
  ) : (
    <Page {...page} layout="table">
      <AnalysisBoard shown={read} />
    </Page>
  );
}

/** The moves that led to `position`, followed by those of the address's `ahead` if they are legal. */
function lineThrough(position: Connect4State): readonly Connect4Move[] {
  const moves = `${formatColumns(position.played, position.board.width)},${routeParams().ahead ?? ''}`;
  const end = valueOrError(() => positionAfter(moves, { size: sizeOf(position) }));
  return (end instanceof InputError ? position : end).played;
}

/** The address last shown for each size, so that a look at another board loses nothing. */
const lastShown = new Map<string, Route>();

/** Where the person began to step along the best line. */
interface LineStart {
  readonly position: Connect4State;
  readonly route: Route;
  /** The address of the step on the board. At any other address, the line has been left. */
  readonly stepAddress: string;
}

/** The address of a position, with the moves that lie ahead of it. */
function routeWith(position: Connect4State, ahead: readonly Connect4Move[]): Route {
  const written = formatColumns(ahead, position.board.width);
  return { ...analysisRoute(position), params: written ? { ahead: written } : {} };
}

/** `shown` is the address's position, which is always the one on the board. */
function AnalysisBoard({ shown }: { readonly shown: Connect4State }): VNode {
  const size = sizeOf(shown);
  const line = lineThrough(shown);
  const [lineStart, setLineStart] = useState<LineStart>();
  const start =
    lineStart?.stepAddress === href(route.value)
      ? lineStart
      : { position: shown, route: route.value };
  const { position } = start;
  const { answer: advice, failed } = useRanking(position);
  const step = shown.played.length - position.played.length;
  lastShown.set(size, route.value);

  useLayoutEffect(() => {
    const [best] = advice ?? [];
    if (best) announce(labelled(coachLabels.best, adviceSentence(columnName(best.move), best)));
  }, [advice]);

  const preview = previewAt(position, advice, step, (next) => {
    const ahead = advice?.[0]?.line?.slice(next) ?? [];
    const to = next === 0 ? start.route : routeWith(previewAt(position, advice, next).view, ahead);
    setLineStart({ ...start, stepAddress: href(to) });
    stayAt(to);
  });

  /** Stepping back keeps the moves ahead, and another move replaces them. */
  function show(moves: readonly Connect4Move[]): void {
    setLineStart(undefined);
    const before = moves.slice(0, -1).reduce(connect4.play, connect4.start({ size }));
    const after = moves.slice(-1).reduce(connect4.play, before);
    if (after !== before) announce(...narrate(before, after, SIDES));
    const onLine = moves.every((column, index) => column === line[index]);
    stayAt(routeWith(after, onLine ? line.slice(moves.length) : []));
  }

  const play = (column: Connect4Move): void => show([...position.played, column]);
  const toMove = words.toMove(itemAt(SIDES, shown.played.length % 2));
  const end = verdict(shown, SIDES);
  return (
    <>
      <div class="table cloth">
        <div class="connect4">
          <div class="connect4-choice">
            <Choices
              label={words.board}
              choices={[...new Set(['7x6', '8x8', size])].map((value) => ({
                value,
                label: verbatim(value.replace('x', ' × ')),
              }))}
              value={size}
              onChange={(chosen) => go(lastShown.get(chosen) ?? studyRoute('analysis', chosen))}
            />
          </div>
          <Rack {...preview} controls={{ moves: connect4.moves(position), play }} arrows={false} />
          <div class="connect4-end">
            <Explanation {...preview}>
              <p class={failed ? 'problem' : 'soft'}>
                {!end && t(failed ? coachWords.failed : coachWords.thinking)}
              </p>
            </Explanation>
            <div class="connect4-links">
              <Status text={end ?? toMove} colour={colourToMove(shown)} isOver={!!end} />
              <PlayOn position={shown} />
            </div>
          </div>
        </div>
      </div>
      <Stepper
        count={shown.played.length}
        total={line.length}
        onShow={(count) => show(line.slice(0, count))}
      />
    </>
  );
}

/** Cancelling a search ends the worker, so none starts for a position that is only passed through. */
const SETTLE_MS = 120;

/** The coach's ranking of a position's columns. One that was seen before is there at once. */
function useRanking(position: Connect4State): Asked<Ranking> {
  const [known] = useState(() => new Map<string, Ranking>());
  const key = href(analysisRoute(position));
  const moves = connect4.moves(position);
  const answer = moves.length === 0 ? [] : known.get(key);
  const asked = useAnswer(answer ? undefined : key, async (_, signal) => {
    await new Promise((settled) => setTimeout(settled, SETTLE_MS));
    const ranking = (await askCoach('connect4', position, moves, signal)) as Ranking;
    known.set(key, ranking);
    return ranking;
  });
  return answer ? { answer } : asked;
}
