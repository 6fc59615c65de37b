import type { Descriptions } from '../package';
import { aliases, tex } from './writing';

const upright = tex`\mathrm{d}`;

/** The derivative package's `\pdv*[order]{f}/{x,y}_{a}^{b}`, with the differential `\pdif[order]{x,y}`. */
function derivativeFamily(letter: string, d: string): string {
  return tex`\NewDocumentCommand${`\\${letter}dv`}{s O{} m t/ t! m e{_^}}{\derivative@at{\derivative@of{${d}}{#2}{#3}{#6}}{#7}{#8}}
    \NewDocumentCommand${`\\${letter}dif`}{s O{} m}{\IfBooleanTF{#1}{${d}_{#3}}{\differentials@of{${d}}{#2}{#3}}}`;
}

/** diffcoeff's `\diffp.variant.*[order]{f}/{x,y}[point]`. A second star swaps the function and the variables. */
function diffcoeffFamily(names: string, d: string, open: string, close: string): string {
  const derivative = tex`\IfBooleanTF{#3}{\derivative@of{${d}}{#4}{#7}{#5}}{\derivative@of{${d}}{#4}{#5}{#7}}`;
  const at = (point: string): string => tex`{\left${open}${derivative}\right${close}_{${point}}}`;
  return names.replace(
    /\S+/g,
    (name) => tex`\NewDocumentCommand${`\\${name}`}{d.. s s O{} m t/ m !o !g}
      {\IfValueTF{#8}${at('#8')}{\IfValueTF{#9}${at('#9')}{${derivative}}}}`,
  );
}

function esdiffFamily(name: string, d: string): string {
  const derivative = tex`\derivative@of{${d}}{#2}{#3}{#4}`;
  return tex`\NewDocumentCommand${name}{s O{} m m}{\IfBooleanTF{#1}{\esdiff@at{${derivative}}}{${derivative}}}`;
}

export const calculusPackages: Descriptions = {
  derivative: {
    defines: tex`${derivativeFamily('o', upright)} ${derivativeFamily('p', '\\partial')}
      ${derivativeFamily('m', '\\mathrm{D}')} ${derivativeFamily('f', '\\delta')} ${derivativeFamily('a', '\\Delta')}
      \def\derivative@at#1#2#3{\IfValueTF{#2}{\IfValueTF{#3}{\left.#1\right|_{#2}^{#3}}{\left(#1\right)_{#2}}}
        {\IfValueTF{#3}{\left(#1\right)^{#3}}{#1}}}
      \NewDocumentCommand\jdv{s o m m}{\frac{\partial(#3)}{\partial(#4)}}`,
  },
  diffcoeff: {
    defines: tex`${diffcoeffFamily('diff difs difc', upright, '.', '|')} ${diffcoeffFamily('diffp difsp difcp', '\\partial', '(', ')')}
      \NewDocumentCommand\dl{d..}{\mathrm{d}} \NewDocumentCommand\jacob{d.. m m}{\frac{\partial(#2)}{\partial(#3)}}`,
  },
  esdiff: {
    defines: tex`${esdiffFamily('\\diff', upright)} ${esdiffFamily('\\diffp', '\\partial')}
      \def\esdiff@at#1#2{\left(#1\right)_{#2}}`,
  },
  fixdif: { defines: tex`\def\d{\mathrm{d}}` },
  esint: { defines: aliases('varoint=oint varoiint=oiint sqint=oint sqiint=oiint') },
  bigints: {
    defines: ['', 's', 'ss', 'sss', 'ssss'].map((s) => aliases(`bigint${s}=int bigoint${s}=oint`)).join(''),
  },
};
