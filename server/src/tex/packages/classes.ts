import type { Descriptions } from './package';

export const classes: Descriptions = {
  'amsart amsbook amsproc': { loads: 'amsmath amsfonts' },
  beamer: { loads: 'amsmath amssymb' },
};
