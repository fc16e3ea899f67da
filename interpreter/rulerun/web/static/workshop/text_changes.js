// Small sums on text. Offsets count UTF-16 units, as JavaScript's own do.

const isLowSurrogate = (text, at) => (text.charCodeAt(at) & 0xfc00) === 0xdc00;

/** The one stretch of `old` to replace, to make `text`. It never parts the halves of an emoji. */
export function difference(old, text) {
  const shorter = Math.min(old.length, text.length);
  let [from, tail] = [0, 0];
  while (from < shorter && old[from] === text[from]) from++;
  if (from && isLowSurrogate(old, from)) from--;
  while (tail < shorter - from && old[old.length - 1 - tail] === text[text.length - 1 - tail]) tail++;
  if (tail && isLowSurrogate(old, old.length - tail)) tail--;
  return { from, to: old.length - tail, insert: text.slice(from, text.length - tail) };
}

export function applied(text, edits) {
  const lastFirst = [...edits].sort((one, other) => one.start - other.start).reverse();
  return lastFirst.reduce((whole, edit) => whole.slice(0, edit.start) + edit.text + whole.slice(edit.end), text);
}

export function lineOf(text, offset) {
  return text.slice(0, offset).split("\n").length;
}

/** Where a line begins, after its indent, and where it ends. */
export function stretchOfLine(text, line) {
  const lines = text.split("\n").slice(0, line);
  const end = lines.join("\n").length;
  return [end - lines.at(-1).trimStart().length, end];
}

/** The indent for a new line after `line`: its own, and more if it opens a block. */
export function indentAfter(line) {
  return line.match(/^ */)[0] + (/:( +[|>][+-]?)? *$/.test(line) ? "  " : "");
}
