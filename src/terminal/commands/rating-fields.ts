// The options that the arena and the tournament share.
import { type Field, flag, integer, parsed, type Values } from '../../core/options.ts';
import { type Text, text } from '../../core/text.ts';
import * as common from '../cli/common-fields.ts';

export function gameCount(label: Text, byDefault: number): Field<number> {
  return integer(label, [1, 10_000_000], byDefault);
}

export const RATING_FIELDS = {
  games: gameCount(
    text('Games for each pairing', 'Parties par rencontre', 'Spiele pro Paarung'),
    100,
  ),
  timeout: common.timeout,
  startTimeout: common.startTimeout,
  memory: integer(
    text(
      'Megabytes of memory for each confined bot',
      'Mégaoctets de mémoire pour chaque bot isolé',
      'Megabyte Speicher für jeden abgeschotteten Bot',
    ),
    [16, 1_000_000],
    common.DEFAULT_MEMORY,
  ),
  threads: common.threads,
  seed: integer(common.seed.label, [0, Number.MAX_SAFE_INTEGER], undefined),
  save: parsed(
    text(
      'Save the results in this folder, or continue the run that it holds',
      'Enregistrer les résultats dans ce dossier, ou reprendre ce qui y est commencé',
      'Die Ergebnisse in diesem Ordner speichern oder einen dort begonnenen Lauf fortsetzen',
    ),
    'FOLDER',
    (path) => path,
    undefined,
  ),
  json: common.json,
  plain: common.plain,
};

export interface RatingOptions extends Values<typeof RATING_FIELDS> {
  /** Only Puissance 4 has this option. */
  readonly kaggle?: boolean;
  /** In the arena a folder is one bot, a file is the user's own, and each bot's log is shown. */
  readonly isArena?: boolean;
}

export const csv = flag(
  text('Print the standings as CSV', 'Afficher le classement en CSV', 'Rangliste als CSV ausgeben'),
);

export const kaggle = flag(
  text(
    "Treat Python bots as agents of Kaggle's ConnectX",
    'Traiter les bots Python comme des agents ConnectX de Kaggle',
    'Python-Bots als Agenten von Kaggles ConnectX behandeln',
  ),
);
