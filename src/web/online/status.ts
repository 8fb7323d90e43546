import type { Text } from '../../core/text.ts';
import { playerName } from '../../core/words.ts';
import type { Company, Occupant } from '../../server/tables/messages.ts';
import type { Epilogue } from './epilogue.ts';
import { playersOf } from './visit.ts';
import { words } from './words.ts';

/** The one thing most worth saying about the people at a table. */
export function statusOf(company: Company, epilogue: Epilogue | undefined): Text {
  const { seats, you } = company;
  const players = playersOf(company);
  function someone(fits: (occupant: Occupant) => boolean): Text | undefined {
    const seat = seats.findIndex((it) => it?.player.kind === 'human' && fits(it));
    return seat < 0 ? undefined : playerName(players, seat);
  }

  const free = seats.filter((occupant) => !occupant).length;
  if (free > 0) return words.waitingFor(free);
  if (epilogue) {
    const keen = someone(({ wantsRematch }) => wantsRematch);
    const undecided = someone((it) => !it.wantsRematch && it.presence !== 'replaced');
    const asked = you !== undefined && seats[you]?.wantsRematch;
    if (asked && undecided) return words.awaitsRematch(undecided);
    if (keen && !asked) return words.wantsRematch(keen);
    if (epilogue.deals === 'verified') return words.verified;
  }
  const away = someone(({ presence }) => presence !== 'here');
  const replaced = someone(({ presence }) => presence === 'replaced');
  // No bot plays after the end, nor at a table that everyone has left.
  const playing = !epilogue && someone(({ presence }) => presence === 'here');
  if (replaced && playing) return words.standsIn(replaced);
  if (away) return words.isAway(away);
  return you === undefined ? words.watching(playerName(players, 0)) : words.allHere;
}
