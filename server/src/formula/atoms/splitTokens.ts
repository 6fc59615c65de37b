import type { Token } from '../../tex/token';

/** The items of a list in an argument. A mark inside braces parts nothing. */
export function splitTokens(tokens: readonly Token[], mark: string): Token[][] {
  const items: Token[][] = [[]];
  let depth = 0;
  for (const token of tokens) {
    if (token.kind === 'open') depth++;
    else if (token.kind === 'close') depth--;
    if (depth === 0 && token.text === mark) items.push([]);
    else items.at(-1)!.push(token);
  }
  return items;
}
