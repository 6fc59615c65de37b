import { installWithApt, onPath } from '../systemPrograms';

/** The documents use only what LaTeX's smallest package holds. */
const packageOf = { pdflatex: 'texlive-latex-base', pandoc: 'pandoc' };

export default function installTypesetters() {
  const missing = Object.keys(packageOf).filter((program) => !onPath(program));
  if (missing.length === 0) return;
  installWithApt(
    missing.map((program) => packageOf[program]),
    `Install ${missing.join(' and ')}.`,
  );
}
