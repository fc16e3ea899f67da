// Starts `rulerun lsp` once a rule file is open. The files stay YAML, so other extensions work in them as before.

const { window, workspace } = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

const HEADER = /^[\s{]*["']?rulerun["']? *:[ \t]*["']?\d/m;

let client;

function startFor(document) {
  if (client || document.languageId !== "yaml" || !HEADER.test(document.getText())) return;
  const command = workspace.getConfiguration("rulerun").get("path");
  const documentSelector = ["file", "untitled"].map((scheme) => ({ scheme, language: "yaml" }));
  client = new LanguageClient("rulerun", "rulerun", { command, args: ["lsp"] }, { documentSelector });
  client.start().catch(() => {
    window.showErrorMessage(`Could not run "${command} lsp". Give the program's full path in the setting rulerun.path.`);
  });
}

exports.activate = (context) => {
  context.subscriptions.push(
    workspace.onDidOpenTextDocument(startFor),
    workspace.onDidChangeTextDocument((event) => startFor(event.document)),
  );
  workspace.textDocuments.forEach(startFor);
};

exports.deactivate = () => (client?.isRunning() ? client.stop() : undefined);
