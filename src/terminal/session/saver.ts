// Saves a match after each move. README.md in this folder lists the faults that it handles.

import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { InputError, valueOrError } from '../../core/errors.ts';
import { type Match, startMatch } from '../../core/match.ts';
import { fromRecord, type GameRecord, recordWords, toRecord } from '../../core/record.ts';
import { type Language, labelled, printable, type Text, text } from '../../core/text.ts';
import type { Description } from '../../games/description.ts';
import { bestEffort } from '../../node/files.ts';
import { Bookkeeper, bookRecentGames } from '../../node/ledger.ts';
import { type Conflict, RecordFile } from '../../node/record-file.ts';
import { gamesFolder, newGamePath, noteFinished, noteLastGame } from '../../node/saved-games.ts';
import { isBusy, updateState } from '../../node/state-database.ts';
import { shellWord, warn } from '../io/output.ts';

const RETRY_MILLISECONDS = 2000;

const words = {
  changed: text(
    'The saved game was changed elsewhere.',
    'La sauvegarde a été modifiée ailleurs.',
    'Der Spielstand wurde anderswo geändert.',
  ),
  finished: text('The game was over.', 'La partie était finie.', 'Das Spiel war schon zu Ende.'),
  locked: text(
    'Another Tapis is stuck while saving.',
    'Un autre Tapis est bloqué en plein enregistrement.',
    'Ein anderes Tapis hängt beim Speichern.',
  ),
  moved: (reason: Text, old: string, next: string): Text =>
    text(
      `${reason.en} ${old} is kept as it is, and this game goes on in ${next}`,
      `${reason.fr} ${old} reste tel quel, et cette partie continue dans ${next}`,
      `${reason.de} ${old} bleibt unverändert, und dieses Spiel geht weiter in ${next}`,
    ),
  reloaded: text(
    'This game went on in another terminal, so your last move was not played. Here is where it stands.',
    "Cette partie a continué dans un autre terminal : votre dernier coup n'a pas été joué. Voici où elle en est.",
    'Dieses Spiel ging in einem anderen Terminal weiter, darum wurde dein letzter Zug nicht gespielt. Hier ist der aktuelle Stand.',
  ),
  notSaved: text('Could not save', 'Enregistrement impossible', 'Speichern fehlgeschlagen'),
  notBooked: text(
    'Could not save your chips, and will try again',
    "Vos jetons n'ont pas pu être enregistrés, Tapis réessaiera",
    'Deine Chips sind nicht gespeichert, Tapis versucht es wieder',
  ),
  recovered: text(
    'Saving works again, and this game is now up to date.',
    "L'enregistrement fonctionne de nouveau, et cette partie est à jour.",
    'Das Speichern klappt wieder, und dieses Spiel ist auf dem neusten Stand.',
  ),
  bookedLater: text(
    'Your chips are not saved yet. Tapis will recover them from the saved game later.',
    'Vos jetons ne sont pas encore enregistrés. Tapis les retrouvera plus tard dans la partie sauvegardée.',
    'Deine Chips sind noch nicht gespeichert. Tapis übernimmt sie später aus dem Spielstand.',
  ),
  bookedOnResume: (path: string): Text =>
    text(
      `Your chips are not saved yet. When saving works again, run: tapis resume ${path}`,
      `Vos jetons ne sont pas encore enregistrés. Une fois le problème résolu, lancez : tapis resume ${path}`,
      `Deine Chips sind noch nicht gespeichert. Sobald das Speichern wieder klappt, starte: tapis resume ${path}`,
    ),
  neverBooked: text(
    'The last rounds could not be saved, so they do not count towards your chips.',
    "Les dernières mains n'ont pas pu être enregistrées : elles ne comptent pas pour vos jetons.",
    'Die letzten Runden liessen sich nicht speichern und zählen darum nicht für deine Chips.',
  ),
  setAside: (copy: string): Text =>
    text(
      `The game that was in that file is kept as ${copy}`,
      `La partie qui occupait ce fichier est conservée dans ${copy}`,
      `Das bisherige Spiel aus dieser Datei liegt jetzt in ${copy}`,
    ),
  notOverwritten: (cause: Text): Text =>
    text(
      `--save cannot replace that file (${cause.en})`,
      `--save ne peut pas remplacer ce fichier (${cause.fr})`,
      `--save kann diese Datei nicht ersetzen (${cause.de})`,
    ),
};

/** The file for a new game: the one that `--save` names, or else a new one in the state folder. */
export function fileForGame(
  game: string,
  path: string | undefined,
  language: Language,
): RecordFile {
  const file = new RecordFile(path ?? newGamePath(game));
  const copy = valueOrError(() => file.setAside());
  if (copy instanceof InputError) throw new InputError(words.notOverwritten(copy.text));
  if (copy) warn(words.setAside(printable(copy))[language]);
  return file;
}

/** Breaks out of the match loop when a match cannot go on as it is. `Saver.next` says what follows. */
export class MatchInterrupted extends Error {}

/**
 * Keeps one match in a file, and books what it carries over. A failure never stops the game: it is
 * reported once, and the save is retried at each move, every few seconds, and at the end.
 */
export class Saver {
  /** The match to play, with what its player carries over from other matches. */
  readonly start: Match;
  /** Why the latest save failed, if it did. */
  failure: Text | undefined;
  /** Why the match moved to another file, if it did. */
  moved: Text | undefined;
  private readonly description: Description;
  private readonly remarks: Text[] = [];
  private file: RecordFile;
  private latest: Match;
  /** Whether another process could be in the middle of saving to the same file. */
  private isShared: boolean;
  private bookkeeper: Bookkeeper | undefined;
  private isUnbooked = false;
  /** Whether the same casino game has gone on in another terminal. */
  private isOutdated = false;
  private retry: NodeJS.Timeout | undefined;

  /** `given` holds the options that the person typed. */
  constructor(description: Description, match: Match, file: RecordFile, given: object = {}) {
    this.description = description;
    this.file = file;
    this.isShared = existsSync(file.path);
    this.start = this.openAccount(match, given);
    this.latest = this.start;
  }

  get path(): string {
    return this.file.path;
  }

  /** Call it before a move is shown. It throws `MatchInterrupted` if the move must not be shown. */
  save(match: Match): void {
    if (!this.isOutdated) this.trySaving(match);
    if (this.isOutdated) throw new MatchInterrupted();
  }

  /** Throws `MatchInterrupted` if an endless game should now go on in a new record. */
  checkRoom(): void {
    if (this.description.carryover?.isFull(this.latest)) throw new MatchInterrupted();
  }

  /** The saver of a new game with the same options and players. */
  newGame(): Saver {
    const file = new RecordFile(newGamePath(this.description.game.name));
    return new Saver(this.description, this.restarted(this.start), file);
  }

  /** What follows `MatchInterrupted`: the game as another terminal left it, or else a new one. */
  next(): Saver {
    const { description, isOutdated, path } = this;
    const record = isOutdated && this.sameGameOnDisk();
    if (record) {
      const saver = new Saver(
        description,
        fromRecord(description.game, record),
        new RecordFile(path),
      );
      if (saver.path === path) saver.remarks.unshift(words.reloaded);
      return saver;
    }
    if (!isOutdated) noteFinished(path);
    const saver = this.newGame();
    saver.remarks.unshift((isOutdated && description.carryover?.stale) || recordWords.continued);
    return saver;
  }

  /** Returns what the person has not been told yet. */
  takeRemarks(): Text[] {
    return this.remarks.splice(0);
  }

  /** Retries a failed save one last time, and returns what the person should know on leaving. */
  close(): Text[] {
    const { latest, description } = this;
    if (this.isBehind() && !this.isOutdated) this.trySaving(latest);
    clearTimeout(this.retry);
    if (!this.bookkeeper || this.isOutdated) return this.takeRemarks();
    const last = this.isUnbooked
      ? this.unbookedRemark()
      : description.carryover?.leaving(latest.game.view(latest.state));
    return [...this.takeRemarks(), ...(last ? [last] : [])];
  }

  /** Books the match as it stands. A stale copy of a game is replaced by a new game. */
  private openAccount(match: Match, given: object): Match {
    const { carryover } = this.description;
    const account = carryover?.open(match, given);
    if (!carryover || !account) return match;
    // If the database cannot be written, this match's own booking reports it.
    bestEffort(() => bookRecentGames(this.description));
    this.bookkeeper = new Bookkeeper(carryover, account, this.remarks);
    this.withLock(match, () => true);
    if (!this.bookkeeper.isStale) return account.start();

    this.remarks.push(carryover.stale);
    if (existsSync(this.path)) {
      noteFinished(this.path);
      this.startFile();
    }
    return this.openAccount(this.restarted(match), {});
  }

  private restarted({ options, players }: Match): Match {
    return startMatch(this.description.game, options as object, players);
  }

  private unbookedRemark(): Text {
    if (this.failure) return words.neverBooked;
    const isInStateFolder = dirname(this.path) === gamesFolder();
    return isInStateFolder ? words.bookedLater : words.bookedOnResume(shellWord(this.path));
  }

  private isBehind(): boolean {
    return this.failure !== undefined || this.isUnbooked;
  }

  private trySaving(match: Match): void {
    const wasBehind = this.isBehind();
    clearTimeout(this.retry);
    this.latest = match;
    let isWritten = false;
    // The record is written first, because a lost booking can be rebuilt from it.
    const error = this.withLock(match, () => {
      this.write();
      isWritten = true;
      return !this.isOutdated;
    });
    this.isOutdated ||= this.bookkeeper?.isStale ?? false;
    if (this.isOutdated) return;
    if (!error) this.isShared = true;
    else if (!isWritten) {
      // The process that holds the lock may be about to replace this very file.
      if (isBusy(error) && this.isShared) this.moveToNewFile('locked');
      this.write();
    }
    if (this.isBehind()) {
      this.retry = setTimeout(() => this.trySaving(match), RETRY_MILLISECONDS).unref();
    } else if (wasBehind) this.remarks.push(words.recovered);
  }

  /** Runs `saveRecord` under the database's lock and books the match. Returns the error, if any. */
  private withLock(match: Match, saveRecord: () => boolean): InputError | undefined {
    const { bookkeeper } = this;
    const result = valueOrError(() =>
      bookkeeper ? bookkeeper.book(match, saveRecord) : updateState(saveRecord),
    );
    const error = result instanceof InputError ? result : undefined;
    if (bookkeeper && error && !this.isUnbooked)
      this.remarks.push(labelled(words.notBooked, error.text));
    this.isUnbooked = Boolean(bookkeeper && error);
    return error;
  }

  private write(): void {
    try {
      const conflict = this.file.save(this.latest);
      if (conflict && this.bookkeeper && this.sameGameOnDisk()) this.isOutdated = true;
      else if (conflict) {
        this.moveToNewFile(conflict);
        this.file.save(this.latest);
      }
      noteLastGame(this.path);
      this.failure = undefined;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const failure = labelled(words.notSaved, error.text);
      if (!this.failure) this.remarks.push(failure);
      this.failure = failure;
    }
  }

  /** The file's record, unless another game has replaced it. A casino player carries the game's id. */
  private sameGameOnDisk(): GameRecord | undefined {
    const record = this.file.read();
    return isDeepStrictEqual(record?.players, toRecord(this.latest).players) ? record : undefined;
  }

  private startFile(): void {
    this.file = new RecordFile(newGamePath(this.description.game.name));
    this.isShared = false;
  }

  private moveToNewFile(reason: Conflict | 'locked'): void {
    const { path } = this;
    this.startFile();
    this.moved = words.moved(words[reason], printable(path), printable(this.path));
    this.remarks.push(this.moved);
  }
}
