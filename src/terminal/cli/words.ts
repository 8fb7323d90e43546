import { quote, type Text, text } from '../../core/text.ts';

/** Commander's headings, by their English. */
export const headings: Readonly<Record<string, Text>> = {
  'Usage:': text('Usage:', 'Utilisation :', 'Aufruf:'),
  'Options:': text('Options:', 'Options :', 'Optionen:'),
  'Commands:': text('Commands:', 'Commandes :', 'Befehle:'),
};

export const words = {
  examples: text('Examples:', 'Exemples :', 'Beispiele:'),
  help: text('Show this help', 'Afficher cette aide', 'Diese Hilfe zeigen'),
  version: text('Show the version', 'Afficher la version', 'Die Version zeigen'),
  byDefault: (value: unknown): Text =>
    text(`default: ${value}`, `par défaut : ${value}`, `Standard: ${value}`),
  without: (label: Text): Text =>
    text(`Turn off: ${label.en}`, `Désactiver : ${label.fr}`, `Ausschalten: ${label.de}`),
  also: (commands: string): Text =>
    text(`Also: ${commands}`, `Aussi : ${commands}`, `Auch: ${commands}`),
  didYouMean: (guess: string): Text =>
    text(` (did you mean ${guess}?)`, ` (vouliez-vous dire ${guess} ?)`, ` (${guess} gemeint?)`),
  seeHelp: text(' (see --help)', ' (voir --help)', ' (siehe --help)'),
};

/** Commander's errors by their code, given the word that each one cites. */
export const usageErrors: Readonly<Record<string, (word: string) => Text>> = {
  'commander.unknownCommand': (word) =>
    text(
      `unknown command ${quote(word)}`,
      `commande inconnue : ${quote(word)}`,
      `unbekannter Befehl ${quote(word)}`,
    ),
  'commander.unknownOption': (word) =>
    text(
      `unknown option ${quote(word)}`,
      `option inconnue : ${quote(word)}`,
      `unbekannte Option ${quote(word)}`,
    ),
  'commander.missingArgument': (word) =>
    text(
      `missing argument <${word}>`,
      `il manque l'argument <${word}>`,
      `Argument <${word}> fehlt`,
    ),
  'commander.optionMissingArgument': (word) =>
    text(`${word} needs a value`, `${word} attend une valeur`, `${word} braucht einen Wert`),
  'commander.excessArguments': (word) =>
    text(
      `unexpected argument ${quote(word)}`,
      `argument inattendu : ${quote(word)}`,
      `unerwartetes Argument ${quote(word)}`,
    ),
};
