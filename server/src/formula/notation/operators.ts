import { bySpelling, entries, setOf } from './table';

const tex = String.raw;

/** Other spellings of the signs in this file. */
export const signSpellings = bySpelling({
  '-': '− – —',
  '\\pm': '±',
  '\\mp': '∓',
  '\\cdot': tex`· ⋅ ∙ \cdotp \centerdot \vdot \dotproduct`,
  '\\times': tex`× \cross \crossproduct \cp`,
  '/': tex`∕ \slash`,
  '\\div': tex`÷ \divisionsymbol`,
  '*': tex`∗ \ast \*`,
  '=': tex`＝ \equal`,
  ':=': tex`≔ ≜ ≝ \Coloneqq \coloneqq \coloneq \triangleq \defeq \eqdef \colonequals`,
  '=:': tex`≕ \eqqcolon \eqcolon \equalscolon`,
  '\\ne': tex`≠ \neq`,
  '<': tex`\lt`,
  '>': tex`\gt`,
  '\\le': tex`≤ ⩽ ≦ \leq \leqslant \leqq`,
  '\\ge': tex`≥ ⩾ ≧ \geq \geqslant \geqq`,
  '\\lesssim': tex`≲ \apprle`,
  '\\gtrsim': tex`≳ \apprge`,
  '\\preceq': '⪯ ≼',
  '\\succeq': '⪰ ≽',
  '\\prec': '≺',
  '\\succ': '≻',
  '\\doteq': '≐',
  '\\parallel': tex`∥ \shortparallel \varparallel`,
  '\\ni': tex`∋ \owns`,
  '\\uparrow': '↑',
  '\\downarrow': '↓',
  '\\star': '⋆',
  '\\bullet': '•',
  '\\&': tex`\And`,
  '\\bigcup': '⋃',
  '\\bigcap': '⋂',
  '\\iiint': '∭',
  '\\llbracket': tex`⟦ \lBrack`,
  '\\rrbracket': tex`⟧ \rBrack`,
  '\\ll': '≪',
  '\\gg': '≫',
  '\\approx': tex`≈ \thickapprox \approxeq`,
  '\\equiv': '≡',
  '\\sim': tex`∼ \thicksim`,
  '\\simeq': '≃',
  '\\cong': '≅',
  '\\propto': tex`∝ \varpropto`,
  '\\in': '∈',
  '\\notin': '∉',
  '\\subset': '⊂',
  '\\subseteq': '⊆',
  '\\supset': '⊃',
  '\\supseteq': '⊇',
  '\\perp': '⊥ ⟂',
  '\\to': tex`→ ⟶ \rightarrow \longrightarrow`,
  '\\gets': tex`← \leftarrow \longleftarrow`,
  '\\leftrightarrow': tex`⟷ ↔ \longleftrightarrow`,
  '\\mapsto': tex`↦ ⟼ \longmapsto`,
  '\\implies': tex`⇒ ⟹ \Rightarrow \Longrightarrow`,
  '\\impliedby': tex`⇐ \Leftarrow \Longleftarrow`,
  '\\iff': tex`⇔ ⟺ \Leftrightarrow \Longleftrightarrow`,
  '\\therefore': '∴',
  '\\because': '∵',
  '\\wedge': '∧',
  '\\vee': '∨',
  '\\neg': tex`¬ \lnot`,
  '\\forall': '∀',
  '\\exists': '∃',
  '\\cup': '∪',
  '\\cap': '∩',
  '\\setminus': tex`∖ \textbackslash \backslash \smallsetminus`,
  '\\circ': '∘',
  '\\otimes': '⊗',
  '\\oplus': '⊕',
  '\\odot': '⊙',
  '\\bmod': tex`\mod`,
  '\\mid': tex`∣ \shortmid`,
  ':': tex`： \colon \vcentcolon \ordinarycolon`,
  ',': '， 、',
  ';': '；',
  '.': tex`。 \ldotp`,
  '(': tex`（ \lparen \lgroup`,
  ')': tex`） \rparen \rgroup`,
  '[': tex`\lbrack`,
  ']': tex`\rbrack`,
  '\\{': tex`\lbrace`,
  '\\}': tex`\rbrace`,
  '|': tex`\vert \lvert \rvert \arrowvert \textbar`,
  '\\|': tex`‖ \Vert \lVert \rVert \Arrowvert`,
  '\\langle': '⟨ 〈',
  '\\rangle': '⟩ 〉',
  '\\lfloor': '⌊',
  '\\rfloor': '⌋',
  '\\lceil': '⌈',
  '\\rceil': '⌉',
  '\\sum': '∑',
  '\\prod': '∏',
  '\\int': tex`∫ \intop \smallint`,
  '\\fint': tex`⨍ \intbar \strokedint`,
  '\\iint': '∬',
  '\\oint': tex`∮ \ointop`,
  '\\partial': '∂',
  '\\nabla': '∇',
  '\\dagger': tex`† \dag`,
  '\\degree': tex`° \textdegree`,
  '\\%': tex`\percent`,
  '\\prime': '′',
});

export const inequalities = setOf(tex`< > \le \ge \ne \ll \gg \lesssim \gtrsim`);
export const memberships = setOf(tex`\in \notin`);

export const arrows = setOf(tex`\to \gets \leftrightarrow \mapsto \mapsfrom \longmapsfrom \hookrightarrow \hookleftarrow
  \twoheadrightarrow \twoheadleftarrow \rightarrowtail \rightsquigarrow \leadsto \rightharpoonup \leftharpoonup
  \rightleftharpoons \leftrightharpoons \rightleftarrows \leftrightarrows \rightrightarrows \dashrightarrow \multimap
  \nrightarrow \nearrow \searrow \swarrow \nwarrow \uparrow \downarrow \updownarrow \Uparrow \Downarrow \nRightarrow
  \Updownarrow \nLeftarrow \nleftarrow \nLeftrightarrow \nleftrightarrow \dashleftarrow \leftarrowtail \leftleftarrows
  \leftrightsquigarrow \curvearrowleft \curvearrowright \circlearrowleft \circlearrowright \looparrowright \Rrightarrow
  \Lleftarrow \rightharpoondown \leftharpoondown \upuparrows \downdownarrows \Mapsto \Longmapsto \shortrightarrow`);

export const relations: ReadonlySet<string> = new Set([
  ...inequalities,
  ...memberships,
  ...arrows,
  ...entries(tex`
    = := =: :\equiv \overset{?}{=} \approx \equiv \sim \simeq \cong \propto \doteq \asymp \nsim \ncong \nless \ngtr \nleq \ngeq
    \lessgtr \gtrless \lessapprox \gtrapprox \prec \succ \preceq \succeq \preccurlyeq \succcurlyeq
    \ni \subset \subseteq \subsetneq \supset \supseteq \supsetneq \nsubseteq \sqsubseteq \sqsupseteq
    \triangleleft \trianglelefteq \lhd \unlhd \perp \parallel \nparallel \nmid \models \dashv
    \lneq \gneq \lneqq \gneqq \lll \ggg \nleqslant \ngeqslant \precsim \succsim \nprec \npreceq \sqsubset \sqsupset
    \subsetneqq \supsetneqq \varsubsetneq \subseteqq \supseteqq \nsubset \nsupseteq \Subset \Supset \triangleright
    \vartriangleleft \vartriangleright \trianglerighteq \trianglelefteqslant \rhd \unrhd \frown \smile \bowtie \backsim
    \eqsim \doteqdot \fallingdotseq \risingdotseq \circeq \bumpeq \pitchfork \vDash \Vdash \nvdash \nvDash \Perp
    \gtreqless \gtreqqless \lesseqgtr \lesseqqgtr \eqslantless \eqslantgtr \lessdot \gtrdot \lnsim \gnsim \nleqq \ngeqq
    \nsucc \nsucceq \precapprox \succapprox \precneqq \succneqq \curlyeqprec \curlyeqsucc \backsimeq \Doteq \eqcirc
    \Bumpeq \between \varsupsetneq \varsubsetneqq \nsubseteqq \nsupseteqq \ntriangleleft \ntriangleright \nVdash \Vvdash
    \ntrianglelefteq \ntrianglerighteq \blacktriangleleft \blacktriangleright \napprox \nequiv \nsimeq \dblcolon`),
]);

/** `\not` before a relation; any other keeps its `\not`. */
export const negations = bySpelling({
  '\\ne': '=',
  '\\notin': tex`\in`,
  '\\nmid': tex`\mid |`,
  '\\nexists': tex`\exists`,
  '\\nRightarrow': tex`\implies`,
});

/** How tightly each kind of operator binds, loosest first. */
export const Level = {
  given: 1,
  comma: 2,
  implication: 3,
  or: 4,
  and: 5,
  typing: 6,
  relation: 7,
  union: 8,
  intersection: 9,
  sum: 10,
  composition: 11,
  product: 12,
  factor: 13,
} as const;

function atLevel(level: number, table: string): [string, number][] {
  return entries(table).map((sign) => [sign, level]);
}

/** Operators that become an `operator` node. */
export const infixLevels: ReadonlyMap<string, number> = new Map([
  ...atLevel(Level.given, tex`\mid \| \vdash`),
  ...atLevel(Level.implication, tex`\implies \impliedby \iff \text{if} \text{for}`),
  ...atLevel(Level.or, tex`\lor`),
  ...atLevel(Level.and, tex`\land \&`),
  ...atLevel(Level.typing, ':'),
  ...atLevel(Level.union, tex`\cup \sqcup \uplus \setminus \oplus \ominus \boxplus \boxminus \Cup \amalg \vee`),
  ...atLevel(Level.intersection, tex`\cap \sqcap \bmod`),
  ...atLevel(
    Level.composition,
    tex`\circ \otimes \odot \oslash \wedge \star \bullet \diamond \boxtimes \circledast \ltimes \rtimes
      \circledcirc \boxdot \wr \barwedge \veebar \curlywedge \curlyvee \smallfrown \smallsmile \dotplus \lrcorner \sslash //
      \restriction \upharpoonright \leftthreetimes \rightthreetimes \divideontimes \circleddash \Cap \fatsemi \owedge`,
  ),
]);

/** The operator with limits that a small sign stands for when it has a subscript and no left operand. */
export const bigForms: ReadonlyMap<string, string> = new Map(
  entries('cup cap sqcup uplus vee wedge oplus otimes odot').map((name) => [`\\${name}`, `\\big${name}`]),
);

export const associative = setOf(tex`\land \lor \cup \cap \sqcup \oplus \otimes \odot \circ \wedge \vee`);
export const commutative = setOf(tex`\land \lor \cup \cap \odot`);

export const additiveSigns = setOf(tex`+ - \pm \mp`);
export const productSigns = setOf(tex`\cdot \times * / \div`);
export const quantifiers = setOf(tex`\forall \exists \nexists`);

/** Marks that stand alone in a superscript or subscript without being an operand. */
export const scriptMarks =
  setOf(tex`* + - \pm \mp \star \perp \parallel \bullet \circ \times \# \sharp \flat \natural \ddagger
  \dagger \uparrow \downarrow \vee \wedge \otimes \oplus \odot \sim < > \cdot \complement \to \gets \updownarrow`);

export const closerOf: ReadonlyMap<string, string> = new Map([
  ['(', ')'],
  ['[', ']'],
  ['\\{', '\\}'],
  ['\\langle', '\\rangle'],
  ['\\lfloor', '\\rfloor'],
  ['\\lceil', '\\rceil'],
  ['\\llbracket', '\\rrbracket'],
]);
export const closers: ReadonlySet<string> = new Set(closerOf.values());
export const bars = setOf(tex`| \|`);

/** Every sign that needs an operand on each side. */
const signLevels: ReadonlyMap<string, number> = new Map([
  ...infixLevels,
  ...[...relations].map((sign) => [sign, Level.relation] as const),
  ...[...additiveSigns].map((sign) => [sign, Level.sum] as const),
  ...[...productSigns].map((sign) => [sign, Level.product] as const),
]);

/** How tightly a sign binds its two operands, or 0 if it takes none. */
export function levelOfSign(sign: string): number {
  const level = signLevels.get(sign);
  if (level !== undefined || sign.length < 5) return level ?? 0;
  if (sign.startsWith('\\not') || sign.startsWith('\\mathrel{')) return Level.relation;
  return sign.startsWith('\\mathbin{') ? Level.composition : 0;
}

export function isInfix(sign: string): boolean {
  return levelOfSign(sign) > 0;
}

export function isRelation(sign: string): boolean {
  return levelOfSign(sign) === Level.relation;
}

/** These may begin a formula as well as join two terms. */
export const signsOfTerms = setOf(tex`- \pm \mp`);
