import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { InputError } from '../../core/errors.ts';
import { type Match, startMatch } from '../../core/match.ts';
import { fromRecord, type GameRecord, recordWords, toRecord } from '../../core/record.ts';
import { type Language, printable, type Text, text } from '../../core/text.ts';
import type { Description } from '../../games/description.ts';
import { bestEffort } from '../../node/files.ts';
import { type Conflict, RecordFile } from '../../node/record-file.ts';
import { gamesFolder, noteFinished, noteLastGame, type SavedGame } from '../../node/saved-games.ts';
import { isBusy, updateState } from '../../node/state-database.ts';
import { warn } from '../io/output.ts';
import { words } from '../words.ts';
import { Bookkeeper, bookRecentGames } from './bookkeeper.ts';

const RETRY_MILLISECONDS = 2000;

const remarks = {
  changed: (old: string, next: string): Text =>
    text(
      `${old} was changed elsewhere, and is kept as it is. This line of play goes on in ${next}`,
      `${old} a été modifié ailleurs et reste tel quel. Cette partie-ci continue dans ${next}`,
      `${old} wurde anderswo geändert und bleibt so. Dieses Spiel geht weiter in ${next}`,
    ),
  finished: (old: string, next: string): Text =>
    text(
      `The finished game is kept in ${old}. This line of play goes on in ${next}`,
      `La partie terminée reste dans ${old}. Cette partie-ci continue dans ${next}`,
      `Das beendete Spiel bleibt in ${old}. Dieses Spiel geht weiter in ${next}`,
    ),
  locked: (old: string, next: string): Text =>
    text(
      `Another Tapis is stuck while saving, so ${old} is kept as it is. This game goes on in ${next}`,
      `Un autre Tapis est bloqué en plein enregistrement : ${old} reste tel quel. Cette partie continue dans ${next}`,
      `Ein anderes Tapis hängt beim Speichern, darum bleibt ${old} unverändert. Dieses Spiel geht weiter in ${next}`,
    ),
  reloaded: text(
    'This game went on in another terminal, so your last move was not played. Here is where it stands.',
    "Cette partie a continué dans un autre terminal : votre dernier coup n'a pas été joué. Voici où elle en est.",
    'Dieses Spiel ging in einem anderen Terminal weiter, darum wurde dein letzter Zug nicht gespielt. Hier ist der aktuelle Stand.',
  ),
  notBooked: (cause: Text): Text =>
    text(
      `Could not save your chips, and will try again: ${cause.en}`,
      `Vos jetons n'ont pas pu être enregistrés, Tapis réessaiera : ${cause.fr}`,
      `Deine Chips sind nicht gespeichert, Tapis versucht es wieder: ${cause.de}`,
    ),
  recovered: text(
    'Saving works again, and this game is now up to date.',
    "L'enregistrement fonctionne de nouveau, et cette partie est à jour.",
    'Das Speichern klappt wieder, und dieses Spiel ist auf dem neusten Stand.',
  ),
  bookedLater: text(
    'Your chips are not saved yet. They will be taken from the saved game later.',
    'Vos jetons ne sont pas encore enregistrés. Ils seront repris plus tard de la partie sauvegardée.',
    'Deine Chips sind noch nicht gespeichert. Sie werden später aus dem Spielstand übernommen.',
  ),
  bookedOnResume: (path: string): Text =>
    text(
      `Your chips are not saved yet. Once they can be, run: tapis resume ${path}`,
      `Vos jetons ne sont pas encore enregistrés. Dès que possible, lancez : tapis resume ${path}`,
      `Deine Chips sind noch nicht gespeichert. Sobald es geht: tapis resume ${path}`,
    ),
  neverBooked: text(
    'The last rounds could not be saved, so they do not count towards your chips.',
    "Les dernières mains n'ont pas pu être enregistrées : elles ne comptent pas pour vos jetons.",
    'Die letzten Runden liessen sich nicht speichern und zählen darum nicht für deine Chips.',
  ),
};

/** Breaks out of the match loop when a match cannot go on as it is. `Saver.next` gives its sequel. */
export class MatchInterrupted extends Error {}

/**
 * Keeps one match in a file, and books what it carries over. A failure never stops the game: it is
 * reported once, and tried again at each move, every few seconds, and at the end.
 */
export class Saver {
  /** Why the latest save failed, if it did. */
  failure: Text | undefined;
  /** Why the match left the file that it began in, if it did. */
  moved: Text | undefined;
  private file: RecordFile;
  /** Whether another process could be in the middle of saving to the same file. */
  private isShared: boolean;
  private match: Match | undefined;
  private carryover: Description['carryover'];
  private bookkeeper: Bookkeeper | undefined;
  private isUnbooked = false;
  /** Whether the same casino game has gone on in another terminal. */
  private isOutdated = false;
  private isLastGame = false;
  private retry: NodeJS.Timeout | undefined;
  private readonly pendingRemarks: Text[] = [];

  private constructor(file: RecordFile) {
    this.file = file;
    this.isShared = existsSync(file.path);
  }

  /** A saver for the file that the person named, else for a new one in the state folder. */
  static fresh(game: string, path: string | undefined, language: Language): Saver {
    if (path === undefined) return new Saver(RecordFile.fresh(game));
    try {
      const file = RecordFile.replacing(path);
      if (file.setAside) warn(words.setAside(file.setAside)[language]);
      return new Saver(file);
    } catch (error) {
      throw error instanceof InputError ? new InputError(words.notOverwritten(error.text)) : error;
    }
  }

  /** A saver that goes on in a game's own file, unless the person named another. */
  static resumed(saved: SavedGame, path: string | undefined, language: Language): Saver {
    const same = path === undefined || resolve(path) === resolve(saved.path);
    if (same) return new Saver(new RecordFile(saved.path));
    return Saver.fresh(saved.match.game.name, path, language);
  }

  get path(): string {
    return this.file.path;
  }

  /** The match to play, with what its person brings from others. `given` are the typed options. */
  begin(match: Match, description: Description, given: object = {}): Match {
    const { game, carryover } = description;
    this.carryover = carryover;
    const account = carryover?.open(match, given);
    if (!carryover || !account) return match;
    // If the database is out of reach, this match's own booking says so.
    bestEffort(() => bookRecentGames(description));
    this.bookkeeper = new Bookkeeper(carryover, account, (it) => this.pendingRemarks.push(it));
    this.withLock(match, () => true);
    if (!this.bookkeeper.isStale) return account.start();

    this.pendingRemarks.push(carryover.stale);
    if (existsSync(this.path)) {
      noteFinished(this.path);
      this.startFile(game.name);
    }
    return this.begin(startMatch(game, match.options as object, match.players), description);
  }

  /** Call it before a move is shown. It throws `MatchInterrupted` if the move must not be shown. */
  save(match: Match): void {
    if (!this.isOutdated) this.trySaving(match);
    if (this.isOutdated) throw new MatchInterrupted();
  }

  /** Throws `MatchInterrupted` if a game without an end should now go on in a new record. */
  checkRoom(): void {
    if (this.match && this.carryover?.isFull(this.match)) throw new MatchInterrupted();
  }

  /** What follows `MatchInterrupted`: the game as another terminal left it, or else a new one. */
  next(from: Match, description: Description): { saver: Saver; match: Match } {
    const { game, carryover } = description;
    const record = this.isOutdated ? this.sameGameOnDisk(from) : undefined;
    if (record) {
      const saver = new Saver(new RecordFile(this.path));
      const match = saver.begin(fromRecord(game, record), description);
      if (saver.path === this.path) saver.pendingRemarks.unshift(remarks.reloaded);
      return { saver, match };
    }
    if (!this.isOutdated) noteFinished(this.path);
    const saver = new Saver(RecordFile.fresh(game.name));
    saver.pendingRemarks.push(
      this.isOutdated && carryover ? carryover.stale : recordWords.continued,
    );
    const match = saver.begin(startMatch(game, from.options as object, from.players), description);
    return { saver, match };
  }

  /** What the person has not been told yet. */
  takeRemarks(): Text[] {
    return this.pendingRemarks.splice(0);
  }

  /** Makes a last try at whatever failed, and gives what the person should know on leaving. */
  close(): Text[] {
    const { match } = this;
    if (match && this.isBehind() && !this.isOutdated) this.trySaving(match);
    clearTimeout(this.retry);
    if (!match || this.isOutdated) return this.takeRemarks();
    if (!this.failure) noteLastGame(this.path);
    const parting = this.isUnbooked
      ? this.unbookedRemark()
      : this.bookkeeper && this.carryover?.leaving(match.game.view(match.state));
    return [...this.takeRemarks(), ...(parting ? [parting] : [])];
  }

  private unbookedRemark(): Text {
    if (this.failure) return remarks.neverBooked;
    const isFound = dirname(this.path) === gamesFolder();
    return isFound ? remarks.bookedLater : remarks.bookedOnResume(printable(this.path));
  }

  private isBehind(): boolean {
    return this.failure !== undefined || this.isUnbooked;
  }

  private trySaving(match: Match): void {
    const wasBehind = this.isBehind();
    clearTimeout(this.retry);
    this.match = match;
    let isWritten = false;
    // The record comes first: a booking can be made up from it, but not the other way round.
    const error = this.withLock(match, () => {
      this.write(match);
      isWritten = true;
      return !this.isOutdated;
    });
    this.isOutdated ||= this.bookkeeper?.isStale ?? false;
    if (this.isOutdated) return;
    if (!error) this.isShared = true;
    else if (!isWritten) {
      // The process that holds the lock may be about to replace this very file.
      if (isBusy(error) && this.isShared) this.moveOn(match, 'locked');
      this.write(match);
    }
    if (this.isBehind()) {
      this.retry = setTimeout(() => this.trySaving(match), RETRY_MILLISECONDS).unref();
    } else if (wasBehind) this.pendingRemarks.push(remarks.recovered);
  }

  /** Runs `saveRecord` under the database's lock and books the match. Returns what went wrong, if anything. */
  private withLock(match: Match, saveRecord: () => boolean): InputError | undefined {
    try {
      if (this.bookkeeper) this.bookkeeper.book(match, saveRecord);
      else updateState(saveRecord);
      this.isUnbooked = false;
      return undefined;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (this.bookkeeper && !this.isUnbooked) {
        this.pendingRemarks.push(remarks.notBooked(error.text));
        this.isUnbooked = true;
      }
      return error;
    }
  }

  private write(match: Match): void {
    try {
      const conflict = this.file.save(match);
      if (conflict && this.bookkeeper && this.sameGameOnDisk(match)) this.isOutdated = true;
      else if (conflict) {
        this.moveOn(match, conflict);
        this.file.save(match);
      }
      if (!this.isLastGame) noteLastGame(this.path);
      [this.failure, this.isLastGame] = [undefined, true];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const failure = words.notSaved(error.text);
      if (!this.failure) this.pendingRemarks.push(failure);
      this.failure = failure;
    }
  }

  /** The file's record, unless another game has replaced it. A casino player carries the game's id. */
  private sameGameOnDisk(match: Match): GameRecord | undefined {
    const record = this.file.read();
    return isDeepStrictEqual(record?.players, toRecord(match).players) ? record : undefined;
  }

  private startFile(game: string): void {
    this.file = RecordFile.fresh(game);
    this.isShared = false;
    this.isLastGame = false;
  }

  private moveOn({ game }: Match, reason: Conflict | 'locked'): void {
    const { path } = this;
    this.startFile(game.name);
    this.moved = remarks[reason](printable(path), printable(this.path));
    this.pendingRemarks.push(this.moved);
  }
}
