// How CodeMirror looks. It colours the YAML by itself, and the server says what the words inside effects are.

import * as cm from "../../bundled/codemirror.js";

const [RED, BLUE, GREEN, PURPLE, TEAL, BROWN, GREY] = ["#a12614", "#1d4f9c", "#1f6a43", "#6b3aa0", "#0b6670", "#7a4a08", "#76664f"];
const COLOURS = {
  keyword: RED, operator: GREY, number: PURPLE, text: GREEN, comment: GREY, type: PURPLE,
  action: BLUE, value: BLUE, option: TEAL, state: TEAL, thing: PURPLE, word: GREEN,
};
const WORDS = "0.88rem/1.35 system-ui, sans-serif";

const yamlColours = cm.HighlightStyle.define([
  { tag: cm.tags.propertyName, color: BROWN, fontWeight: "bold" },
  { tag: cm.tags.comment, color: GREY, fontStyle: "italic" },
  { tag: [cm.tags.punctuation, cm.tags.meta], color: GREY },
  { tag: cm.tags.labelName, color: PURPLE },
]);

const theme = cm.EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "2px solid #1673e6", outlineOffset: "-2px" },
  ".cm-scroller": { font: "inherit", scrollbarWidth: "thin" },
  ".cm-content": { padding: "0.5rem 0 7rem" },
  ".cm-gutters": { color: GREY, background: "#f6edd6", border: "0" },
  ".cm-activeLineGutter": { background: "#ecdcb4" },
  ".cm-tooltip": { maxWidth: "min(28rem, 90vw)", background: "#fffdf6", border: "1px solid #b49b6c", borderRadius: "6px", boxShadow: "0 3px 10px #0004" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": { font: "inherit" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "0.25rem 0.5rem" },
  ".cm-tooltip-autocomplete ul li[aria-selected]": { color: "inherit", background: "#ffd267" },
  ".cm-completionDetail": { font: WORDS, color: "#68553f" },
  ".cm-tooltip.cm-completionInfo": { padding: "0" },
  ".cm-diagnostic": { font: WORDS },
  ".cm-diagnosticAction": { padding: "0.3rem 0.6rem", color: "inherit", background: "#ffd267" },
  ".cm-lintRange-error": { backgroundImage: "none", backgroundColor: "#ffd9cf", textDecoration: `underline wavy ${RED}` },
  ".cm-lintRange-warning": { backgroundImage: "none", backgroundColor: "#ffe9ad", textDecoration: "underline wavy #a8740f" },
  ".explanation": { padding: "0.4rem 0.6rem", whiteSpace: "pre-wrap" },
  ".explanation p": { margin: "0.2rem 0 0", font: WORDS },
  ".explanation code": { font: "inherit", color: BLUE },
  ...Object.fromEntries(Object.entries(COLOURS).map(([sort, color]) => [`.sort-${sort}`, { color }])),
});

const newColours = cm.StateEffect.define();

export function showColours(spans) {
  const marks = spans.filter(({ start, end }) => start < end).map(({ start, end, sort }) => cm.Decoration.mark({ class: `sort-${sort}` }).range(start, end));
  return newColours.of(cm.Decoration.set(marks, true));
}

/** Until the server has spoken again, the colours move with the text. */
const effectColours = cm.StateField.define({
  create: () => cm.Decoration.none,
  update: (old, { effects, changes }) => effects.find((effect) => effect.is(newColours))?.value || old.map(changes),
  provide: (field) => cm.Prec.highest(cm.EditorView.decorations.from(field)),
});

/** Indents have meaning, so the rest of a long line hangs below its own start and not at the margin. */
const hangingLines = cm.EditorView.decorations.compute(["doc"], ({ doc }) => {
  const lines = Array.from({ length: doc.lines }, (_, index) => doc.line(index + 1)).filter((line) => line.length > 24);
  return cm.Decoration.set(lines.map(({ text, from }) => {
    const hang = Math.min(text.search(/[^ ]|$/), 16) + 2;
    return cm.Decoration.line({ attributes: { style: `padding-left: calc(${hang}ch + 6px); text-indent: -${hang}ch` } }).range(from);
  }));
});

export const appearance = [
  theme,
  cm.yamlLanguage,
  cm.syntaxHighlighting(yamlColours),
  effectColours,
  cm.EditorView.lineWrapping,
  hangingLines,
  cm.EditorView.scrollMargins.of(() => ({ bottom: 100 })), // A fault that appears below must not cover the line being typed.
  cm.lineNumbers(),
  cm.highlightActiveLineGutter(),
  cm.highlightSpecialChars(),
  cm.bracketMatching(),
];
