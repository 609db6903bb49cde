// Starts `sheen lsp` for WGSL and WESL files.
import { commands, window, workspace } from 'vscode';
import { LanguageClient } from 'vscode-languageclient/node';

/** @type {LanguageClient | undefined} */
let client;

export async function deactivate() {
  if (client?.isRunning()) await client.stop();
}

async function restart() {
  await deactivate();
  const command = workspace.getConfiguration('sheen').get('path', 'sheen');
  const documentSelector = ['wgsl', 'wesl'].flatMap((language) =>
    ['file', 'untitled'].map((scheme) => ({ language, scheme })),
  );
  client = new LanguageClient('sheen', 'Sheen', { command, args: ['lsp'] }, { documentSelector });
  await client.start().catch(() => {
    window.showErrorMessage('Sheen could not start. Put sheen on your PATH, or set sheen.path.');
  });
}

/** @param {import('vscode').ExtensionContext} context */
export async function activate({ subscriptions }) {
  subscriptions.push(
    commands.registerCommand('sheen.restart', restart),
    workspace.onDidChangeConfiguration((change) => change.affectsConfiguration('sheen') && restart()),
  );
  await restart();
}
