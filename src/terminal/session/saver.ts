import { resolve } from 'node:path';
import { InputError } from '../../core/errors.ts';
import type { Match } from '../../core/match.ts';
import { NEARLY_FULL_BYTES } from '../../core/record.ts';
import { type Language, printable, type Text, text } from '../../core/text.ts';
import type { Account, Carryover, CarryoverHost } from '../../games/carryover.ts';
import { describeGame, gameNamed } from '../../games/catalog.ts';
import { NotStored, updateStored } from '../../node/carryover-file.ts';
import { bestEffort } from '../../node/files.ts';
import { type Conflict, RecordFile } from '../../node/record-file.ts';
import { noteLastGame, openGame, type SavedGame } from '../../node/saved-games.ts';
import { type Note, notePlaying, recoverUnclosed } from '../../node/unclosed-games.ts';
import type { LoadedGame } from '../games/terminal-game.ts';
import { warn } from '../io/output.ts';
import { words } from '../words.ts';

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
  notBooked: (cause: Text): Text =>
    text(
      `Could not save your chips, and will try again: ${cause.en}`,
      `Vos jetons n'ont pas pu être enregistrés, Tapis réessaiera : ${cause.fr}`,
      `Deine Chips sind nicht gespeichert, Tapis versucht es wieder: ${cause.de}`,
    ),
  caughtUp: text(
    'Saving works again, and nothing was lost.',
    "L'enregistrement fonctionne de nouveau, et rien n'a été perdu.",
    'Das Speichern klappt wieder, und nichts ging verloren.',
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
  private match: Match | undefined;
  private carryover: Carryover<unknown, unknown> | undefined;
  private account: Account | undefined;
  /** Why the latest booking failed, if it did. */
  private unbooked: InputError | undefined;
  private note: Note | undefined;
  private isLastGame = false;
  private retry: NodeJS.Timeout | undefined;
  private readonly untold: Text[] = [];

  private constructor(file: RecordFile) {
    this.file = file;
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
  async begin(match: Match, { carryover }: LoadedGame, given: object = {}): Promise<Match> {
    this.note = bestEffort(() => notePlaying(this.path));
    for (const note of bestEffort(() => recoverUnclosed(this.note)) ?? []) await catchUp(note);
    this.carryover = carryover;
    this.account = carryover?.open(match, this.host(carryover), given);
    return this.account?.match ?? match;
  }

  /** The record comes first: a booking can be made up from it, but not the other way round. */
  save(match: Match): void {
    const wasBehind = this.isBehind();
    this.match = match;
    this.write(match);
    this.account?.book(match);
    clearTimeout(this.retry);
    if (this.isBehind())
      this.retry = setTimeout(() => this.save(match), RETRY_MILLISECONDS).unref();
    else if (wasBehind) this.untold.push(remarks.caughtUp);
  }

  /** Whether the match should go on as a new one, which only one with a carryover can. */
  isFull(state: unknown): boolean {
    const { carryover, match, file } = this;
    if (!carryover || !match || file.size < NEARLY_FULL_BYTES) return false;
    return carryover.leaving(match.game.view(state)) === undefined;
  }

  /** What the person has not been told yet. */
  takeRemarks(): Text[] {
    return this.untold.splice(0);
  }

  /** Makes a last try at whatever failed, and gives what the person should know on leaving. */
  close(): Text[] {
    const { match } = this;
    if (match && this.isBehind()) this.save(match);
    clearTimeout(this.retry);
    if (match && !this.failure) noteLastGame(this.path);
    if (this.unbooked instanceof NotStored) {
      const later = this.note ? remarks.bookedLater : remarks.bookedOnResume(printable(this.path));
      return [...this.takeRemarks(), this.failure ? remarks.neverBooked : later];
    }
    bestEffort(() => this.note?.remove());
    const stake = match && this.account && this.carryover?.leaving(match.game.view(match.state));
    return [...this.takeRemarks(), ...(stake && !this.unbooked ? [stake] : [])];
  }

  private isBehind(): boolean {
    return this.failure !== undefined || this.unbooked instanceof NotStored;
  }

  private write(match: Match): void {
    try {
      this.note ??= bestEffort(() => notePlaying(this.path));
      const conflict = this.file.save(match);
      if (conflict) {
        this.moveOn(match, conflict);
        this.file.save(match);
      }
      if (!this.isLastGame) noteLastGame(this.path);
      [this.failure, this.isLastGame] = [undefined, true];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const failure = words.notSaved(error.text);
      if (!this.failure) this.untold.push(failure);
      this.failure = failure;
    }
  }

  private moveOn({ game }: Match, conflict: Conflict): void {
    const { path, note } = this;
    this.file = RecordFile.fresh(game.name);
    this.note = bestEffort(() => notePlaying(this.path));
    bestEffort(() => note?.remove());
    this.isLastGame = false;
    this.moved = remarks[conflict](printable(path), printable(this.path));
    this.untold.push(this.moved);
  }

  private host({ name }: Carryover<unknown, unknown>): CarryoverHost {
    return {
      tell: (remark) => this.untold.push(remark),
      update: (change) => {
        try {
          updateStored(name, change);
          this.unbooked = undefined;
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          const remark = error instanceof NotStored ? remarks.notBooked(error.text) : error.text;
          if (!this.unbooked) this.untold.push(remark);
          this.unbooked = error;
        }
      },
    };
  }
}

/** Books a game without playing on. Throws an `InputError` if it cannot. */
export async function bookGame(match: Match): Promise<void> {
  const { carryover } = await describeGame(gameNamed(match.game.name));
  carryover?.open(match, { update: (change) => updateStored(carryover.name, change), tell() {} });
}

/** Books a game that its own process may not have. The note stays for as long as that fails. */
async function catchUp(note: Note): Promise<void> {
  try {
    await bookGame((await openGame(note.path)).match);
  } catch (error) {
    if (error instanceof NotStored) return;
    // Killed before its first save, or deleted since: there is nothing to book.
    if (!(error instanceof InputError)) throw error;
  }
  bestEffort(() => note.remove());
}
