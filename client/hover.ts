import { ColorThemeKind, Hover, MarkdownString, type Position, type TextDocument, window } from 'vscode';
import { commandLink, illustrate } from './hoverMarkup';

/** An image cannot inherit the colour of the text around it, so it is drawn in that of the theme's kind. */
const inkByTheme: Readonly<Record<ColorThemeKind, string>> = {
  [ColorThemeKind.Light]: '#1f1f1f',
  [ColorThemeKind.Dark]: '#e0e0e0',
  [ColorThemeKind.HighContrast]: '#ffffff',
  [ColorThemeKind.HighContrastLight]: '#000000',
};

export function themeInk(): string {
  return inkByTheme[window.activeColorTheme.kind];
}

function withCommands(markdown: string, enabledCommands: string[]): MarkdownString {
  return Object.assign(new MarkdownString(markdown), { isTrusted: { enabledCommands } });
}

/** Typesets the formulas in the server's hover, and adds links that search for or compare the one under the pointer. */
export async function illustrateHover(
  hover: Hover | null | undefined,
  document: TextDocument,
  { line, character }: Position,
): Promise<Hover | undefined> {
  const [content] = hover?.contents ?? [];
  if (!hover?.range || !(content instanceof MarkdownString)) return undefined;
  const { typeset } = await import('./typeset');
  const sections = illustrate(content.value, (latex) => typeset(latex, themeInk()));
  const pointer = { uri: document.uri.toString(), line, character };
  const actions =
    `[Find equivalent formulas](${commandLink('eqlens.findEquivalent', pointer)} "Search the workspace") · ` +
    `[Compare](${commandLink('eqlens.compare', pointer)} "Open the compare view")`;
  return new Hover(
    [
      ...sections.map((section) => withCommands(section, ['eqlens.reveal'])),
      withCommands(actions, ['eqlens.findEquivalent', 'eqlens.compare']),
    ],
    hover.range,
  );
}
