import type { Descriptions } from './package';

/** The packages that nearly every document loads. Their commands are built into the notation. */
export const generalPackages: Descriptions = {
  'amsmath amsfonts amsbsy amsopn amstext bm braket cancel mathrsfs nicefrac xfrac siunitx units upgreek': {},
  amssymb: { loads: 'amsfonts' },
  'mathtools physics': { loads: 'amsmath' },
  empheq: { loads: 'mathtools' },
};
