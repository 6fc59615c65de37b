import { randomUUID } from 'node:crypto';
import { type Side, sides } from './messages';

const examples: Record<Side, string> = { a: '(x + 1)^2', b: 'x^2 + 2x + 1' };

function formulaCard(side: Side): string {
  const name = side.toUpperCase();
  return `<section class="formula" id="formula-${side}">
    <header>
      <label for="latex-${side}"><span class="badge side-${side}">${name}</span> ${side === 'a' ? 'First' : 'Second'} formula</label>
      <button class="link" id="where-${side}" title="Go to this formula" hidden></button>
    </header>
    <textarea id="latex-${side}" rows="2" spellcheck="false" placeholder="LaTeX, such as ${examples[side]}"></textarea>
    <div class="typeset" id="typeset-${side}"></div>
  </section>`;
}

/**
 * The compare view's page. It holds no text of the author's: that arrives by message, and is set as text. `source` is
 * the origin of the extension's own files, the only ones that the page may load.
 */
export function comparePage(source: string, script: string, style: string): string {
  const nonce = randomUUID();
  const policy = `default-src 'none'; base-uri 'none'; form-action 'none'; img-src data:; style-src ${source}; script-src 'nonce-${nonce}'`;
  return `<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta http-equiv="Content-Security-Policy" content="${policy}">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <link rel="stylesheet" href="${style}">
  <title>Compare Formulas</title>
</head>
<body>
  <main>
    <div class="pair">${sides.map(formulaCard).join('')}</div>
    <div id="verdict" role="status"></div>
    <div id="details"></div>
  </main>
  <script nonce="${nonce}" src="${script}"></script>
</body>
</html>`;
}
