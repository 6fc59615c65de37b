import { execFile } from 'node:child_process';
import { delimiter, dirname, isAbsolute, sep } from 'node:path';
import { fromWindows } from '../project/fileSystem';
import type { TexTree } from '../project/installed/texTree';
import { workspaceLimits } from '../settings/limits/workspace';
import { corePath } from './disk';

/** Looking for a file must neither make it nor have MiKTeX download it. */
const onlyLook = { MKTEXTEX: '0', MIKTEX_MPM_AUTOINSTALL: '0' };

/** The TeX installation that the PATH and TEXINPUTS of `environment` lead to. Without one, nothing is found. */
export function texTreeOf(environment: NodeJS.ProcessEnv): TexTree {
  const entries = (environment.TEXINPUTS ?? '').split(delimiter).filter((entry) => entry !== '');
  return {
    searchPath: sep === '/' ? entries : entries.map(fromWindows),
    locate: (names) =>
      new Promise<string>((resolve) => {
        // It runs away from the project, whose own files must not stand in for the program or for what it finds.
        const cwd = dirname(process.execPath);
        const timeout = workspaceLimits.texTreeMilliseconds;
        const env = { ...environment, ...onlyLook };
        execFile(
          'kpsewhich',
          names,
          { cwd, env, timeout, killSignal: 'SIGKILL', windowsHide: true },
          (_failure, output) => resolve(output),
        ).stdin?.end();
      }).then(
        (output) =>
          output
            .split(/\r?\n/)
            .filter((line) => isAbsolute(line))
            .map(corePath),
        () => [],
      ),
  };
}
