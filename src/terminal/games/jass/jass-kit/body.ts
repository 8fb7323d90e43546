/** The longest message of jass-kit's protocol takes about a kilobyte. */
export const MAX_BODY_BYTES = 65_536;

/** The text of a request or a reply, or nothing if it is too long to be one of the protocol. */
export async function readBody(body: AsyncIterable<Uint8Array>): Promise<string | undefined> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of body) {
    length += chunk.length;
    if (length > MAX_BODY_BYTES) return undefined;
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}
