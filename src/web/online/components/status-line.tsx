import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Text } from '../../../core/text.ts';
import { playerName } from '../../../core/words.ts';
import type { Occupant } from '../../../server/tables/messages.ts';
import { tableWords } from '../../games/words.ts';
import { go } from '../../shell/router.ts';
import { t } from '../../shell/settings.ts';
import { Button } from '../../ui/button.tsx';
import { saveGame } from '../client/known-tables.ts';
import type { GameResult } from '../client/result.ts';
import {
  type JoinedTable,
  playersOf,
  type TableClient,
  type TableProps,
} from '../client/table-client.ts';
import type { Unsent } from '../client/unsent.ts';
import { words } from '../words.ts';
import { ScoreLine } from './scores.tsx';
import './status-line.css';

interface StatusLineProps {
  readonly client: TableClient;
  readonly result: GameResult | undefined;
  readonly onOpen: (dialog: 'table' | 'next') => void;
}

/** A move that has waited for this long is worth a warning. */
const OVERDUE_MS = 3000;

function useOverdue(pending: Unsent | undefined): boolean {
  const [overdue, setOverdue] = useState<Unsent>();
  useEffect(() => {
    const timer = pending && setTimeout(() => setOverdue(pending), OVERDUE_MS);
    return () => clearTimeout(timer);
  }, [pending]);
  return pending !== undefined && overdue === pending;
}

/** A line over the cloth, for the connection and the people. It is always there, so nothing jumps. */
export function StatusLine(props: StatusLineProps): VNode {
  const { client, result } = props;
  const [joined, pending] = [client.joined.value, client.pending.value];
  const overdue = useOverdue(pending);
  const trouble =
    client.problem.value ??
    (client.connection.value === 'lost' ? words.lost : undefined) ??
    (overdue ? words.overdue : undefined) ??
    (result?.deals === 'altered' ? words.altered : undefined);
  const status = joined ? statusOf(joined, result) : words.connecting;
  const isQuiet = !result && !trouble && !pending;
  const watchers = isQuiet && joined?.roster.you !== undefined && joined.roster.watchers;
  return (
    <div class="status-line" data-trouble={trouble !== undefined}>
      <p role="status">{t(trouble ?? status)}</p>
      {joined && pending && (
        <span class="pending-move">{t(words.sending(pendingName(joined, pending)))}</span>
      )}
      {watchers ? <span class="soft">{t(words.watchers(watchers))}</span> : undefined}
      {joined && isQuiet && <DuringTheGame {...props} joined={joined} />}
      {joined && result && <AfterTheGame {...props} joined={joined} />}
    </div>
  );
}

function pendingName({ loaded }: JoinedTable, { move }: Unsent): Text {
  return move === undefined ? tableWords.rematch : loaded.moveName(loaded.game.parseMove(move));
}

/** The seat of another person for whom the game is waiting, because they are away or overdue. */
function awaitedSeat({ roster, playback }: JoinedTable): number | undefined {
  const turn = playback?.frame.turn;
  if (typeof turn !== 'number' || turn === roster.you) return undefined;
  const { presence, overdue } = roster.seats[turn] ?? {};
  return presence === 'away' || (presence === 'here' && overdue) ? turn : undefined;
}

function DuringTheGame({ client, joined, onOpen }: StatusLineProps & TableProps): VNode | false {
  const { seats, you } = joined.roster;
  if (you === undefined) {
    const hasBots = seats.some((occupant) => occupant?.player.kind === 'bot');
    return hasBots && <Button label={words.takeSeat} onPress={() => onOpen('table')} />;
  }
  if (seats[you]?.presence === 'replaced') {
    return <Button label={words.resume} onPress={() => client.ask({ kind: 'resume' })} />;
  }
  const seat = awaitedSeat(joined);
  if (seat === undefined || !seats[seat]?.overdue) return false;
  return <Button label={words.letBotPlay} onPress={() => client.ask({ kind: 'standIn', seat })} />;
}

function AfterTheGame({ client, joined, result, onOpen }: StatusLineProps & TableProps): VNode {
  const { loaded, roster } = joined;
  const { seats, you, host } = roster;
  const asked = you !== undefined && seats[you]?.wantsRematch;
  const onlyAbsent = seats.every((it) => it?.wantsRematch || it?.presence !== 'here');
  const game = result?.game;
  const review = game && (() => go({ page: 'replay', id: saveGame(client.code, loaded, game) }));
  return (
    <>
      {asked && onlyAbsent && (
        <Button label={words.startWithout} onPress={() => client.ask({ kind: 'rematch' })} />
      )}
      <div class="after-game">
        <ScoreLine roster={roster} />
        {you !== undefined && you === host && (
          <Button label={words.changeGame} onPress={() => onOpen('next')} />
        )}
        {review && <Button label={words.review} onPress={review} />}
      </div>
    </>
  );
}

/** The one thing most worth saying about the people at a table. */
function statusOf(joined: JoinedTable, result: GameResult | undefined): Text {
  const { roster, playback } = joined;
  const { seats, you, host = 0 } = roster;
  const players = playersOf(roster);
  const own = you === undefined ? undefined : seats[you];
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
  if (own?.presence === 'replaced') return words.botPlaysForYou;
  const awaited = awaitedSeat(joined);
  if (awaited !== undefined) return words.waitsFor(playerName(players, awaited));
  const replaced = someone(({ presence }) => presence === 'replaced');
  if (replaced) return words.standsIn(replaced);
  if (own?.standInMoves) return words.botPlayedForYou(own.standInMoves);
  const away = someone(({ presence }) => presence === 'away');
  if (away) return words.isAway(away);
  return own ? words.allHere : words.watching(playerName(players, 0));
}
