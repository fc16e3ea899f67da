// Runs on the printable sheet: adds a button, and opens the browser's own dialog.

const button = Object.assign(document.createElement("button"), { type: "button", textContent: "Print", onclick: () => print() });
document.body.prepend(button);
addEventListener("load", () => print());
