import { listInWords } from '../claims/steps/overlooked';
import { printLatex } from '../formula/print';
import type { Node } from '../formula/tree';
import { misfitLimits } from '../settings/limits/misfits';
import type { Occurrence } from '../workspace/occurrence';
import type { Check } from './check';
import { censusIn, type Census } from './letters/census';
import { tidy, typed } from './letters/retyping';
import { shapesIn } from './shapes/fileShapes';
import { oddStatesIn } from './shapes/kets';
import { boldFormIn, misshapenAmong, partAround, type Misshapen } from './shapes/misshapen';
import { raggedRowsIn } from './shapes/ragged';
import { fixOfReshaping } from './shapes/reshapings';
import { isNamed, shapeInWords } from './shapes/shape';
import type { Clash } from './shapes/sizing';
import type { Suspicion } from './suspicion';

const verbs: Record<Clash['how'], string> = {
  multiplied: 'be multiplied',
  added: 'be added',
  equated: 'be equal',
  stacked: 'be blocks of one matrix',
};

function suspicionOfShapes(misshapen: Misshapen, census: Census): Suspicion {
  const { formula, clash, repairs, sources } = misshapen;
  const { occurrence } = formula;
  const given = new Map(
    sources.flatMap(({ node, source }) =>
      source.occurrence && source.occurrence !== occurrence ? [[source.occurrence, { node, source }] as const] : [],
    ),
  );
  return {
    occurrence,
    span: clash.how === 'multiplied' ? partAround(formula, clash) : clash.parts[1].node,
    evidence: 'syntax',
    related: [...given].slice(0, misfitLimits.relatedPlaces).map(([place, { node, source }]) => ({
      occurrence: place,
      message: `${tidy(printLatex(node))} is ${shapeInWords(source.shape)} by this`,
    })),
    misfit: { of: 'shape', misshapen },
    describe() {
      const [a, b] = clash.parts.map(({ shape }) => shapeInWords(shape));
      const named = sources.filter(({ source }) => isNamed(source.shape.rows) || isNamed(source.shape.columns));
      const sizes = [
        ...new Set(named.map(({ node, source }) => `${typed(occurrence, node)} is ${shapeInWords(source.shape)}`)),
      ];
      // A transpose is lost far more often than anything else goes wrong.
      const transposes = repairs.filter(({ is, nodes }) => is === 'transposing' && nodes.length === 1);
      const [repair, another] = transposes.length > 0 ? transposes : repairs;
      const fix =
        repair && !another ? fixOfReshaping(formula, repair, census, boldFormIn(census, occurrence)) : undefined;
      const sentences = [
        `These cannot ${verbs[clash.how]}: one is ${a} and the other ${b}.`,
        sizes.length > 0 && `Here ${listInWords(sizes.slice(0, misfitLimits.namedSymbols))}.`,
        fix && `${fix.title} to make them fit.`,
      ];
      return { message: sentences.filter(Boolean).join(' '), fix };
    },
  };
}

function plainSuspicion(occurrence: Occurrence, span: Node, message: string): Suspicion {
  return { occurrence, span, evidence: 'syntax', related: [], misfit: { of: 'plain' }, describe: () => ({ message }) };
}

export const shapeMismatch: Check<'shape-mismatch'> = {
  code: 'shape-mismatch',
  severity: 'warning',
  says: 'These matrices or vectors cannot be multiplied, added or equated.',
  explanation:
    'The sizes in a product, a sum or an equation cannot fit, by what the text declares and what its other equations show, a vector is set equal to a number, or a row of a matrix has another length than the rest.',
  *inDocument(snapshot, document) {
    const census = censusIn(snapshot, document);
    for (const occurrence of census.occurrences) {
      for (const { row, usual } of raggedRowsIn(occurrence))
        yield plainSuspicion(
          occurrence,
          row,
          `This row has ${row.args.length} ${row.args.length === 1 ? 'entry' : 'entries'}, and the others have ${usual}.`,
        );
      for (const { term, isKet } of oddStatesIn(occurrence.formula))
        yield plainSuspicion(
          occurrence,
          term,
          isKet ? 'This is a ket, and it stands beside a bra.' : 'This is a bra, and it stands beside a ket.',
        );
    }
    for (const misshapen of misshapenAmong(yield* shapesIn(snapshot, document), census))
      yield suspicionOfShapes(misshapen, census);
  },
};
