/** A position waiting to be searched, seen from the side to move. */
@unmanaged
export class Node {
  me: u64;
  them: u64;
  myThreats: u64;
  theirThreats: u64;
  /** What tells this position from the others of its bucket in the table. */
  signature: u64;
  bucket: usize;
  ply: i32;
  priority: i32;
}

export const NODE_BYTES: usize = 64;

export function nodeAt(address: usize): Node {
  return changetype<Node>(address);
}

/** Whether forced moves have brought the turn back to the side that moves in `parent`. */
export function sameSide(parent: Node, child: Node): bool {
  return ((parent.ply ^ child.ply) & 1) === 0;
}
