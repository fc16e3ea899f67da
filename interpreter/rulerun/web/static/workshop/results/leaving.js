// Takes the draft out of the workshop: to a table at one of its moments, to the printer, or to the lobby.

import { request } from "../../shared/server.js";
import { keep, kept } from "../../shared/storage.js";
import { runOf, start } from "./jobs.js";

const KEPT_TRIALS = 20;

/** A browser opens a tab only during a press, so that is done before the job. If it will not, this tab is used. */
async function inNewTab(page, kind, settings, waiting, addressOf) {
  if (runOf(page, kind).status === "running") return;
  const tab = window.open("", "_blank");
  tab?.document.body.append(waiting);
  try {
    const ended = await start(page, kind, { text: await page.namedText(), ...settings });
    if (ended?.status !== "done") throw new Error(ended?.problem || "That was stopped.");
    const address = new URL(await addressOf(ended), location.href).href;
    if (tab) tab.location.replace(address);
    else location.assign(address);
  } catch (error) {
    tab?.close();
    page.notify(error.message, 12);
  }
}

export function playFromHere(page, moment, directions) {
  return inNewTab(page, "trial", moment, "Setting the table…", async ({ result: { table, name } }) => {
    const seat = `You play ${name}${moment.without ? ", in the game without your file" : ""}.`;
    const hint = `${seat} ${directions}`;
    keep("trials", [{ table, hint, turn: moment.turn, workshop: location.hash }, ...(kept("trials") || [])].slice(0, KEPT_TRIALS));
    return `/#table=${(await request(page.state.token, "resume", { table })).token}`;
  });
}

export function printSheet(page) {
  return inNewTab(page, "sheet", {}, "Making the sheet…", ({ job }) => `/sheet/${job}/index.html`);
}

/** The lobby ticks the rule that was saved last, and has the seats to fill. */
export async function startGame(page) {
  if (await page.saveNamed()) location.hash = "";
}
