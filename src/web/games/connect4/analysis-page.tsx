import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { InputError, itemAt } from '../../../core/errors.ts';
import { labelled, type Text, text, verbatim } from '../../../core/text.ts';
import { analysis } from '../../../games/connect4/activities.ts';
import { COLOURS } from '../../../games/connect4/board.ts';
import {
  type Connect4Move,
  type Connect4State,
  connect4,
  formatColumns,
  position as positionAfter,
  sizeOf,
} from '../../../games/connect4/rules.ts';
import { columnName, narrate, verdict } from '../../../games/connect4/words.ts';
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
import { Choices } from '../../ui/fields.tsx';
import { Stepper } from '../../ui/stepper.tsx';
import { askCoach } from '../../worker/client.ts';
import { type Asked, useAnswer } from '../../worker/use-answer.ts';
import { Explanation, previewAt } from './explanation.tsx';
import { analysisRoute, Links, studyRoute } from './links.tsx';
import { Rack } from './rack.tsx';
import type { Ranking } from './verdicts.tsx';
import { SIDES, words } from './words.ts';
import './board.css';

const emptyBoard = text('Open an empty board', 'Ouvrir une grille vide', 'Leeres Brett öffnen');
/** The board on which every verdict is exact. */
const DEFAULT_SIZE = '7x6';
const USUAL_SIZES = [DEFAULT_SIZE, '8x8'];

const refused = (cause: Text): Text =>
  text(
    `This address holds no position: ${cause.en}.`,
    `Cette adresse ne décrit pas une position : ${cause.fr}.`,
    `Diese Adresse beschreibt keine Stellung: ${cause.de}.`,
  );

/** The position that the address gives as a size and moves, or why there is none. */
function readAddress([size, ...moves]: readonly string[]):
  | { readonly position: Connect4State }
  | { readonly refusal: Text } {
  try {
    return { position: positionAfter(moves.join('/'), { size: size ?? DEFAULT_SIZE }) };
  } catch (error) {
    if (error instanceof InputError) return { refusal: refused(error.text) };
    throw error;
  }
}

/** The address is the page's state, so any position can be bookmarked or sent. */
export function Study(): VNode {
  const read = readAddress(routeParts());
  const back = { page: 'game', game: 'connect4' } as const;
  if ('position' in read) {
    return (
      <Page title={analysis.title} back={back} layout="table">
        <AnalysisBoard shown={read.position} />
      </Page>
    );
  }
  return (
    <Page title={analysis.title} back={back}>
      <p class="problem" role="alert">
        {t(read.refusal)}
      </p>
      <p>
        <a class="button button-primary" href={href(studyRoute('analysis'))}>
          {t(emptyBoard)}
        </a>
      </p>
    </Page>
  );
}

/**
 * The line of play that `position` lies on: stepping back keeps it, and another move replaces it.
 * What lies ahead is the address's `ahead`.
 */
function lineThrough(position: Connect4State): readonly Connect4Move[] {
  const { played, board } = position;
  const read = readAddress([
    sizeOf(position),
    `${formatColumns(played, board.width)},${routeParams().ahead ?? ''}`,
  ]);
  return 'position' in read ? read.position.played : played;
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
  const preview = previewAt(position, advice ?? [], step, showStep);
  lastShown.set(size, route.value);

  useLayoutEffect(() => {
    const [best] = advice ?? [];
    if (best) announce(labelled(words.best, adviceSentence(columnName(best.move), best)));
  }, [advice]);

  function showStep(next: number): void {
    const reached = preview.line.slice(0, next).reduce(connect4.play, position);
    const to = next === 0 ? start.route : routeWith(reached, preview.line.slice(next));
    setLineStart({ ...start, stepAddress: href(to) });
    stayAt(to);
  }

  function show(moves: readonly Connect4Move[]): void {
    setLineStart(undefined);
    const before = moves.slice(0, -1).reduce(connect4.play, connect4.start({ size }));
    const after = moves.slice(-1).reduce(connect4.play, before);
    if (after !== before) announce(...narrate(before, after, SIDES));
    const onLine = moves.every((column, index) => column === line[index]);
    stayAt(routeWith(after, onLine ? line.slice(moves.length) : []));
  }

  const seat = shown.played.length % COLOURS.length;
  const end = verdict(shown, SIDES);
  return (
    <>
      <div class="table cloth">
        <div class="connect4">
          <div class="connect4-choice">
            <Choices
              label={words.board}
              choices={[...new Set([...USUAL_SIZES, size])].map((value) => ({
                value,
                label: verbatim(value.replace('x', ' × ')),
              }))}
              value={size}
              onChange={(chosen) => go(lastShown.get(chosen) ?? studyRoute('analysis', chosen))}
            />
          </div>
          <Rack
            view={position}
            open={connect4.moves(position)}
            advice={advice}
            preview={preview}
            onDrop={(column) => show([...position.played, column])}
            arrows={false}
          />
          <div class="connect4-end">
            <p class={end ? 'verdict' : 'connect4-status'}>
              {!end && <span class={`disc disc-${COLOURS[seat]}`} />}
              {t(end ?? words.toMove(itemAt(SIDES, seat)))}
            </p>
            {advice?.length ? (
              <Explanation {...preview} />
            ) : (
              <p class={failed ? 'connect4-note problem' : 'connect4-note soft'}>
                {!end && t(failed ? coachWords.failed : coachWords.thinking)}
              </p>
            )}
            <Links position={shown} to={['playOn']} />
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

/** Cancelling a search costs the worker, so none starts for a position that is only passed through. */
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
