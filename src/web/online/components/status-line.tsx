import type { VNode } from 'preact';
import type { Text } from '../../../core/text.ts';
import { playerName } from '../../../core/words.ts';
import type { Occupant, Roster } from '../../../server/tables/messages.ts';
import { go } from '../../shell/router.ts';
import { t } from '../../shell/settings.ts';
import { Button } from '../../ui/button.tsx';
import type { GameResult } from '../client/result.ts';
import { playersOf, type TableClient } from '../client/table-client.ts';
import { words } from '../words.ts';
import './status-line.css';

interface StatusLineProps {
  readonly client: TableClient;
  readonly result: GameResult | undefined;
}

/** A line over the cloth, for the connection and the people. It is always there, so nothing jumps. */
export function StatusLine({ client, result }: StatusLineProps): VNode {
  const roster = client.joined.value?.roster;
  const trouble =
    client.problem.value ??
    (client.connection.value === 'lost' ? words.lost : undefined) ??
    (result?.deals === 'altered' ? words.altered : undefined);
  const status = roster ? statusOf(roster, result) : words.connecting;
  const save = result?.save;
  const watchers = roster?.you !== undefined && !result && !trouble ? roster.watchers : 0;
  return (
    <div class="status-line" data-trouble={trouble !== undefined}>
      <p role="status">{t(trouble ?? status)}</p>
      {watchers > 0 && <span class="soft">{t(words.watchers(watchers))}</span>}
      {save && <Button label={words.review} onPress={() => go({ page: 'replay', id: save() })} />}
    </div>
  );
}

/** The one thing most worth saying about the people at a table. */
function statusOf(roster: Roster, result: GameResult | undefined): Text {
  const { seats, you } = roster;
  const players = playersOf(roster);
  function someone(fits: (occupant: Occupant) => boolean): Text | undefined {
    const seat = seats.findIndex((it) => it?.player.kind === 'human' && fits(it));
    return seat < 0 ? undefined : playerName(players, seat);
  }

  const free = seats.filter((occupant) => !occupant).length;
  if (free > 0) return words.waitingFor(free);
  if (result) {
    const keen = someone(({ wantsRematch }) => wantsRematch);
    const undecided = someone((it) => !it.wantsRematch && it.presence !== 'replaced');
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
