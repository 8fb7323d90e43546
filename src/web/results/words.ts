import { figure } from '../../core/figures.ts';
import { type Text, text } from '../../core/text.ts';

export const words = {
  noServer: text(
    'There is no tournament here. To show one, run: tapis results FOLDER',
    "Il n'y a pas de tournoi ici. Pour en afficher un, lancez : tapis results DOSSIER",
    'Hier gibt es kein Turnier. Um eines zu zeigen, starte: tapis results ORDNER',
  ),
  outOfDate: text(
    'The standings cannot be updated at the moment. Is tapis results still running?',
    'Le classement ne peut pas être mis à jour. La commande tapis results tourne-t-elle encore ?',
    'Die Rangliste lässt sich gerade nicht nachführen. Läuft tapis results noch?',
  ),
  missing(games: number): Text {
    const { en, fr, de } = figure(games);
    return text(
      `Games still to play: ${en}`,
      `Parties encore à jouer : ${fr}`,
      `Noch offene Spiele: ${de}`,
    );
  },
  finalist: text('Finalist', 'Finaliste', 'Im Final'),
  watchFinal: text('Watch the final', 'Regarder la finale', 'Den Final ansehen'),
  reveal: text('Show the result', 'Afficher le résultat', 'Das Ergebnis zeigen'),
  replay: text('Replay a game', 'Revoir une partie', 'Ein Spiel ansehen'),
  opponent: text('Opponent', 'Adversaire', 'Gegner'),
  game: text('Game', 'Partie', 'Spiel'),
  watch: text('Watch', 'Regarder', 'Ansehen'),
  title: (players: string, number: number, count: number): Text =>
    text(
      `Game ${number} of ${count}: ${players}`,
      `Partie ${number} sur ${count} : ${players}`,
      `Spiel ${number} von ${count}: ${players}`,
    ),
  previousGame: text('Previous game', 'Partie précédente', 'Vorheriges Spiel'),
  nextGame: text('Next game', 'Partie suivante', 'Nächstes Spiel'),
  play: text('Play', 'Lecture', 'Abspielen'),
  pause: text('Pause', 'Pause', 'Pause'),
};
