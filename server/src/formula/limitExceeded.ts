import { formulaLimits } from '../settings/limits/formula';

const messages = {
  tokens: `longer than the limit of ${formulaLimits.tokens} tokens`,
  nesting: `nested deeper than the limit of ${formulaLimits.nesting} brackets`,
  depth: `deeper than the limit of ${formulaLimits.depth} operations inside one another`,
};

/** Abandons a region from any depth of the reader. It never leaves this layer. */
export class LimitExceeded extends Error {
  constructor(limit: keyof typeof messages) {
    super(messages[limit]);
  }
}
