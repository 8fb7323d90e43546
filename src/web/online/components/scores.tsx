import type { VNode } from 'preact';
import { printable, type Text, verbatim } from '../../../core/text.ts';
import { playerName } from '../../../core/words.ts';
import type { Roster, Score } from '../../../server/tables/messages.ts';
import { t } from '../../shell/settings.ts';
import { playersOf } from '../client/table-client.ts';
import { words } from '../words.ts';
import './table-options.css';

function ranked({ scores }: Roster): Score[] {
  return scores.toSorted((one, other) => other.won - one.won);
}

function nameOf({ name, seat }: Score, roster: Roster): Text {
  if (seat !== undefined) return playerName(playersOf(roster), seat);
  return name ? verbatim(printable(name)) : words.formerPlayer;
}

/** How many of the table's games each person has won. */
export function Scores({ roster }: { readonly roster: Roster }): VNode {
  return (
    <dl class="table-options table-scores">
      {ranked(roster).map((score, index) => (
        <div key={index}>
          <dt>{t(nameOf(score, roster))}</dt>
          <dd>{t(words.wonOf(score.won, score.played))}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The wins of those who are at the table, on one line. */
export function ScoreLine({ roster }: { readonly roster: Roster }): VNode {
  const seated = ranked(roster).filter(({ seat }) => seat !== undefined);
  const wins = seated.map((score) => `${t(nameOf(score, roster))}\u00a0${score.won}`);
  return <strong class="score-line">{wins.join(' · ')}</strong>;
}
