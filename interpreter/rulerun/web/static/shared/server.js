// Talks to the server, and remembers a little in this browser.

const LASTING_REFUSALS = ["bad-token", "no-such-table", "not-possible", "full"];

export function kept(name) {
  try {
    return JSON.parse(localStorage.getItem(`rulerun.${name}`));
  } catch {
    return null;
  }
}

export function keep(name, value) {
  try {
    localStorage.setItem(`rulerun.${name}`, JSON.stringify(value));
  } catch {
    // A browser that keeps nothing can still play.
  }
}

/** Throws an error with the server's `code` and its message for a person. */
export async function request(token, name, body = {}) {
  const asking = { method: "POST", headers: { Authorization: `Bearer ${token}` }, body: JSON.stringify(body) };
  let reply;
  try {
    reply = await (await fetch(`/api/${name}`, asking)).json();
  } catch {
    reply = { type: "refused", code: "away", message: "The server does not answer. Is `rulerun serve` still running?" };
  }
  if (reply.type === "refused") throw Object.assign(new Error(reply.message), { code: reply.code });
  return reply;
}

/** A patch is `[value]`, or a patch for each key that has changed, `[]` if it is gone. The rest stays the very same. */
export function patched(old, patch) {
  if (Array.isArray(patch)) return patch[0];
  const copy = Array.isArray(old) ? [...old] : { ...old };
  for (const [key, part] of Object.entries(patch)) {
    if (Array.isArray(part) && !part.length) delete copy[key];
    else copy[key] = patched(old[key], part);
  }
  return copy;
}

/** Keeps a socket open, and gives a function that sends on it. `hear` is also told "lost" and "shut out". */
export function connect(hello, hear) {
  let socket;
  let wait = 250;
  function open() {
    let admitted = false;
    let shutOut = false;
    socket = new WebSocket(`ws://${location.host}/socket`);
    socket.onopen = () => socket.send(JSON.stringify(hello()));
    socket.onmessage = (event) => {
      const message = JSON.parse(event.data);
      shutOut = !admitted && LASTING_REFUSALS.includes(message.code);
      admitted = true;
      wait = 250;
      hear(shutOut ? { ...message, type: "shut out" } : message);
    };
    socket.onclose = () => {
      if (shutOut) return;
      hear({ type: "lost" });
      setTimeout(open, (wait = Math.min(wait * 2, 3000)));
    };
  }
  open();
  return (message) => socket.readyState === WebSocket.OPEN && socket.send(JSON.stringify(message));
}
