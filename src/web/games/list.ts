import type { GameName } from '../../games/catalog.ts';
import { bataille } from './bataille/listing.tsx';
import { blackjack } from './blackjack/listing.tsx';
import { connect4 } from './connect4/listing.tsx';
import { coiffeur, differenzler, jass } from './jass/listing.tsx';
import type { WebListing } from './web-game.ts';

export const webGames: { readonly [Name in GameName]: WebListing<Name> } = {
  blackjack,
  jass,
  coiffeur,
  differenzler,
  connect4,
  bataille,
};
