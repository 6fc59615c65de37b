import type { Token } from '../../tex/token';
import { spell } from '../../tex/tokenize';
import { TokenStream } from '../../tex/tokenStream';
import { invisible, textCommands } from '../notation/layout';
import { fonts, fontSwitches } from '../notation/symbols';
import { unitCommands, unitPrefixes } from '../notation/units';

const powersBefore = new Map([
  ['\\square', '2'],
  ['\\cubic', '3'],
]);
const powersAfter = new Map([
  ['\\squared', '2'],
  ['\\cubed', '3'],
]);
const products = new Set(['.', '~', '\\,', '\\cdot', '\\ ', '\\;']);

interface Factor {
  name: string;
  power: string;
  readonly divides: boolean;
}

function onlyStyles(command: string): boolean {
  return command === '\\cancel' || [fonts, fontSwitches, textCommands, invisible].some((table) => table.has(command));
}

/** The factors of a unit in siunitx's commands or in plain letters. A sticky `\per` divides by all that follows it. */
function factorsOf(tokens: readonly Token[], isPerSticky: boolean): Factor[] {
  const stream = TokenStream.of(tokens);
  const argument = (): string => spell(stream.shortGroup() ?? stream.argument() ?? []).replace(/[{} ]/g, '');
  const factors: Factor[] = [];
  let [power, divides] = ['', false];
  /** The factor that more letters would go on with. */
  let open: Factor | undefined;
  const add = (letters: string): Factor => {
    if (!open) factors.push((open = { name: '', power, divides }));
    open.name += letters;
    power = '';
    divides &&= isPerSticky;
    return open;
  };
  for (let token = stream.nextVisible(); token; token = stream.nextVisible()) {
    const { kind, text } = token;
    const last = factors.at(-1);
    if (text === '\\highlight') argument();
    else if (kind === 'open' || kind === 'close' || text === '$' || onlyStyles(text)) continue;
    else if ((text === '\\of' || text === '_') && last) last.name += `_${argument()}`;
    else if (unitPrefixes.has(text)) add(unitPrefixes.get(text)!);
    else if (kind === 'character' && !products.has(text) && text !== '/' && text !== '^') add(text);
    else {
      if (text === '\\per' || text === '/') divides = true;
      else if (text === '\\raiseto' || powersBefore.has(text)) power = powersBefore.get(text) ?? argument();
      else if (text === '^' || text === '\\tothe' || powersAfter.has(text)) {
        const raised = powersAfter.get(text) ?? argument();
        if (last && raised !== '\\circ') last.power = raised;
        else add('°');
        if (raised === '\\circ') continue;
      } else if (!products.has(text)) add(unitCommands.get(text) ?? text.slice(1));
      open = undefined;
    }
  }
  return factors;
}

/** The name of a unit, as in "kg·m/s^2". */
export function unitOf(tokens: readonly Token[], isPerSticky: boolean): string {
  return factorsOf(tokens, isPerSticky)
    .map(({ name, power, divides }, at) => {
      if (at === 0 && divides) return `${name}^-${power || 1}`;
      return `${at === 0 ? '' : divides ? '/' : '·'}${name}${power && `^${power}`}`;
    })
    .join('');
}
