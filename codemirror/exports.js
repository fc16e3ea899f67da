// The parts of CodeMirror that go into the bundle. The workshop's own code stays outside it, and needs no build.

export { acceptCompletion, autocompletion } from "@codemirror/autocomplete";
export { defaultKeymap, indentWithTab } from "@codemirror/commands";
export { yamlLanguage } from "@codemirror/lang-yaml";
export { bracketMatching, HighlightStyle, syntaxHighlighting } from "@codemirror/language";
export { setDiagnostics } from "@codemirror/lint";
export { Prec, StateEffect, StateField } from "@codemirror/state";
export { Decoration, EditorView, highlightActiveLineGutter, highlightSpecialChars, hoverTooltip, keymap, lineNumbers } from "@codemirror/view";
export { tags } from "@lezer/highlight";
