import { Pace, type Progress } from '../query/pace';
import { showStatus } from './terminal';

/** Milliseconds from the command's start before which nothing is shown, and between two updates. */
const quietTime = 1000;
const interval = 100;

const phaseNames: Readonly<Record<Progress['phase'], string>> = {
  loading: 'Opening files',
  reading: 'Reading formulas',
  checking: 'Checking',
  'preparing search': 'Preparing the search',
};

/** The pace of a command's work. On a terminal, work that takes long says how far it has come. */
export function paceWithProgress(): Pace {
  let next = quietTime;
  return new Pace(undefined, ({ phase, done, total }) => {
    if (performance.now() < next) return;
    next = performance.now() + interval;
    showStatus(`${phaseNames[phase]}: ${Math.min(100, Math.floor((100 * done) / total))}%`);
  });
}
