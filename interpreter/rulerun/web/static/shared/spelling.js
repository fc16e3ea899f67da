// Forgives a slip of spelling in a search.

/** The fewest wrong, missing, extra or swapped letters that turn `typed` into `word`, or into the start of it. */
function slipsFrom(typed, word) {
  const rows = [Array.from({ length: word.length + 1 }, (_, at) => at)];
  for (let i = 1; i <= typed.length; i++) {
    const row = [i];
    for (let j = 1; j <= word.length; j++) {
      const swapped = i > 1 && j > 1 && typed[i - 1] === word[j - 2] && typed[i - 2] === word[j - 1];
      const changed = rows[i - 1][j - 1] + Number(typed[i - 1] !== word[j - 1]);
      row.push(Math.min(changed, rows[i - 1][j] + 1, row[j - 1] + 1, swapped ? rows[i - 2][j - 2] + 1 : Infinity));
    }
    rows.push(row);
  }
  return Math.min(...rows.at(-1));
}

/** The word of `text` that `typed` is most likely a slip for, or else `typed`. A short word is too near to many others. */
export function respelled(typed, text) {
  let [best, most] = [typed, typed.length >= 8 ? 2 : typed.length >= 5 ? 1 : -1];
  for (const word of most < 0 ? [] : new Set(text.match(/\p{L}+/gu))) {
    const slips = word[0] === typed[0] ? slipsFrom(typed, word) : Infinity;
    if (slips <= most) [best, most] = [word, slips - 1];
  }
  return best;
}
