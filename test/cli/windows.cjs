// Loaded before the command, this gives it Windows' paths, and a disk on which the working folder is the share SHARE.
// The disk takes a path as Windows does, so one that has lost its share is not found.
/* global require */
/* eslint-disable @typescript-eslint/no-require-imports -- Node's loader of ES modules would see the changed paths. */
const fs = require('node:fs');
const Module = require('node:module');
const path = require('node:path');
const process = require('node:process');

const { win32 } = path;
const share = process.env.SHARE;
const real = process.cwd();

function onDisk(name) {
  const [root, ...rest] = win32.resolve(name).split(/(?<=^\\\\[^\\]+\\[^\\]+)\\/);
  return root.toLowerCase() === share.toLowerCase() ? `${real}/${rest.join().replaceAll('\\', '/')}` : `${real}/none/x`;
}

const mapped =
  (call) =>
  (name, ...rest) =>
    call(onDisk(name), ...rest);
const { readdir, readFile, realpath, stat } = fs.promises;
const modules = {
  'node:path': win32,
  'node:fs': { ...fs, existsSync: mapped(fs.existsSync) },
  'node:fs/promises': {
    readdir: mapped(readdir),
    readFile: mapped(readFile),
    stat: mapped(stat),
    realpath: async (name) => win32.join(share, (await realpath(onDisk(name))).slice(real.length)),
  },
};

const load = Module.prototype.require;
Module.prototype.require = function (name) {
  return modules[name] ?? load.call(this, name);
};
process.cwd = () => win32.join(share, process.env.FOLDER);
Object.defineProperty(process, 'platform', { value: 'win32' });
