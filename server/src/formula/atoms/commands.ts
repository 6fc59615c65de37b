import type { Token } from '../../tex/token';
import { bigOperatorSigns, integralSigns, newtonDots, seriesSigns } from '../notation/calculus';
import { latexWords, packageWords } from '../notation/functions';
import * as layout from '../notation/layout';
import * as operators from '../notation/operators';
import { shorthands } from '../notation/packages';
import {
  accents,
  constants,
  fonts,
  fontSwitches,
  greekLetters,
  letterSpellings,
  otherLetters,
} from '../notation/symbols';
import { entries } from '../notation/table';
import { emitLetter, emitSign, readPrime, readUnderscore } from './characters';
import {
  readDots,
  readEnvironment,
  readGeneralFraction,
  readPlainRoot,
  readRoot,
  readUnknown,
  twoRows,
} from './constructs';
import { readAccent, readFont } from './fonts';
import {
  readDiscarded,
  readHorizontalSpace,
  readInterText,
  readKern,
  readLabel,
  readOptional,
  readReference,
  readRegister,
  readRowEnd,
  readSpace,
  readWrapper,
} from './layout';
import { physicsReaders, readPhysicsMeaning } from './physics';
import { quantityReaders } from './quantities';
import type { AtomReader, CommandReader } from './reader';
import { readShorthand } from './shorthands';
import {
  extensibleArrow,
  readBuiltRelation,
  readNot,
  readOwnOperator,
  readOwnSign,
  readSizedBracket,
  readStacked,
} from './signs';
import { readText } from './text';

/** What reads each known command. A later entry replaces an earlier one. */
function readerTable(): Map<string, CommandReader> {
  const table = new Map<string, CommandReader>();
  const add = (names: Iterable<string>, read: CommandReader): void => {
    for (const name of typeof names === 'string' ? entries(names) : names) table.set(name, read);
  };
  const { signSpellings, relations, infixLevels, closerOf, closers, bars, quantifiers, scriptMarks } = operators;
  const signs = [signSpellings, relations, infixLevels, closerOf, closers, bars, quantifiers, scriptMarks];
  for (const family of [...signs, integralSigns, seriesSigns, bigOperatorSigns, new Set(signSpellings.values())]) {
    add(family.keys(), (reader, command) => emitSign(reader, signSpellings.get(command.text) ?? command.text, command));
  }
  add([...greekLetters, ...otherLetters, ...constants, ...letterSpellings.keys()], (reader, command) =>
    emitLetter(reader, letterSpellings.get(command.text) ?? command.text, command),
  );
  add('\\nabla', (reader, command) => emitSign(reader, '\\nabla', command));
  add(
    [...latexWords, ...packageWords].map((word) => `\\${word}`),
    (reader, command) => reader.emit('word', command.text.slice(1), command),
  );
  add(shorthands.keys(), (reader, command) => readShorthand(reader, command, shorthands.get(command.text)!));
  add(fonts.keys(), readFont);
  add(fontSwitches.keys(), (reader, command) => (reader.font = fontSwitches.get(command.text)!));
  add(accents.keys(), readAccent);
  add(newtonDots.keys(), readDots);
  add(layout.invisible, () => undefined);
  add(layout.discarded.keys(), readDiscarded);
  add([...layout.wrappers.keys(), ...layout.annotations], readWrapper);
  add(layout.textCommands.keys(), readText);
  add(layout.references, readReference);
  add(layout.spaces.keys(), readSpace);
  add(layout.kerns, readKern);
  add(layout.bracketSizes.keys(), readSizedBracket);
  add(layout.rowEnds, readRowEnd);
  add(layout.registers, readRegister);
  add('\\intertext \\shortintertext', readInterText);
  add('\\displaybreak \\pagebreak \\nopagebreak \\linebreak \\MoveEqLeft', readOptional);
  add('\\hspace \\mspace', readHorizontalSpace);
  add('\\frac \\dfrac \\tfrac \\cfrac \\nicefrac \\sfrac \\flatfrac', twoRows('\\frac'));
  add('\\binom \\dbinom \\tbinom', twoRows('\\binom'));
  add('\\genfrac', readGeneralFraction);
  add('\\sqrt', readRoot);
  add('\\root', readPlainRoot);
  add('\\begin', readEnvironment);
  add('\\overset \\underset \\stackrel', readStacked);
  add('\\xrightarrow \\xlongrightarrow', extensibleArrow('\\to'));
  add('\\xleftarrow \\xlongleftarrow', extensibleArrow('\\gets'));
  add('\\xmapsto', extensibleArrow('\\mapsto'));
  add('\\xleftrightarrow \\xlongleftrightarrow', extensibleArrow('\\leftrightarrow'));
  add('\\xhookrightarrow', extensibleArrow('\\hookrightarrow'));
  add('\\xrightharpoonup', extensibleArrow('\\rightharpoonup'));
  add('\\xrightleftharpoons \\xleftrightharpoons', extensibleArrow('\\rightleftharpoons'));
  add('\\xLeftarrow', extensibleArrow('\\impliedby'));
  add('\\xRightarrow \\xLongrightarrow', extensibleArrow('\\implies'));
  add('\\xLeftrightarrow \\xLongleftrightarrow', extensibleArrow('\\iff'));
  add('\\xlongequal', extensibleArrow('='));
  add('\\buildrel', readBuiltRelation);
  add('\\not', readNot);
  add('\\mathrel \\mathbin', readOwnSign);
  add('\\mathop', readOwnOperator);
  add('\\prime', readPrime);
  add('\\_', readUnderscore);
  add('\\label \\tag', readLabel);
  for (const [names, read] of Object.entries({ ...quantityReaders, ...physicsReaders })) add(names, read);
  return table;
}

let commandReaders: Map<string, CommandReader> | undefined;

export function readCommand(reader: AtomReader, command: Token): void {
  commandReaders ??= readerTable();
  const read = commandReaders.get(command.text);
  // A project that draws its own \widebar or \cancel means what everyone does.
  const takesArguments =
    command.opaque === 'draws' ||
    (command.opaque === 'symbol' && reader.ahead()?.kind === 'open' && reader.ahead(1)?.kind !== 'close');
  if (command.opaque === 'computes' || (takesArguments && !read)) {
    const { text, start, end } = command;
    reader.notes.unexpanded.push({ text: `${text} cannot be expanded in full`, start, end });
  }
  if (!readPhysicsMeaning(reader, command)) (read ?? readUnknown)(reader, command);
}

/** Whether a command has a meaning in formulas without being defined. */
export function isNotation(command: string): boolean {
  return (commandReaders ??= readerTable()).has(command);
}
