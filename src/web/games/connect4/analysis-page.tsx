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
import { Explanation, usePreview } from './explanation.tsx';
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
        <AnalysisBoard position={read.position} />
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

function AnalysisBoard({ position }: { readonly position: Connect4State }): VNode {
  const size = sizeOf(position);
  const line = lineThrough(position);
  const { answer: advice, failed } = useRanking(position);
  const preview = usePreview(position, advice);
  lastShown.set(size, route.value);

  useLayoutEffect(() => {
    const [best] = advice ?? [];
    if (best) announce(labelled(words.best, adviceSentence(columnName(best.move), best)));
  }, [advice]);

  function show(moves: readonly Connect4Move[]): void {
    const before = moves.slice(0, -1).reduce(connect4.play, connect4.start({ size }));
    const after = moves.slice(-1).reduce(connect4.play, before);
    if (after !== before) announce(...narrate(before, after, SIDES));
    const onLine = moves.every((column, index) => column === line[index]);
    const ahead = onLine ? formatColumns(line.slice(moves.length), after.board.width) : '';
    stayAt({ ...analysisRoute(after), params: ahead ? { ahead } : {} });
  }

  const seat = preview.view.played.length % COLOURS.length;
  const end = verdict(preview.view, SIDES);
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
            <Links position={position} to={['playOn']} />
          </div>
        </div>
      </div>
      <Stepper
        count={position.played.length}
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
