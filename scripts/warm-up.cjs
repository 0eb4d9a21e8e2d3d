// Plays a few turns on a pretend screen, and keeps the bytecode of all that ran for the launcher.
const { writeFileSync } = require('node:fs');
const { resolve } = require('node:path');

Object.assign(process.stdin, { isTTY: true, setRawMode() {} });
Object.assign(process.stdout, { isTTY: true, columns: 80, rows: 24 });
process.argv = [process.execPath, 'questchart', 'play', 'cave'];
const { script, cache } = require(resolve('dist/questchart.js'));
process.on('exit', () => writeFileSync(cache, script.createCachedData()));
