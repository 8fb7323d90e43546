// Many tables move in one turn of the event loop. Their messages go out back to back at its end,
// because writes with other work in between each have to wake the receiving side again.

let waiting: (() => void)[] = [];

function sendAll(): void {
  const due = waiting;
  waiting = [];
  for (const send of due) send();
}

/** Every message and answer goes through here, which keeps them in order. */
export function post(send: () => void): void {
  if (waiting.push(send) === 1) setImmediate(sendAll);
}
