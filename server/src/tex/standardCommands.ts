import { commands } from './commandTable';

/** The commands of TeX and LaTeX that can stand in a formula, and all their short names. */
export const latexCommands: ReadonlySet<string> = new Set(
  commands(`a AA aa abovedisplayskip acute addtocounter AE ae aleph allowbreak alpha amalg and angle approx arccos
    arcsin arctan arg arraycolsep Arrowvert arrowvert ast asymp atop b backslash bar baselineskip begin
    begingroup belowdisplayskip beta bf bfseries bgroup Big big bigcap bigcirc bigcup Bigg bigg Biggl biggl
    Biggm biggm Biggr biggr Bigl bigl Bigm bigm bigodot bigoplus bigotimes Bigr bigr bigskip bigsqcup
    bigtriangledown bigtriangleup biguplus bigvee bigwedge bmod boldmath bot bowtie Box box brace braceld
    bracelu bracerd braceru bracevert brack breve buildrel bullet c cal cap cases cdot cdotp cdots centering
    check chi choose circ cite clap cleaders cline clubsuit colon cong coprod cos cosh cot coth cr crcr csc
    cup d dag dagger dashv day ddagger ddot ddots def deg Delta delta det DH dh diamond diamondsuit dim
    displaystyle div divide DJ dj do dot doteq dots Downarrow downarrow downbracefill dp egroup ell em emph
    emptyset end endgroup endinput enskip enspace ensuremath epsilon equiv eta exists exp expandafter fam
    fbox fi flat footnote footnotemark footnotesize forall frac framebox frown Gamma gamma gcd ge geq gets
    gg glossary grave H hat hbar hbox heartsuit hfil hfill hidewidth hline hom hookleftarrow hookrightarrow
    hphantom hrule hskip hspace hss ht huge i ialign IeC if iff ifx ignorespaces IJ ij Im imath in index inf
    infty input int interdisplaylinepenalty intop iota it item itshape j jmath joinrel jot k kappa ker kern
    L l label Lambda lambda land langle LARGE Large large lbrace lbrack lceil ldotp ldots le leaders leadsto
    leavevmode left Leftarrow leftarrow leftarrowfill lefteqn leftharpoondown leftharpoonup Leftrightarrow
    leftrightarrow leq let lfloor lg lgroup lhd lhook lim liminf limits limsup linebreak lineskip
    lineskiplimit ll llap lmoustache ln lnot log Longleftarrow longleftarrow Longleftrightarrow
    longleftrightarrow longmapsto Longrightarrow longrightarrow lor lower lq makebox mapsto mapstochar
    marginpar math mathbf mathbin mathcal mathchoice mathclose mathdollar mathellipsis mathinner mathit
    mathnormal mathop mathopen mathord mathpalette mathparagraph mathpunct mathrel mathring mathrm
    mathsection mathsf mathsterling mathstrut mathtt mathunderscore matrix max maxdimen mbox mdseries
    medmuskip medskip medspace mho mid min mit mkern models mp mskip mu muskip nabla natural ne nearrow neg
    negmedspace negthickspace negthinspace neq newline NG ng ni noalign nobreak nobreakspace noindent
    nointerlineskip nolimits nonscript nonumber nopagebreak normalfont normalsize not notin nu null
    nulldelimiterspace nwarrow O o odot OE oe oint ointop Omega omega ominus ooalign oplus or oslash otimes
    over overbrace overleftarrow overrightarrow owns P pagebreak par parallel parbox partial penalty perp
    phantom Phi phi Pi pi pm pmatrix pmod postdisplaypenalty Pr prec preceq predisplaypenalty prime prod
    propto Psi psi put qquad quad r raise raisebox rangle rbrace rbrack rceil Re Ref ref refstepcounter
    Relbar relbar rfloor rgroup rhd rho rhook right Rightarrow rightarrow rightarrowfill rightharpoondown
    rightharpoonup rightleftharpoons rlap rm rmfamily rmoustache root rq rule S sb sc scriptscriptstyle
    scriptstyle searrow sec section setbox setcounter setlength setminus sf sffamily sharp Sigma sigma sim
    simeq sin sinh skew sl slash small smallint smallskip smash smile sp space spadesuit sqcap sqcup sqrt
    sqrtsign sqsubset sqsubseteq sqsupset sqsupseteq SS ss stackrel star stepcounter strut subset subseteq
    succ succeq sum sup supset supseteq surd swarrow symoperators t tan tanh tau TeX textbf textcircled
    textdegree textit textnormal textrm textsc textsf textsl textstyle textsubscript textsuperscript texttt
    textup TH th the Theta theta thickmuskip thickspace thinmuskip thinspace tilde times to today top
    triangle triangleleft triangleright tt ttfamily typeout u unboldmath underbar underbrace underline unlhd
    unrhd unskip Uparrow uparrow upbracefill Updownarrow updownarrow uplus upshape Upsilon upsilon v
    varbigtriangledown varbigtriangleup varepsilon varphi varpi varrho varsigma vartheta vbox vcenter vdash
    vdots vec vee Vert vert vline vphantom vrule vskip vspace vss vtop wd wedge widehat widetilde wp wr Xi
    xi zeta`),
);

const namesByPackage = {
  amsmath: `Acute allowdisplaybreaks And Bar binom boldsymbol boxed Breve cfrac Check dbinom ddddot dddot Ddot
    DeclareMathOperator dfrac displaybreak Dot dotsb dotsc dotsi dotsm dotso eqref genfrac Grave Hat hdots
    hdotsfor idotsint iiiint iiint iint impliedby implies injlim intertext leftroot lVert lvert mod mspace
    nobreakdash notag numberwithin operatorfont operatorname operatornamewithlimits overleftrightarrow
    overset overunderset pmb pod primfrac projlim qopname raisetag rVert rvert shoveleft shoveright sideset
    split subarray substack tag tbinom text tfrac Tilde underleftarrow underleftrightarrow underrightarrow
    underset uproot varDelta varGamma varinjlim varLambda varliminf varlimsup varOmega varPhi varPi
    varprojlim varPsi varSigma varTheta varUpsilon varXi Vec veqno xleftarrow xrightarrow`,
  amsfonts: `Bbb bold checkmark circledR dasharrow dashleftarrow dashrightarrow frak llcorner lozenge lrcorner
    maltese mathbb mathfrak rightsquigarrow square trianglelefteq trianglerighteq ulcorner urcorner
    vartriangleleft vartriangleright yen`,
  amssymb: `approxeq backepsilon backprime backsim backsimeq barwedge Bbbk because beth between bigstar blacklozenge
    blacksquare blacktriangle blacktriangledown blacktriangleleft blacktriangleright boxdot boxminus boxplus
    boxtimes Bumpeq bumpeq Cap centerdot circeq circlearrowleft circlearrowright circledast circledcirc
    circleddash circledS complement Cup curlyeqprec curlyeqsucc curlyvee curlywedge curvearrowleft
    curvearrowright daleth diagdown diagup digamma divideontimes Doteq doteqdot dotplus doublebarwedge
    doublecap doublecup downdownarrows downharpoonleft downharpoonright eqcirc eqsim eqslantgtr eqslantless
    eth fallingdotseq Finv Game geqq geqslant ggg gggtr gimel gnapprox gneq gneqq gnsim gtrapprox gtrdot
    gtreqless gtreqqless gtrless gtrsim gvertneqq hslash intercal leftarrowtail leftleftarrows
    leftrightarrows leftrightharpoons leftrightsquigarrow leftthreetimes leqq leqslant lessapprox lessdot
    lesseqgtr lesseqqgtr lessgtr lesssim Lleftarrow lll llless lnapprox lneq lneqq lnsim looparrowleft
    looparrowright Lsh ltimes lvertneqq measuredangle multimap ncong nexists ngeq ngeqq ngeqslant ngtr
    nLeftarrow nleftarrow nLeftrightarrow nleftrightarrow nleq nleqq nleqslant nless nmid nparallel nprec
    npreceq nRightarrow nrightarrow nshortmid nshortparallel nsim nsubseteq nsubseteqq nsucc nsucceq
    nsupseteq nsupseteqq ntriangleleft ntrianglelefteq ntriangleright ntrianglerighteq nVDash nVdash nvDash
    nvdash pitchfork precapprox preccurlyeq precnapprox precneqq precnsim precsim restriction rightarrowtail
    rightleftarrows rightrightarrows rightthreetimes risingdotseq Rrightarrow Rsh rtimes shortmid
    shortparallel smallfrown smallsetminus smallsmile sphericalangle Subset subseteqq subsetneq subsetneqq
    succapprox succcurlyeq succnapprox succneqq succnsim succsim Supset supseteqq supsetneq supsetneqq
    therefore thickapprox thicksim triangledown triangleq twoheadleftarrow twoheadrightarrow upharpoonleft
    upharpoonright upuparrows varkappa varnothing varpropto varsubsetneq varsubsetneqq varsupsetneq
    varsupsetneqq vartriangle Vdash vDash veebar Vvdash`,
  mathtools: `Aboxed adjustlimits Approxcolon approxcolon bigtimes Colonapprox colonapprox Colondash colondash Coloneq
    coloneq Coloneqq coloneqq Colonsim colonsim cramped crampedclap crampedllap crampedrlap crampedsubarray
    crampedsubstack Dashcolon dashcolon dblcolon DeclarePairedDelimiter DeclarePairedDelimiterX
    DeclarePairedDelimiterXPP downbracketend downbracketfill Eqcolon eqcolon Eqqcolon eqqcolon lparen
    mathclap mathllap mathmakebox mathmbox mathrlap mathtoolsset MoveEqLeft ndownarrow noeqref nuparrow
    ordinarycolon overbracket prescript refeq reflectbox rotatebox rparen shortintertext shortvdotswithin
    Simcolon simcolon smashoperator splitdfrac splitfrac underbracket upbracketend upbracketfill usetagform
    vcentcolon vdotswithin xhookleftarrow xhookrightarrow xLeftarrow xleftharpoondown xleftharpoonup
    xLeftrightarrow xleftrightarrow xleftrightharpoons xlongleftarrow xlongrightarrow xmapsto xmathstrut
    xRightarrow xrightharpoondown xrightharpoonup xrightleftharpoons`,
  physics: `abs absolutevalue acomm acommutator acos acosecant acosine acot acotangent acsc admat anticommutator
    antidiagonalmatrix arccosecant arccosine arccot arccotangent arccsc arcsec arcsecant arcsine arctangent
    argclose argopen asec asecant asin asine atan atangent bmqty Bqty bqty bra braces braket comm commutator
    cosecant cosine cotangent cp cross crossproduct csch curl dd derivative determinant diagonalmatrix diffd
    differential divergence divisionsymbol dmat dotproduct dv dyad erf ev eval evaluated expectationvalue
    exponential expval fbraces fderivative fdv flatfrac functionalderivative grad gradient hypcosecant
    hypcosine hypcotangent hypsecant hypsine hyptangent identitymatrix imaginary imat innerproduct ip ket
    ketbra laplacian logarithm lparen matrixdeterminant matrixel matrixelement matrixquantity mdet mel mqty
    naturallogarithm norm op opbraces order ordersymbol outerproduct partialderivative paulimatrix
    paulixmatrix pauliymatrix paulizmatrix pb pderivative pdv pmat Pmqty pmqty poissonbracket pqty
    principalvalue Probability PV pv qall qand qas qassume qc qcc qcomma qelse qeven qfor qgiven qif qin
    qinteger qlet qodd qor qotherwise qq qqtext qsince qthen qty quantity qunless qusing rank real Res
    Residue rparen sbmqty secant sech sine smallmatrixdeterminant smallmatrixquantity smdet smqty sPmqty
    spmqty svmqty tangent Tr tr Trace trace trigbraces va var varE variation vb vdot vectorarrow vectorbold
    vectorunit vev vmqty vnabla vqty vu xmat xmatrix zeromatrix zmat`,
  siunitx: `ang complexnum complexqty num numlist numproduct numrange qty qtylist qtyproduct qtyrange SI si SIlist
    SIrange tablenum unit`,
  braket: 'Bra bra Braket braket Ket ket Set set',
  bm: 'bm boldsymbol hm',
  cancel: 'bcancel cancel cancelto xcancel',
  mathrsfs: 'mathscr',
  nicefrac: 'nicefrac',
};

const filesByCommand = new Map<string, string[]>();
for (const [name, words] of Object.entries(namesByPackage)) {
  for (const command of commands(words)) filesByCommand.set(command, [...filesDefining(command), `${name}.sty`]);
}

/** A letter or accent of text, such as `\d` and `\P`, which mathematicians take for their own. */
export function isTextLetter(command: string): boolean {
  return /^\\[a-zA-Z]$/.test(command) && latexCommands.has(command);
}

/** Whether a command has one meaning in all mathematics: it is LaTeX's, or from the packages of the AMS. */
export function isStandard(command: string): boolean {
  if (latexCommands.has(command)) return !isTextLetter(command);
  return filesDefining(command).some((file) => file.startsWith('ams'));
}

/** The installed packages that are known to define a command. */
export function filesDefining(command: string): readonly string[] {
  return filesByCommand.get(command) ?? [];
}
