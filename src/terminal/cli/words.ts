import { quote, type Text, text } from '../../core/text.ts';

/** Commander's headings, by their English. */
export const headings: Readonly<Record<string, Text>> = {
  'Usage:': text('Usage:', 'Utilisation :', 'Aufruf:'),
  'Options:': text('Options:', 'Options :', 'Optionen:'),
  'Commands:': text('Commands:', 'Commandes :', 'Befehle:'),
};

const lowered = (label: string): string => label.replace(/^./, (first) => first.toLowerCase());

export const words = {
  examples: text('Examples:', 'Exemples :', 'Beispiele:'),
  help: text('Show this help', 'Afficher cette aide', 'Diese Hilfe zeigen'),
  version: text('Show the version', 'Afficher la version', 'Die Version zeigen'),
  byDefault: (value: unknown): Text =>
    text(`default: ${value}`, `par défaut : ${value}`, `Standard: ${value}`),
  without: (label: Text): Text =>
    text(
      `Without ${lowered(label.en)}`,
      `Sans ${lowered(label.fr)}`,
      `Ohne ${label.de.replace(/^D(er|ie|as) /, lowered)}`,
    ),
  also: (commands: string): Text =>
    text(`Also: ${commands}`, `Aussi : ${commands}`, `Auch: ${commands}`),
  didYouMean: (guess: string): Text =>
    text(` (did you mean ${guess}?)`, ` (vouliez-vous dire ${guess} ?)`, ` (${guess} gemeint?)`),
  seeHelp: text(' (see --help)', ' (voir --help)', ' (siehe --help)'),
};

export const usageErrors = {
  unknownCommand: (word: string): Text =>
    text(
      `unknown command ${quote(word)}`,
      `commande inconnue : ${quote(word)}`,
      `unbekannter Befehl ${quote(word)}`,
    ),
  unknownOption: (word: string): Text =>
    text(
      `unknown option ${quote(word)}`,
      `option inconnue : ${quote(word)}`,
      `unbekannte Option ${quote(word)}`,
    ),
  missingArgument: (word: string): Text =>
    text(`missing argument ${word}`, `il manque l'argument ${word}`, `Argument ${word} fehlt`),
  missingValue: (word: string): Text =>
    text(`${word} needs a value`, `${word} attend une valeur`, `${word} braucht einen Wert`),
  unexpectedArgument: (word: string): Text =>
    text(
      `unexpected argument ${quote(word)}`,
      `argument inattendu : ${quote(word)}`,
      `unerwartetes Argument ${quote(word)}`,
    ),
};
