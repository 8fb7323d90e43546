import { type Text, text } from '../../../core/text.ts';
import { KIT_RULES } from '../../../games/jass/kit/format.ts';
import type { JassMove, JassView } from '../../../games/jass/state.ts';
import { type Conduct, connectPlayer } from '../../../server/jass-client.ts';
import type { Visitor } from '../front.ts';

function conductText({ moves, timeouts, illegal, errors, firstFailure }: Conduct): Text {
  if (firstFailure === undefined) {
    return text(
      `${moves} moves, all legal and in time`,
      `${moves} coups, tous permis et dans les temps`,
      `${moves} Züge, alle erlaubt und rechtzeitig`,
    );
  }
  const failed = timeouts + illegal + errors;
  return text(
    `${failed} of ${moves} moves failed and were played at random (late: ${timeouts}, illegal: ${illegal}, errors: ${errors})\nFirst failure: ${firstFailure}`,
    `${failed} sur ${moves} coups ont échoué et ont été joués au hasard (en retard : ${timeouts}, interdits : ${illegal}, erreurs : ${errors})\nPremier échec : ${firstFailure}`,
    `${failed} von ${moves} Zügen schlugen fehl und wurden zufällig gespielt (zu spät: ${timeouts}, verboten: ${illegal}, Fehler: ${errors})\nErster Fehlschlag: ${firstFailure}`,
  );
}

/** The jass-kit player at a URL. */
export async function visitorAt(
  url: string,
  seconds: number,
): Promise<Visitor<JassView, JassMove>> {
  const { player, conduct } = await connectPlayer(url, 1000 * seconds);
  // The protocol tells of no melds, so they would give a hidden edge to the player on this side.
  return { player, options: KIT_RULES, conduct, remarks: () => conductText(conduct) };
}
