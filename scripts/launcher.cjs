#!/usr/bin/env node
// Starts the bundle from the bytecode that the build kept, which halves the time to the first prompt.
// Under any other version of Node there is no such file, and the bundle is compiled as usual.
const { existsSync, readFileSync } = require('node:fs');
const { join } = require('node:path');
const { Script } = require('node:vm');

const filename = join(__dirname, 'cli.js');
const cache = join(__dirname, `cli-${process.version}-${process.platform}-${process.arch}.bytecode`);
const script = new Script(`(function (require, __filename) {${readFileSync(filename, 'utf8')}\n})`, {
  // The bytecode keeps this name, so it must not be the path on the computer that built it.
  filename: 'questchart/dist/cli.js',
  cachedData: existsSync(cache) ? readFileSync(cache) : undefined,
});
module.exports = { script, cache };
script.runInThisContext()(require, filename);
