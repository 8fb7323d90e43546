// The options that the arena and the tournament share.
import { type Field, flag, integer, parsed } from '../../core/options.ts';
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
      'Megabytes of memory for a submission',
      'Mégaoctets de mémoire par soumission',
      'Megabyte Speicher pro Abgabe',
    ),
    [16, 1_000_000],
    common.DEFAULT_MEMORY,
  ),
  threads: common.threads,
  seed: integer(common.seed.label, [0, Number.MAX_SAFE_INTEGER], undefined),
  save: parsed(
    text(
      'Keep the games, the logs and a page in this folder, and resume from it',
      'Garder les parties, les journaux et une page dans ce dossier, et reprendre de là',
      'Spiele, Protokolle und eine Seite in diesem Ordner ablegen und dort fortsetzen',
    ),
    'FOLDER',
    (path) => path,
    undefined,
  ),
  json: common.json,
  plain: common.plain,
};

export type RatingFields = typeof RATING_FIELDS;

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
