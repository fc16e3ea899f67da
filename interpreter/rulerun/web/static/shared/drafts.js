// Keeps the workshop's drafts in this browser, so that a reload or a crash loses no typing.
// A draft is {name, text, base, version, title, game, original}. `base` is the text as it was opened or saved, and
// `version` is that file's, or null if there is none yet. `game` and `original`, which it is a copy of, are keys of the
// lobby's. A new draft that has been saved leaves only {savedAs}.

const DAY_MS = 24 * 60 * 60 * 1000;

export const fileId = (name) => `file:${name}`;

export function newDraft({ name, text, game = null, original = null }, base = text) {
  return { id: crypto.getRandomValues(new Uint32Array(2)).join("-"), name, text, base, version: null, game, original };
}

export function addressOf(id) {
  return id.startsWith("file:") ? `#workshop=${encodeURIComponent(id.slice("file:".length))}` : `#workshop&draft=${id}`;
}

export class DraftStore {
  /** Servers of different folders may take turns at one address. */
  constructor(folder) {
    this.prefix = `rulerun.draft.${folder}.`;
  }

  read(id) {
    try {
      return JSON.parse(localStorage.getItem(this.prefix + id));
    } catch {
      return null;
    }
  }

  /** Gives whether the browser has kept it. */
  write(id, draft) {
    try {
      localStorage.setItem(this.prefix + id, JSON.stringify({ ...draft, when: Date.now() }));
      return true;
    } catch {
      return false;
    }
  }

  remove(id) {
    if (this.read(id)) localStorage.removeItem(this.prefix + id);
  }

  all() {
    try {
      const ids = Object.keys(localStorage).filter((key) => key.startsWith(this.prefix)).map((key) => key.slice(this.prefix.length));
      return ids.map((id) => ({ ...this.read(id), id }));
    } catch {
      return [];
    }
  }

  /** The latest comes first. */
  unsaved() {
    return this.all().filter((draft) => draft.text !== draft.base).sort((one, other) => other.when - one.when);
  }

  /** Forgets old drafts that hold no typing. */
  prune() {
    for (const draft of this.all()) if (draft.text === draft.base && draft.when < Date.now() - DAY_MS) this.remove(draft.id);
  }
}
