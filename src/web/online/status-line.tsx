import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Text } from '../../core/text.ts';
import { playerName } from '../../core/words.ts';
import type { Occupant } from '../../server/tables/messages.ts';
import { tableWords } from '../games/words.ts';
import { t } from '../shell/settings.ts';
import { Button } from '../ui/button.tsx';
import type { Unsent } from './client/known-tables.ts';
import { type JoinedTable, ownSeat, playersOf, type TableClient } from './client/table-client.ts';
import { words } from './words.ts';

/** A finished game. If the rules refuse its record, it can be neither kept nor reviewed. */
export interface GameResult {
  /** Absent if this page saw no seal. */
  readonly deals: 'verified' | 'altered' | undefined;
  readonly collect?: () => void;
  readonly review?: () => void;
}

interface StatusLineProps {
  readonly client: TableClient;
  readonly result: GameResult | undefined;
  readonly onOpen: (dialog: 'table' | 'next') => void;
}

/** A move that has been pending for this long is worth a warning. */
const SLOW_MS = 3000;

/** Reports on the connection and the people. It is always there, so that the board never jumps. */
export function StatusLine(props: StatusLineProps): VNode {
  const { client, result, onOpen } = props;
  const [table, pending] = [client.table.value, client.pending.value];
  const [slow, setSlow] = useState<Unsent>();
  useEffect(() => {
    const timer = pending && setTimeout(() => setSlow(pending), SLOW_MS);
    return () => clearTimeout(timer);
  }, [pending]);
  const trouble =
    client.problem.value ||
    (client.connection.value === 'lost' && words.lost) ||
    (pending && pending === slow && words.unconfirmed) ||
    (result?.deals === 'altered' && words.altered);
  const isCalm = table && !trouble && !pending;
  const watchers = isCalm && !result && ownSeat(table) ? table.watchers : 0;
  const action = isCalm && actionAt(table, props);
  return (
    <div class="status-line small" data-trouble={Boolean(trouble)}>
      <p role="status">{t(trouble || (table ? statusOf(table, result) : words.connecting))}</p>
      {table && pending && <span class="pending-move">{t(sending(table, pending))}</span>}
      {watchers > 0 && <span class="soft">{t(words.watchers(watchers))}</span>}
      {action && <Button label={action[0]} onPress={action[1]} />}
      {table && result && (
        <div class="after-game row">
          <strong class="score-line">{scoreLine(table)}</strong>
          {ownSeat(table) && table.you === table.host && (
            <Button label={words.changeGame} onPress={() => onOpen('next')} />
          )}
          {result.review && <Button label={words.review} onPress={result.review} />}
        </div>
      )}
    </div>
  );
}

function sending({ loaded }: JoinedTable, { move }: Unsent): Text {
  return words.sending(move ? loaded.moveName(loaded.game.parseMove(move)) : tableWords.rematch);
}

/** The wins of those who have a seat. */
function scoreLine(table: JoinedTable): string {
  const ranked = table.scores.toSorted((one, other) => other.won - one.won);
  const wins = ranked.flatMap(({ seat, won }) =>
    seat === undefined ? [] : `${t(playerName(playersOf(table), seat))}\u00a0${won}`,
  );
  return wins.join(' · ');
}

/** The seat of another person for whom the game is waiting, because they are away or overdue. */
function awaitedSeat({ seats, you, playback }: JoinedTable): number | undefined {
  const turn = playback?.frame.seen.turn;
  if (typeof turn !== 'number' || turn === you) return undefined;
  const { presence, overdue } = seats[turn] ?? {};
  return presence === 'away' || (presence === 'here' && overdue) ? turn : undefined;
}

/** The button that would get this person, or the game, moving again. */
function actionAt(table: JoinedTable, props: StatusLineProps): [Text, () => void] | false {
  const { client, result, onOpen } = props;
  const { seats, playback } = table;
  const own = ownSeat(table);
  if (!playback) return false;
  // Even if no bot's seat is on offer, the dialog tells a player on a new device how to get theirs.
  if (!own) return [words.takeSeat, () => onOpen('table')];
  if (result) {
    const canStart =
      own.wantsRematch && seats.every((it) => it?.wantsRematch || it?.presence !== 'here');
    return canStart && [words.startWithout, () => client.ask({ kind: 'rematch' })];
  }
  if (own.presence === 'replaced') return [words.resume, () => client.ask({ kind: 'resume' })];
  const seat = awaitedSeat(table);
  if (seat === undefined || !seats[seat]?.overdue) return false;
  return [words.letBotPlay, () => client.ask({ kind: 'standIn', seat })];
}

/** The one thing that is most worth saying about the people at a table. */
function statusOf(table: JoinedTable, result: GameResult | undefined): Text {
  const { seats, you, host = 0, playback } = table;
  const [players, own] = [playersOf(table), ownSeat(table)];
  function someone(fits: (occupant: Occupant) => boolean): Text | undefined {
    const seat = seats.findIndex((it) => it?.player.kind === 'human' && fits(it));
    return seat < 0 ? undefined : playerName(players, seat);
  }

  const free = seats.filter((occupant) => !occupant).length;
  if (free > 0) return words.waitingFor(free);
  if (!playback) {
    return you === host ? words.yoursToStart : words.startsSoon(playerName(players, host));
  }
  if (result) {
    const keen = someone(({ wantsRematch }) => wantsRematch);
    const undecided = someone(({ wantsRematch }) => !wantsRematch);
    if (own?.wantsRematch && undecided) return words.awaitsRematch(undecided);
    if (keen && !own?.wantsRematch) return words.wantsRematch(keen);
    if (result.deals === 'verified' && !own?.standInMoves) return words.verified;
  }
  // A player who opens the invitation on a new device must notice that they are only watching.
  if (!own) return words.watching;
  if (own.presence === 'replaced') return words.botPlaysForYou;
  const awaited = awaitedSeat(table);
  if (awaited !== undefined) return words.waitsFor(playerName(players, awaited));
  const replaced = someone(({ presence }) => presence === 'replaced');
  if (replaced) return words.standsIn(replaced);
  if (own.standInMoves) return words.botPlayedForYou(own.standInMoves);
  const away = someone(({ presence }) => presence === 'away');
  return away ? words.isAway(away) : words.allHere;
}
