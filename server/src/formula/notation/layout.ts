import { bySpelling, entries, setOf } from './table';

const tex = String.raw;

/** Commands that change only how a formula looks. */
export const invisible = setOf(tex`
  \displaystyle \textstyle \scriptstyle \scriptscriptstyle \limits \nolimits \nonumber \notag \relax \protect \strut
  \mathstrut \allowbreak \nobreak \qedhere \qed \hline \centering \noindent \ignorespaces \unskip \xspace
  \tiny \scriptsize \footnotesize \small \normalsize \large \Large \LARGE \huge \Huge \normalfont \upshape \/ \- \@
  \begingroup \endgroup \bgroup \egroup \smallskip \medskip \bigskip \par \leavevmode \checkmark \hfil \toprule
  \midrule \bottomrule \unboldmath \nonscript \expandafter \( \) \displaylimits \hidewidth \null \delimsize \lightning
  \hdashline \itshape \rmfamily \sffamily \ttfamily \mdseries \allowdisplaybreaks \footnotemark \nobreakdash \vline
  \phantomsection \adjustlimits \SwapAboveDisplaySkip \sl \em \joinrel \QED \qedsymbol \nointerlineskip`);

/** Commands that vanish with this many arguments. */
export const discarded: ReadonlyMap<string, number> = new Map([
  ...[
    ...setOf(tex`\color \phantom \hphantom \vphantom \vspace \index \footnote \cline \noalign
      \cite \marginpar \marginnote \todo \includegraphics \require \stepcounter \refstepcounter \cellcolor \rowcolor \glossary
      \sisetup \raisetag \leftroot \uproot \mathtoolsset \xmathstrut \noeqref \typeout \cmidrule \tikzmark
      \citep \citet \footnotetext`),
  ].map((name) => [name, 1] as const),
  ['\\rule', 2],
  ['\\setlength', 2],
  ['\\addtolength', 2],
  ['\\setcounter', 2],
  ['\\addtocounter', 2],
]);

/** Commands that stand for their last argument, with the number of arguments before it. */
export const wrappers: ReadonlyMap<string, number> = new Map([
  ...[
    ...setOf(tex`\boxed \Aboxed \cancel \bcancel \xcancel \smash \ensuremath \mathord \sout \bbox \tcboxmath \tcbhighmath
      \mathopen \mathclose \mathpunct \mathinner \mathclap \mathllap \mathrlap \cramped \lefteqn \shoveleft \shoveright
      \vcenter \smashoperator \substack \crampedsubstack \mathmbox \mathlarger \mathsmaller`),
  ].map((name) => [name, 0] as const),
  ...[
    ...setOf(tex`\textcolor \cancelto \href \class \cssId \htmlClass \htmlId \style \mathcolor \hyperlink \hypertarget \tikzmarknode
      \enclose`),
  ].map((name) => [name, 1] as const),
  ['\\mathchoice', 3],
]);

/** Braces whose scripts are remarks. */
export const annotations = setOf(tex`\underbrace \overbrace \underbracket \overbracket`);

/** Commands whose last argument is text, with the number of arguments before it. */
export const textCommands: ReadonlyMap<string, number> = new Map([
  ...[
    ...setOf(tex`\text \textrm \textnormal \textup \textit \textsl \textsf \texttt \textsc \textbf \emph \mbox \hbox
      \fbox \makebox \framebox \llap \rlap \clap \enquote`),
  ].map((name) => [name, 0] as const),
  ...[...setOf(tex`\colorbox \raisebox \scalebox \parbox`)].map((name) => [name, 1] as const),
  ['\\fcolorbox', 2],
  ['\\resizebox', 2],
]);

export const references = setOf(tex`\ref \eqref \cref \Cref \autoref`);

function ofWidth(width: number, table: string): [string, number][] {
  return entries(table).map((name) => [name, width]);
}

/** Each space with its width in mu. */
export const spaces: ReadonlyMap<string, number> = new Map([
  ...ofWidth(-3, tex`\! \negthinspace \negmedspace \negthickspace`),
  ...ofWidth(3, tex`\, \thinspace`),
  ...ofWidth(4, tex`\: \> \medspace`),
  ...ofWidth(5, tex`\; \thickspace`),
  ...ofWidth(6, tex`~ \space \nobreakspace`),
  ['\\ ', 6],
  // What is left of the same at the end of a region.
  ['\\', 6],
  ...ofWidth(9, tex`\enspace \enskip`),
  ...ofWidth(18, tex`\quad \qquad \hfill`),
]);

/** Commands followed by a length without braces. */
export const kerns = setOf(tex`\kern \mkern \hskip \mskip \vskip \raise \lower`);

/** Settings that take a value without braces. */
export const registers = setOf(tex`\arraycolsep \jot \abovedisplayskip \belowdisplayskip \thinmuskip \medmuskip
  \thickmuskip \penalty \predisplaypenalty \postdisplaypenalty \interdisplaylinepenalty`);

/** Commands that size a bracket, by the side that they give it. */
export const bracketSizes = bySpelling({
  left: tex`\left \mleft`,
  right: tex`\right \mright`,
  opening: tex`\bigl \Bigl \biggl \Biggl`,
  closing: tex`\bigr \Bigr \biggr \Biggr`,
  middle: tex`\middle \bigm \Bigm \biggm \Biggm`,
  big: tex`\big \Big \bigg \Bigg`,
});

export const rowEnds = setOf(tex`\\ \cr \crcr \newline \tabularnewline`);

export const matrixEnvironments = setOf(`matrix pmatrix bmatrix Bmatrix vmatrix Vmatrix smallmatrix psmallmatrix
  bsmallmatrix vsmallmatrix Bsmallmatrix Vsmallmatrix`);
export const casesEnvironments = setOf('cases dcases rcases drcases numcases');

/** Environments that only arrange rows. */
export const rowEnvironments = setOf(`aligned alignedat split gathered multlined lgathered rgathered array subarray
  align alignat flalign gather multline equation eqnarray subequations displaymath IEEEeqnarray`);

export const pictures = setOf('tikzpicture picture pspicture');

/** The arrows of Xy-pic and tikz-cd, whose brackets give a direction. */
export const diagramArrows = setOf(tex`\ar \arrow`);

/** Environments whose first argument describes their columns. */
export const environmentsWithColumns = setOf('array subarray alignedat alignat tabular IEEEeqnarray');
