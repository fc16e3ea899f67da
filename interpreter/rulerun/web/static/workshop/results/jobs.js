// Starts, follows and stops the server's jobs. `page.state.results.runs` has one run of each kind.

import { request } from "../../shared/server.js";

const PAGE = crypto.getRandomValues(new Uint32Array(2)).join("-");
const PATIENCE = 5; // requests in a row that may be lost or turned away
const RETRY_MS = 700;
let line = Promise.resolve(); // Starts and stops reach the server in the order in which they were meant.

export function change(page, changes) {
  page.set({ results: { ...page.state.results, ...changes } });
}

/** `of` is the draft and the settings that the run is for, and `resultOf` those of its result, which may be an older run's. `earlier` is the result before that. */
export function runOf(page, kind) {
  return page.state.results.runs?.[kind] || {};
}

/** A draft's name changes no game, so its results outlast naming it. */
export function isSame(one, other) {
  const part = (of, key) => (key === "text" ? of.text?.replace(/^name: .*$/m, "") : of[key]);
  return Boolean(one && other) && Object.keys({ ...one, ...other }).every((key) => part(one, key) === part(other, key));
}

function update(page, kind, changes) {
  change(page, { runs: { ...page.state.results.runs, [kind]: { ...runOf(page, kind), ...changes } } });
}

async function patiently(send) {
  for (let tries = 1; ; tries++) {
    try {
      return await send();
    } catch (error) {
      if (tries >= PATIENCE || !["away", "too-fast"].includes(error.code)) throw error;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

function inLine(send) {
  const sent = line.then(() => patiently(send));
  line = sent.catch(() => null);
  return sent;
}

function ask(page, name, body) {
  return request(page.state.token, `workshop/${name}`, body);
}

/** Gives the run once it has ended, or nothing if it was stopped here or replaced. */
export async function start(page, kind, of) {
  const ticket = {};
  const isOurs = () => runOf(page, kind).ticket === ticket;
  const earlier = runOf(page, kind).result;
  update(page, kind, { of, ticket, status: "running", problem: "" });
  try {
    const { job } = await inLine(async () => (isOurs() ? page.ask("start_job", { ...of, kind, page: PAGE }) : {}));
    for (let after = 0; isOurs() && runOf(page, kind).status === "running"; ) {
      const { status, problem, number, result } = await patiently(() => ask(page, "job_news", { job, after }));
      after = number;
      if (isOurs() && (result || status !== "running")) update(page, kind, { job, status, problem, ...(result && { result, resultOf: of, earlier }) });
    }
  } catch (error) {
    if (isOurs()) update(page, kind, { status: "failed", problem: error.message });
  }
  return isOurs() ? runOf(page, kind) : undefined;
}

/** With `forget`, the run is made again when it is next wanted. */
export function stop(page, kind, forget = false) {
  if (runOf(page, kind).status !== "running") return;
  update(page, kind, { ticket: null, status: "stopped", problem: "", ...(forget && { of: null }) });
  inLine(() => ask(page, "stop_job", { page: PAGE, kind })).catch(() => null);
}

/** The server would end them by itself, but only after some seconds of silence. */
export function stopOnLeaving(page) {
  const headers = { Authorization: `Bearer ${page.state.token}` };
  const settings = { method: "POST", headers, body: JSON.stringify({ page: PAGE }), keepalive: true };
  addEventListener("pagehide", () => fetch("/api/workshop/stop_job", settings).catch(() => null));
}
