// The forms' own state, and all that changes it: where the person is, what they are typing, and the open entry.

import { keep, kept } from "../../shared/storage.js";

const PAUSE_MS = 450;
const timers = new Map();

/**
 * `trail` is the views that were opened from the overview, each {view, path}. `entry` is the form of the last that has a
 * path, as of `loadedFor`. `typing` has, by the key of its field, each value that the file may not have yet. `draft` is
 * the id of the draft that all this is of, since new drafts share a file name.
 */
export function formsOf(page) {
  return { trail: [], entry: null, loadedFor: null, typing: {}, refusals: {}, asText: null, picker: null, search: "", ...page.state.forms };
}

export function update(page, changes) {
  page.set({ forms: { ...formsOf(page), ...changes } });
  const { trail, typing, draft } = formsOf(page);
  if (["trail", "typing", "draft"].some((key) => key in changes)) keep("forms", { draft, trail, typing }, true);
}

export function here(page) {
  return formsOf(page).trail.at(-1) || { view: "home" };
}

/** What the open form is waiting for, in words. */
export function stillNeeded(page) {
  const { entry } = formsOf(page);
  return entry?.asked === here(page).path && entry?.sections?.flatMap(({ rows }) => rows).find((row) => row.needs)?.needs;
}

function show(page, trail) {
  update(page, { trail, search: "", asText: null, picker: null, refusals: {}, newName: "", like: "", arrived: {} });
}

export function go(page, place, from = formsOf(page).trail) {
  const last = from.at(-1);
  show(page, last?.view === place.view && last.path === place.path ? from : [...from, place]);
}

export function back(page) {
  show(page, formsOf(page).trail.slice(0, -1));
}

/** Called after each drawing. It picks up after a reload, follows "Change this rule", and keeps the open entry fresh. */
export function follow(page) {
  const { draft, wanted } = formsOf(page);
  if (!draft) resume(page);
  else if (draft !== page.state.id) update(page, { draft: page.state.id }); // It has been saved under a new name.
  if (page.state.wanted && page.state.wanted !== wanted) {
    update(page, { wanted: page.state.wanted });
    go(page, { view: "entry", path: page.state.wanted }, []);
  }
  load(page);
}

function resume(page) {
  const left = kept("forms", true);
  const isSame = left?.draft === page.state.id && performance.getEntriesByType("navigation")[0]?.type === "reload";
  update(page, { draft: page.state.id, trail: isSame ? left.trail.filter(({ view }) => view !== "waiting") : [] });
  for (const { edit, sent } of isSame ? Object.values(left.typing) : []) if (!sent && edit) page.edit(edit);
}

let loading = null;

/** Ends when the open entry is that of the latest check. */
function load(page) {
  const isStale = () => {
    const [{ entry, loadedFor }, { path }] = [formsOf(page), here(page)];
    return path && page.state.form && (loadedFor !== page.state.form || entry?.asked !== path);
  };
  const catchUp = async () => {
    while (isStale()) {
      const [{ form, checkedText }, { path }] = [page.state, here(page)];
      const entry = await page.ask("entry", { path, text: checkedText }).catch((error) => ({ path, unreadable: error.message }));
      update(page, { entry: { ...entry, asked: path }, loadedFor: form });
    }
  };
  if (isStale()) loading ||= catchUp().finally(() => (loading = null));
  return loading;
}

/** An edit of code carries the text that its row was drawn from, so it finds its place after other edits. */
export function editOf(entry, edit) {
  const base = entry?.texts?.[edit.keys?.join(".")];
  return { path: entry?.path, ...(base === undefined ? {} : { base }), ...edit };
}

/** Makes an edit, and waits until the forms show it. A refusal is shown under the row with this key. */
export async function send(page, edit, rowKey) {
  const without = (refusals) => Object.fromEntries(Object.entries(refusals).filter(([key]) => key !== rowKey));
  update(page, { busy: (formsOf(page).busy || 0) + 1 });
  let made = false;
  try {
    made = await page.edit(edit, { quiet: Boolean(rowKey) });
    update(page, { refusals: without(formsOf(page).refusals) });
  } catch (error) {
    update(page, { refusals: { ...formsOf(page).refusals, [rowKey]: error.message } });
  }
  await load(page);
  update(page, { busy: formsOf(page).busy - 1 });
  return made;
}

/** Adds an entry and opens it. Meanwhile there is nothing to tap a second time. */
export async function add(page, edit) {
  const { trail, entry, newName } = formsOf(page);
  const paths = (form, open) => [
    ...(form.own || []).filter((item) => !item.is_helper).map((item) => item.path),
    ...(open?.sections || []).flatMap(({ rows }) => rows.flatMap(({ parts }) => parts.map((part) => part.open))),
  ];
  const waiting = { view: "waiting", path: edit.on_card ? entry.path : undefined };
  show(page, [...trail, waiting]);
  await page.queue;
  const before = new Set(paths(page.state.form, entry));
  const made = await send(page, edit);
  if (here(page) !== waiting) return;
  const path = made && paths(page.state.form, formsOf(page).entry).findLast((one) => one && !before.has(one));
  if (path) return go(page, { view: "entry", path }, edit.on_card ? trail : []);
  show(page, trail);
  update(page, { newName });
}

function setTyping(page, key, typed) {
  const typing = { ...formsOf(page).typing, [key]: typed };
  if (!typed) delete typing[key];
  update(page, { typing });
}

/** `edit` is null while what is typed is no value yet. With `soon` it is sent after a pause, and else by `commit`. */
export function type(page, key, rowKey, value, edit, soon) {
  setTyping(page, key, { value, edit, rowKey, sent: false });
  clearTimeout(timers.get(key));
  if (soon) timers.set(key, setTimeout(() => commit(page, key), PAUSE_MS));
}

/** A field shows what was typed until the file has it and the focus has left, so that no reply can write over it. */
export async function commit(page, key) {
  const typed = formsOf(page).typing[key];
  clearTimeout(timers.get(key));
  if (!typed || typed.sending) return;
  if (!typed.sent && typed.edit) {
    const sending = { ...typed, sent: true, sending: true };
    setTyping(page, key, sending);
    const made = await send(page, typed.edit, typed.rowKey);
    if (formsOf(page).typing[key] !== sending) return;
    setTyping(page, key, { ...typed, sent: made });
    if (!made && typeof typed.value === "string" && !typed.edit.instant) return;
  }
  if (document.activeElement?.dataset.field !== key || typed.edit?.instant) setTyping(page, key, null);
}
