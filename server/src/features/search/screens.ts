import { judge } from '../../equivalence/judge';
import { renamedBy, sameTree, type Judgement } from '../../equivalence/judgement';
import { changesMeaning, renamingOfTree } from '../../equivalence/renaming';
import { hasTraits } from '../../formula/letters/marks';
import { hasResearchNotation } from '../../formula/letters/research';
import { catalogueOf } from '../../indexing/catalogue/catalogue';
import { haveSameVariables, haveStandIns } from '../../indexing/confirm';
import type { Settings } from '../../settings/settings';
import type { Form } from '../../workspace/form';
import { isAboutSame, isLone, type Candidate, type Reach } from './candidates';
import type { Inquiry } from './inquiry';
import { isInChain, noVerdict } from './match';
import { type Asked } from './statedMatch';

/** A first verdict, with little work; none for a candidate that is not worth even that. */
export function screen(settings: Settings, asked: Asked, candidate: Candidate, reach: Reach): Judgement | undefined {
  const [query, { form }] = [asked.form, candidate];
  if (form.hash === query.hash) return sameTree;
  if (asked.flaw) return undefined;
  // Refuting every renaming of matrices or fields takes a hundred times as long as stand-ins take to find one.
  const matchOnly = [query, form].some(({ tree }) => hasResearchNotation(tree)) && !haveSameLetters(query, form);
  // The model is still asked.
  if (matchOnly && !isPromising(query, candidate) && !haveStandIns(query, form)) return noVerdict;
  // A step lists no look-alikes.
  if (asked.role === 'step' && !isAboutSame(query, form, reach)) return undefined;
  const renaming = !isTooSmallToRename(asked, form, settings);
  return judge(query.tree, form.tree, { renaming, matchOnly, unexplained: true });
}

/** A hover evaluates a formula that shares no key with its own, and no stand-ins, only from this cosine on. */
const promisingCosine = 0.85;

/** The same with less work still, for a hover. Only a match is of interest, and the keys stand in for failing evaluations. */
export function glance(
  { snapshot, effort }: Inquiry,
  asked: Asked,
  { form, card, sharesKey, cosine }: Candidate,
): Judgement | undefined {
  const query = asked.form;
  if (form.hash === query.hash) return sameTree;
  if (asked.flaw) return undefined;
  const own = catalogueOf(snapshot).cardOf(query);
  const renaming = !isTooSmallToRename(asked, form, snapshot.settings);
  const differsAsNamed = own.differsInValues(card);
  if (!renaming && differsAsNamed) return undefined;
  const isOfShape = own.shape === card.shape;
  if (isOfShape && differsAsNamed && !hasTraits(query.tree) && !hasTraits(form.tree)) {
    const pairing = renamingOfTree(query.tree, form.tree);
    if (pairing && !changesMeaning(query.tree, form.tree, pairing)) return renamedBy(pairing, 'standard-form');
  }
  const isPromising =
    isOfShape ||
    ((sharesKey || cosine >= promisingCosine || (!effort?.isSpent && haveStandIns(query, form))) &&
      effort?.allows(query, form));
  return isPromising ? judge(query.tree, form.tree, { renaming, matchOnly: true, unexplained: true }) : undefined;
}

/** Formulas seldom have three or more variables in common by chance, so such a pair is worth solving. */
function haveSameLetters(a: Form, b: Form): boolean {
  return a.variableCount >= 3 && haveSameVariables(a.tree, b.tree);
}

function isPromising(query: Form, { form, sharesKey }: Candidate): boolean {
  return sharesKey || form.variableCount === query.variableCount;
}

/** In other letters, a lone symbol or a short step such as `E = K` is everywhere. */
export function isTooSmallToRename(asked: Asked, form: Form, { minSize }: Settings): boolean {
  return isLone(asked.form.tree) || isLone(form.tree) || (isInChain(asked) && asked.form.size < minSize);
}
