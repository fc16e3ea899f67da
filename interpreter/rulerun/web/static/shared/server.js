// Talks to the server: by requests from the lobby, and from a table by a socket that mends itself.

const LASTING_REFUSALS = ["bad-token", "no-such-table", "not-possible", "full"];
const SILENCE_MS = 3500; // The server sends a beat each second.
const OPENING_MS = 6000;
const REQUEST_MS = 30000;

/** Throws an error with the server's `code` and its message for a person. The code is "away" if there is no answer. */
export async function request(token, name, body = {}) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), REQUEST_MS);
  const headers = { Authorization: `Bearer ${token}` };
  let reply;
  try {
    reply = await (await fetch(`/api/${name}`, { method: "POST", headers, body: JSON.stringify(body), signal: patience.signal })).json();
  } catch {
    reply = { type: "refused", code: "away", message: "The server does not answer. Is `rulerun serve` still running?" };
  }
  clearTimeout(timer);
  if (reply.type === "refused") throw Object.assign(new Error(reply.message), { code: reply.code });
  return reply;
}

/** A patch is `[value]`, or a patch for each key that has changed, `[]` if it is gone. The rest stays the very same. */
export function patched(old, patch) {
  if (Array.isArray(patch)) return patch[0];
  if (!Object.keys(patch).length) return old;
  const copy = Array.isArray(old) ? [...old] : { ...old };
  for (const [key, part] of Object.entries(patch)) {
    if (Array.isArray(part) && !part.length) delete copy[key];
    else copy[key] = patched(old[key], part);
  }
  return copy;
}

/** `hear` is also told "lost", perhaps with `why`, and "shut out". Nothing is sent twice: a tap that was lost must be made again. */
export class Connection {
  constructor(token, hear) {
    Object.assign(this, { hear, wait: 250 });
    this.hello = { token, beat: true, page: crypto.getRandomValues(new Uint32Array(2)).join("-") };
    this.open();
    setInterval(() => this.check(), 500);
    document.addEventListener("visibilitychange", () => this.check());
    addEventListener("online", () => this.socket || this.open());
    addEventListener("pageshow", (event) => event.persisted && this.lose());
  }

  open() {
    if (this.shutOut) return;
    clearTimeout(this.retrying);
    const socket = (this.socket = new WebSocket(`ws://${location.host}/socket`));
    let admitted = false;
    this.why = null;
    // The time of day goes on while a phone sleeps, which its other clocks may not.
    this.due = Date.now() + OPENING_MS;
    socket.onopen = () => socket.send(JSON.stringify(this.hello));
    socket.onclose = () => this.lose();
    socket.onmessage = (event) => {
      const message = JSON.parse(event.data);
      Object.assign(this, { due: Date.now() + SILENCE_MS, wait: 250 });
      if (message.type === "beat") return void this.send(message);
      if (!admitted && message.code === "in-use") return void Object.assign(this, { why: message.message, wait: 1000 });
      this.shutOut = !admitted && LASTING_REFUSALS.includes(message.code);
      admitted = true;
      this.hear(this.shutOut ? { ...message, type: "shut out" } : message);
    };
  }

  check() {
    if (this.socket && Date.now() > this.due) this.lose();
  }

  /** A socket that has died may never say so, and is not waited for. */
  lose() {
    if (!this.socket || this.shutOut) return;
    Object.assign(this.socket, { onopen: null, onclose: null, onmessage: null }).close();
    this.socket = null;
    this.hear({ type: "lost", why: this.why });
    this.retrying = setTimeout(() => this.open(), (this.wait = Math.min(this.wait * 2, 2000)));
  }

  /** Gives whether it went. */
  send(message) {
    const open = this.socket?.readyState === WebSocket.OPEN;
    if (open) this.socket.send(JSON.stringify(message));
    return open;
  }
}
