/** A short random word. Browsers withhold `crypto.randomUUID` over plain HTTP. */
export function randomWord(): string {
  return Number(crypto.getRandomValues(new Uint32Array(1))).toString(36);
}

export function newId(): string {
  return `${Date.now().toString(36)}-${randomWord()}`;
}

/** A text's length and its FNV-1a hash. Fingerprints are stored, so this can never change. */
export function fingerprint(written: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < written.length; at++) {
    hash = Math.imul(hash ^ written.charCodeAt(at), 0x01000193);
  }
  return `${written.length}-${(hash >>> 0).toString(36)}`;
}
