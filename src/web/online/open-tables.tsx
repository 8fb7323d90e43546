import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Participant } from '../../core/match.ts';
import type { Text } from '../../core/text.ts';
import { playerName } from '../../core/words.ts';
import { catalog } from '../../games/catalog.ts';
import type { Summary } from '../../server/tables/messages.ts';
import { href } from '../shell/router.ts';
import { t } from '../shell/settings.ts';
import { Button } from '../ui/button.tsx';
import {
  collectGames,
  forgetTable,
  type KnownTable,
  knownTables,
  updateTable,
} from './client/known-tables.ts';
import { connect, request } from './client/socket.ts';
import { words } from './words.ts';
import './open-tables.css';

const REFRESH_MS = 5000;

type Summaries = Readonly<Record<string, Summary | undefined>>;

/** Asks the server about this device's tables for as long as they are in sight. */
function useSummaries(): Summaries {
  const [summaries, setSummaries] = useState<Summaries>({});
  useLayoutEffect(() => {
    const socket = connect({ reconnection: true });
    let asking = false;

    async function refresh(tables: readonly KnownTable[]): Promise<void> {
      if (asking || !socket.connected || document.hidden) return;
      asking = true;
      for (const { code } of tables) {
        const reply = await collectGames(code, (it) => request(socket, it)).catch(reportError);
        if (!reply) continue;
        // It has expired, or the seat was given up before the start.
        const gone = reply.ok ? reply.summary?.you === undefined : reply.reason === 'no-table';
        if (gone) forgetTable(code);
        if (gone || reply.ok) {
          setSummaries((known) => ({ ...known, [code]: reply.ok ? reply.summary : undefined }));
        }
      }
      asking = false;
    }

    const refreshShown = (): void => void refresh(knownTables().filter(({ hidden }) => !hidden));
    socket.on('connect', () => void refresh(knownTables()));
    socket.on('disconnect', () => setSummaries({}));
    const timer = setInterval(refreshShown, REFRESH_MS);
    document.addEventListener('visibilitychange', refreshShown);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', refreshShown);
      socket.close();
    };
  }, []);
  return summaries;
}

/** For the home page: the online tables that this device sits at, and whose turn it is. */
export function OpenTables(): VNode | undefined {
  const summaries = useSummaries();
  const [, setHidden] = useState<string>();
  const tables = knownTables().filter(({ hidden }) => !hidden);
  if (tables.length === 0) return undefined;

  function hide(code: string): void {
    updateTable(code, { hidden: true });
    setHidden(code);
  }
  return (
    <section class="open-tables">
      <h2>{t(words.yourTables)}</h2>
      <ul class="table-list">
        {tables.map(({ code, game }) => {
          const summary = summaries[code];
          const yours = summary !== undefined && summary.turn === summary.you;
          return (
            <li key={code} class="paper">
              <a href={href({ page: 'table', code })}>
                <strong>{[catalog[game].title, ...othersAt(summary)].map(t).join(' · ')}</strong>
                <span class={yours ? 'your-turn' : 'soft'}>{t(statusOf(summary))}</span>
              </a>
              <Button look="icon" icon="close" label={words.hide} onPress={() => hide(code)} />
            </li>
          );
        })}
      </ul>
    </section>
  );
}

function nameAt({ players }: Summary, seat: number): Text {
  return playerName(
    players.map((player): Participant => player ?? { kind: 'human' }),
    seat,
  );
}

function othersAt(summary: Summary | undefined): Text[] {
  return (summary?.players ?? []).flatMap((player, seat) =>
    summary && player?.kind === 'human' && seat !== summary.you ? nameAt(summary, seat) : [],
  );
}

function statusOf(summary: Summary | undefined): Text {
  if (!summary) return words.noNews;
  const { players, turn, you, wantRematch } = summary;
  if (turn === 'waiting') {
    const free = players.filter((player) => !player).length;
    return free > 0 ? words.waitingFor(free) : words.notStarted;
  }
  if (turn === 'chance') return words.dealing;
  if (turn !== undefined)
    return turn === you ? words.yourTurn : words.turnOf(nameAt(summary, turn));
  const keen = wantRematch.find((seat) => seat !== you);
  return keen === undefined ? words.over : words.wantsRematch(nameAt(summary, keen));
}
