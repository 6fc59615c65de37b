/** Packages that add no notation to formulas. Some choose their fonts. */
const packages = `a4 a4wide abstract academicons accsupp acro acronym addlines adjustbox ae aecompl afterpage algcompatible
  algorithm algorithm2e algorithmic alltt alphalph amsrefs amsthm animate
  anyfontsize anysize apacite appendix appendixnumberbeamer array arydshln asymptote atbegshi attachfile atveryend authblk
  autobreak autonum avant babel background backref balance bbding bera beramono bibentry bibunits bigdelim bigfoot bigstrut
  blindtext blkarray bookman bookmark booktabs boxedminipage breakcites breakurl calc calligra calrsfs capt-of caption
  catchfile ccicons changebar changepage changes chapterbib charter checkend chngcntr chngpage circuitikz cite CJK CJKutf8
  classicthesis cleveref cmap cmbright collcell color colortbl comment courier cprotect crop csquotes csvsimple ctable ctex
  currfile cuted dashrule datatool datetime datetime2 dblfloatfix dcolumn diagbox dirtree dirtytalk doclicense docmute doi
  draftwatermark ebgaramond ellipsis embedfile emptypage endfloat endnotes engord enumerate enumitem environ epic epigraph
  eepic epsf epsfig epstopdf eso-pic etex etoc etoolbox euler eulervm eurosym everypage everyshi exercise expl3 extsizes
  fancybox fancyhdr fancyref fancyvrb filecontents fix-cm fixltx2e fixme flafter float floatflt floatrow flushend fmtcount
  fncychap fontawesome fontawesome5 fontenc fontspec footmisc footnote footnotebackref footnotehyper forest forloop fouriernc
  fp framed fullpage fvextra geometry gitinfo2 graphbox graphics graphicx grffile harvard helvet hhline hologo hypcap
  hypdestopt hypernat hyperref hyperxmp hyphenat ifdraft ifluatex ifoddpage ifpdf ifplatform iftex ifthen ifvtex ifxetex imakeidx
  import inconsolata indentfirst inputenc keyval kvoptions kvsetkeys l3keys2e lastpage layout layouts letltxmacro lettrine
  libertine libertinus lineno lipsum listings listingsutf8 lmodern longtable lscape ltablex ltcaption ltxcmds luacode
  luainputenc lualatex-math luatex85 luatexbase luatextra makecell makeidx marginfix marginnote marvosym mathastext mathpazo
  mathptm mathptmx mathspec mdframed mdwlist media9 memhfixc metalogo mfirstuc microtype minitoc minted morefloats moresize
  moreverb mparhack multibib multicol multido multimedia multirow mwe nag nameref natbib needspace newcent newclude newfloat
  newpxtext newtxtext newunicodechar nextpage nomencl nowidow ntheorem orcidlink outlines overpic palatino paracol
  paralist parskip pbox pdfcomment pdflscape pdfpages pdfsync pdftexcmds pdfx pict2e quoting gnuplottex pdf14 dingbat xpunctuate floatpag auto-pst-pdf nth tipa fnpct tocstyle pstricks-add icomma sansmath xmpincl placeins polyglossia prelim2e
  prettyref psfrag pslatex pstool pstricks qrcode quotchap ragged2e refcount refstyle relsize remreset rotating
  rotfloat scrextend scrhack scrlayer-scrpage scrpage2 scrtime sectsty selnolig setspace shapepar shellesc shortvrb showframe
  showidx showkeys showlabels sidecap sidenotes silence soul sourcecodepro sourcesanspro sourceserifpro srcltx standalone stfloats
  subcaption subfig subfigure subfiles subfloat supertabular svg syntonly tablefootnote tabto tabu tabularray tabularx tabulary
  tasks tcolorbox textcase textpos tgheros tgpagella tgtermes theorem thm-restate thmtools threeparttable threeparttablex times
  titleps titlesec titletoc titling tocbibind tocloft todonotes totcount totpages translator transparent trimspaces twoopt
  type1cm type1ec typearea ucs ulem underscore upquote url utopia varioref varwidth verbatim version versions vmargin wallpaper
  wrapfig xargs xcolor xeCJK xfp xifthen xkeyval xltabular xltxtra xparse xpatch xr xr-hyper xspace xstring xtab xunicode xurl
  zref`;

const classes = `article book report letter slides minimal proc extarticle extbook extreport scrartcl scrbook scrreprt
  scrlttr2 memoir standalone subfiles exam paper ltxdoc tufte-book tufte-handout ctexart ctexbook ctexrep`;

const inputs = 'glyphtounicode epsf xy xypic insbox pdfcolor supp-pdf binhex';

const files = new Set([
  ...inputs.split(' ').map((name) => `${name}.tex`),
  ...packages.split(/\s+/).map((name) => `${name}.sty`),
  ...classes.split(/\s+/).map((name) => `${name}.cls`),
]);

/** Drawing, bibliographies and the looks of slides come in families. */
const families = /^(?:tikz|pgf|pst-|tkz-|biblatex|beamer(?:color|font|inner|outer)?theme|zref-).*\.sty$/;

export function isWithoutMathematics(file: string): boolean {
  return files.has(file) || families.test(file);
}
