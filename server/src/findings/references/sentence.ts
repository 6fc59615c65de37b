import { setOf } from '../../formula/notation/table';
import { blocksAround, type Occurrence } from '../../workspace/occurrence';
import { countWhile } from '../../workspace/place';
import { anyWordOf, sentenceAfter, sentenceBefore } from '../prose';

// English, and a little of seven other languages.
const deriving = anyWordOf(`gives?, giving, gave, yield(?:s|ed|ing)?, get(?:s|ting)?, got, obtain(?:s|ed|ing)?,
  finds?, found, becomes?, became, leads?, leading to, leaves, arriv(?:e|es|ed|ing), follows?, impl(?:y|ies|ying),
  result(?:s|ed|ing)?, reduc(?:e|es|ed|ing), simplif[a-z]+, solv(?:e|es|ed|ing), solutions?, answers?, deriv(?:e|es|ed|ing),
  dedu[a-z]+, conclu[a-z]+, recover(?:s|ed|ing)?, (?:re)?produc(?:e|es|ed|ing), shows?, prov(?:e|es|ed|ing), verif[a-z]+,
  substitut[a-z]+, insert(?:ed|ing)?, plug(?:ged|ging)?, rearrang[a-z]+, rewrit[a-z]+, combin(?:e|ed|ing), collect(?:ed|ing)?,
  (?:add|subtract|expand|factor|equat|integrat|differentiat|divid|multiply|evaluat|comput|calculat|eliminat|cancell?)(?:e|ed|ing)?,
  hence, thus, therefore, whence, consequently, accordingly, finally, altogether, equivalently, end up, left with,
  ergibt, ergeben, erhält, erhalten, folgt, folglich, liefert, somit, daher, damit, also gilt, einsetzen, umstellen, wird,
  donne, obtient, obtenons, trouve, devient, donc, ainsi, alors, d'où, obtemos, obtém, temos, resulta, portanto, logo, assim,
  então, obtenemos, obtiene, tanto, entonces, luego, ottiene, otteniamo, quindi, dunque, получ[а-я]+, следовательно, отсюда,
  得, 因此, 所以, 于是, 从而, 故, 则, 即, 推出, 代入, 化简`);

/** These bring in a result too, unless the sentence says that it is an old one. */
const leadingOn = anyWordOf('so, then, or, i\\.e, that is, in other words, means, we have, one has, we see');

const concluding = anyWordOf(`follows, results, is obtained, as (?:required|desired|claimed|expected), proves?, proving,
  which (?:is|was|agrees|matches|shows), in agreement, agrees, q\\.?e\\.?d, qedhere, folgt`);

const recalling =
  anyWordOf(`recall(?:ing)?, remember, again, as before, earlier, above, as we (?:saw|have seen), restat[a-z]+, repeat(?:ed)?,
  erinner[a-z]+, rappel[a-z]+, lembr[a-z]+, record[a-z]+, 回顾, 回忆`);

/** What stands in any other environment is a theorem's statement, a step of its proof or an exercise's answer. */
const plainEnvironments = setOf('itemize enumerate description center minipage frame columns column quote multicols');

/** Whether a display only calls an earlier one to mind. One that was arrived at is the point of its sentence. */
export function onlyRecalls(later: Occurrence, earlier: Occurrence): boolean {
  const sentence = sentenceBefore(later);
  if (deriving.test(sentence) || concluding.test(sentenceAfter(later)) || continuesDisplay(later, earlier))
    return false;
  const environments = blocksAround(later).filter(({ kind }) => kind === 'environment');
  if (environments.some(({ name }) => name === 'subequations')) return false;
  if (recalling.test(sentence)) return true;
  return !leadingOn.test(sentence) && environments.every(({ name }) => plainEnvironments.has(name));
}

/** A display right below another is the next line of a derivation, or one of a list. */
function continuesDisplay(later: Occurrence, earlier: Occurrence): boolean {
  const { passage, region } = later;
  const above = passage.regions[countWhile(passage.regions, ({ start }) => start < region.start) - 1];
  if (!above?.display || above === earlier.region) return false;
  return !/\p{L}/u.test(passage.text.slice(above.end, region.start).replace(/\\[a-zA-Z]+|\{#.*\}|%.*|<!--.*-->/g, ''));
}
