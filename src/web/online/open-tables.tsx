import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Participant } from '../../core/match.ts';
import type { Text } from '../../core/text.ts';
import { playerName } from '../../core/words.ts';
import { catalog, GAME_NAMES } from '../../games/catalog.ts';
import type { Summary } from '../../server/tables/messages.ts';
import { tableWords } from '../games/words.ts';
import { href } from '../shell/address.ts';
import { t } from '../shell/settings.ts';
import { Button } from '../ui/button.tsx';
import * as stored from './client/known-tables.ts';
import { connect, refusalIn } from './client/socket.ts';
import { useTurnAlert } from './turn-alert.ts';
import { words } from './words.ts';
import './open-tables.css';

const REFRESH_MS = { visible: 5000, hidden: 30_000 };

type Summaries = Readonly<Record<string, Summary | undefined>>;

/** Asks the server about this browser's tables for as long as the home page is open. */
function useSummaries(): { readonly summaries: Summaries; readonly isOutdated: boolean } {
  const [summaries, setSummaries] = useState<Summaries>({});
  const [isOutdated, setOutdated] = useState(false);
  useLayoutEffect(() => {
    const socket = connect();
    let asking = false;

    /** A hidden table is asked about once for each connection, to collect its finished games. */
    async function refresh(includeHidden = false): Promise<void> {
      if (asking || !socket.connected) return;
      asking = true;
      for (const { code } of stored.knownTables().filter((it) => includeHidden || !it.hidden)) {
        const reply = await stored.collectGames(code, socket).catch(reportError);
        if (reply?.ok) setSummaries((known) => ({ ...known, [code]: reply.summary }));
        else if (reply?.reason === 'no-table') stored.forgetTable(code);
      }
      asking = false;
    }

    const refreshListed = (): void => void refresh();
    socket.on('connect', () => refresh(true));
    socket.on('disconnect', () => setSummaries({}));
    socket.on('connect_error', (error) => setOutdated(refusalIn(error)?.reason === 'outdated'));
    const timers = [
      setInterval(() => document.hidden || refreshListed(), REFRESH_MS.visible),
      setInterval(() => document.hidden && refreshListed(), REFRESH_MS.hidden),
    ];
    document.addEventListener('visibilitychange', refreshListed);
    return () => {
      for (const timer of timers) clearInterval(timer);
      document.removeEventListener('visibilitychange', refreshListed);
      socket.close();
    };
  }, []);
  return { summaries, isOutdated };
}

/** For the home page: the online tables that this browser sits at, and whose turn it is at each. */
export function OpenTables(): VNode | undefined {
  const { summaries, isOutdated } = useSummaries();
  const tables = stored.knownTables().filter(({ hidden }) => !hidden);
  const known = tables.flatMap(({ code }) => summaries[code] ?? []);
  useTurnAlert(known.length === tables.length ? known.filter(isOwnTurn).length : undefined);
  if (tables.length === 0) return undefined;

  const items = tables.map(({ code, game }) => {
    const summary = summaries[code];
    const unsent = stored.readUnsent(code) && words.unsent;
    const isUrgent = unsent || (summary && isOwnTurn(summary));
    const status = isOutdated ? words.needsUpdate : (unsent ?? statusOf(summary));
    const { title } = catalog[GAME_NAMES.find((name) => name === summary?.game) ?? game];
    const others = summary ? othersAt(summary) : [];
    const hide = (): void => stored.updateTable(code, { hidden: true });
    return (
      <li key={code} class="panel row">
        <a href={href({ page: 'table', code })}>
          <strong class="truncate">{[title, ...others].map(t).join(' · ')}</strong>
          <span class={isUrgent ? 'badge' : 'soft small'}>{t(status)}</span>
        </a>
        <Button look="icon" icon="close" label={words.hide} onPress={hide} />
      </li>
    );
  });
  return (
    <section class="open-tables stack">
      <h2>{t(words.yourTables)}</h2>
      <ul class="stack">{items}</ul>
    </section>
  );
}

function isOwnTurn({ turn, you }: Summary): boolean {
  return you !== undefined && turn === you;
}

function nameAt({ players }: Summary, seat: number): Text {
  const seated = players.map((player): Participant => player ?? { kind: 'human' });
  return playerName(seated, seat);
}

function othersAt(summary: Summary): Text[] {
  return summary.players.flatMap((player, seat) =>
    player?.kind === 'human' && seat !== summary.you ? nameAt(summary, seat) : [],
  );
}

function statusOf(summary: Summary | undefined): Text {
  if (!summary) return words.noNews;
  const { players, turn, you, wantRematch } = summary;
  const free = players.filter((player) => !player).length;
  if (turn === 'waiting') return free > 0 ? words.waitingFor(free) : words.notStarted;
  if (turn === 'chance') return words.dealing;
  if (isOwnTurn(summary)) return tableWords.yourTurn;
  if (turn !== undefined) return words.turnOf(nameAt(summary, turn));
  const keen = wantRematch.find((seat) => seat !== you);
  return keen === undefined ? words.over : words.wantsRematch(nameAt(summary, keen));
}
