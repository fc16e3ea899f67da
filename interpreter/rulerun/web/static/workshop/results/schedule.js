// Decides which jobs the draft needs, and when they start.

import { change, isSame, runOf, start, stop, stopOnLeaving } from "./jobs.js";

export const GAMES = [1000, 10000, 100000];
const KINDS = ["at_work", "playtest", "odds"];
const QUIET_MS = 500; // after a check, in which the typing may go on
let timer;

/** More games are new games, so that the choice to go on cannot bias their verdict. */
export function wanted({ text, beneath, results }, kind) {
  const { players, sample = 1, more } = results;
  const round = isSame(more?.of, { text, players }) ? more.round : 0;
  return { text, beneath, ...{ at_work: { players, seed: sample }, odds: { players, games: GAMES[round], seed: round + 1 } }[kind] };
}

export function isCurrent(page, kind) {
  return isSame(runOf(page, kind).resultOf, wanted(page.state, kind));
}

export function isReady({ sound, text, checkedText }) {
  return sound && text === checkedText;
}

export function errorsInPlay(page) {
  return isCurrent(page, "playtest") && runOf(page, "playtest").result.faults.some((fault) => fault.severity === "error");
}

export async function run(page, kind) {
  if (isReady(page.state) && (await start(page, kind, wanted(page.state, kind)))) advance(page);
}

/** The odds wait for the playtest, so that no more than two jobs run, and none measures rules that go wrong. */
function advance(page) {
  for (const kind of isReady(page.state) ? KINDS : []) {
    if (isSame(runOf(page, kind).of, wanted(page.state, kind))) continue;
    if (kind === "odds" && (runOf(page, "playtest").status === "running" || errorsInPlay(page))) stop(page, kind, true);
    else run(page, kind);
  }
}

export function choose(page, settings) {
  change(page, settings);
  advance(page);
}

export function checked(page) {
  if (timer === undefined) stopOnLeaving(page);
  for (const kind of KINDS.filter((one) => !isSame(runOf(page, one).of, wanted(page.state, one)))) stop(page, kind, true);
  clearTimeout(timer);
  timer = setTimeout(() => advance(page), page.state.results.runs ? QUIET_MS : 0);
}
