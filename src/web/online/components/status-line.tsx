import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Text } from '../../../core/text.ts';
import { playerName } from '../../../core/words.ts';
import type { Occupant } from '../../../server/tables/messages.ts';
import { go } from '../../shell/router.ts';
import { t } from '../../shell/settings.ts';
import { Button } from '../../ui/button.tsx';
import { saveGame } from '../client/known-tables.ts';
import type { GameResult } from '../client/result.ts';
import {
  type JoinedTable,
  type PendingMove,
  playersOf,
  type TableClient,
} from '../client/table-client.ts';
import { words } from '../words.ts';
import './status-line.css';

interface StatusLineProps {
  readonly client: TableClient;
  readonly result: GameResult | undefined;
}

/** A move that has waited for this long is worth a warning. */
const OVERDUE_MS = 3000;

function useOverdue(pending: PendingMove | undefined): boolean {
  const [overdue, setOverdue] = useState<PendingMove>();
  useEffect(() => {
    const timer = pending && setTimeout(() => setOverdue(pending), OVERDUE_MS);
    return () => clearTimeout(timer);
  }, [pending]);
  return pending !== undefined && overdue === pending;
}

/** A line over the cloth, for the connection and the people. It is always there, so nothing jumps. */
export function StatusLine({ client, result }: StatusLineProps): VNode {
  const [joined, pending] = [client.joined.value, client.pending.value];
  const overdue = useOverdue(pending);
  const trouble =
    client.problem.value ??
    (client.connection.value === 'lost' ? words.lost : undefined) ??
    (overdue ? words.overdue : undefined) ??
    (result?.deals === 'altered' ? words.altered : undefined);
  const status = joined ? statusOf(joined, result) : words.connecting;
  const watchers =
    joined?.roster.you !== undefined && !result && !trouble && !pending && joined.roster.watchers;
  return (
    <div class="status-line" data-trouble={trouble !== undefined}>
      <p role="status">{t(trouble ?? status)}</p>
      {joined && pending && (
        <span class="pending-move">{t(words.sending(joined.loaded.moveName(pending.move)))}</span>
      )}
      {watchers ? <span class="soft">{t(words.watchers(watchers))}</span> : undefined}
      {joined && result && <AfterTheGame client={client} joined={joined} result={result} />}
    </div>
  );
}

interface AfterTheGameProps extends StatusLineProps {
  readonly joined: JoinedTable;
}

function AfterTheGame({ client, joined: { loaded, roster }, result }: AfterTheGameProps): VNode {
  const { seats, you } = roster;
  const undecided = seats.filter((occupant) => !occupant?.wantsRematch);
  const asked = you !== undefined && seats[you]?.wantsRematch;
  const onlyAbsent = undecided.length > 0 && undecided.every((it) => it?.presence !== 'here');
  const game = result?.game;
  const review = game && (() => go({ page: 'replay', id: saveGame(client.code, loaded, game) }));
  return (
    <>
      {asked && onlyAbsent && (
        <Button label={words.startWithout} onPress={() => void client.ask({ kind: 'rematch' })} />
      )}
      {review && <Button label={words.review} onPress={review} />}
    </>
  );
}

/** The one thing most worth saying about the people at a table. */
function statusOf({ roster, playback }: JoinedTable, result: GameResult | undefined): Text {
  const { seats, you, host = 0 } = roster;
  const players = playersOf(roster);
  function someone(fits: (occupant: Occupant) => boolean): Text | undefined {
    const seat = seats.findIndex((it) => it?.player.kind === 'human' && fits(it));
    return seat < 0 ? undefined : playerName(players, seat);
  }

  const free = seats.filter((occupant) => !occupant).length;
  if (free > 0) return words.waitingFor(free);
  if (!playback)
    return you === host ? words.yoursToStart : words.startsSoon(playerName(players, host));
  if (playback.abridged.value) return words.loadingPast;
  if (result) {
    const keen = someone(({ wantsRematch }) => wantsRematch);
    const undecided = someone(({ wantsRematch }) => !wantsRematch);
    const asked = you !== undefined && seats[you]?.wantsRematch;
    if (asked && undecided) return words.awaitsRematch(undecided);
    if (keen && !asked) return words.wantsRematch(keen);
    if (result.deals === 'verified') return words.verified;
  }
  const away = someone(({ presence }) => presence !== 'here');
  const replaced = someone(({ presence }) => presence === 'replaced');
  // No bot plays after the end, nor at a table that everyone has left.
  const playing = !result && someone(({ presence }) => presence === 'here');
  if (replaced && playing) return words.standsIn(replaced);
  if (away) return words.isAway(away);
  return you === undefined ? words.watching(playerName(players, 0)) : words.allHere;
}
