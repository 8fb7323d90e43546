import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Participant } from '../../core/match.ts';
import type { Text } from '../../core/text.ts';
import { playerName } from '../../core/words.ts';
import { catalog, GAME_NAMES } from '../../games/catalog.ts';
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
import { connect, refusalIn, request } from './client/socket.ts';
import { readUnsent } from './client/unsent.ts';
import { useTurnAlert } from './turn-alert.ts';
import { words } from './words.ts';
import './open-tables.css';

const REFRESH_MS = { visible: 5000, hidden: 30_000 };

type Summaries = Readonly<Record<string, Summary | undefined>>;

/** Asks the server about this device's tables for as long as the home page is open. */
function useSummaries(): { readonly summaries: Summaries; readonly isOutdated: boolean } {
  const [summaries, setSummaries] = useState<Summaries>({});
  const [isOutdated, setOutdated] = useState(false);
  useLayoutEffect(() => {
    const socket = connect({ reconnection: true });
    let asking = false;

    async function refresh(tables: readonly KnownTable[]): Promise<void> {
      if (asking || !socket.connected) return;
      asking = true;
      for (const { code } of tables) {
        const reply = await collectGames(code, (it) => request(socket, it)).catch(reportError);
        if (!reply) continue;
        if (reply.ok) setSummaries((known) => ({ ...known, [code]: reply.summary }));
        else if (reply.reason === 'no-table') {
          forgetTable(code);
          setSummaries((known) => ({ ...known, [code]: undefined }));
        }
      }
      asking = false;
    }

    const refreshShown = (): void => void refresh(knownTables().filter(({ hidden }) => !hidden));
    socket.on('connect', () => void refresh(knownTables()));
    socket.on('disconnect', () => setSummaries({}));
    socket.on('connect_error', (error) => setOutdated(refusalIn(error)?.reason === 'outdated'));
    const timers = [
      setInterval(() => document.hidden || refreshShown(), REFRESH_MS.visible),
      setInterval(() => document.hidden && refreshShown(), REFRESH_MS.hidden),
    ];
    document.addEventListener('visibilitychange', refreshShown);
    return () => {
      for (const timer of timers) clearInterval(timer);
      document.removeEventListener('visibilitychange', refreshShown);
      socket.close();
    };
  }, []);
  return { summaries, isOutdated };
}

/** For the home page: the online tables that this device sits at, and whose turn it is. */
export function OpenTables(): VNode | undefined {
  const { summaries, isOutdated } = useSummaries();
  const [, setHidden] = useState<string>();
  const tables = knownTables().filter(({ hidden }) => !hidden);
  const known = tables.flatMap(({ code }) => summaries[code] ?? []);
  useTurnAlert(known.length === tables.length ? known.filter(isOwnTurn).length : undefined);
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
          const unsent = readUnsent(code) && words.unsent;
          const yours = unsent || (summary && isOwnTurn(summary));
          const status = isOutdated ? words.needsUpdate : (unsent ?? statusOf(summary));
          const { title } = catalog[GAME_NAMES.find((name) => name === summary?.game) ?? game];
          return (
            <li key={code} class="paper">
              <a href={href({ page: 'table', code })}>
                <strong>{[title, ...othersAt(summary)].map(t).join(' · ')}</strong>
                <span class={yours ? 'your-turn' : 'soft'}>{t(status)}</span>
              </a>
              <Button look="icon" icon="close" label={words.hide} onPress={() => hide(code)} />
            </li>
          );
        })}
      </ul>
    </section>
  );
}

function isOwnTurn({ turn, you }: Summary): boolean {
  return you !== undefined && turn === you;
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
