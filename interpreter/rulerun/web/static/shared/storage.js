// Remembers a little in this browser: for good, or with `inTab` until the tab is closed.

export function kept(name, inTab = false) {
  try {
    return JSON.parse((inTab ? sessionStorage : localStorage).getItem(`rulerun.${name}`));
  } catch {
    return null;
  }
}

export function keep(name, value, inTab = false) {
  try {
    (inTab ? sessionStorage : localStorage).setItem(`rulerun.${name}`, JSON.stringify(value));
  } catch {
    // A browser that keeps nothing can still play.
  }
}
