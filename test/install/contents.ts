import assert from 'node:assert/strict';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, sep } from 'node:path';

const BELONGS = [
  /^(package\.json|README\.md|CHANGELOG\.md|LICENSE|world\.schema\.json)$/,
  /^machines\/worlds\/[^/]+\.yaml$/,
  /^dist\/(page\/|published\/)?NOTICES\.txt$/,
  /^dist\/([^/]+\.([cm]?js|bytecode|d\.m?ts)|(types\/)?package\.json)$/,
  /^dist\/(page|published)\/[^/]+\.(js|css|html|svg)$/,
  /^dist\/types\/.+\.d\.ts$/,
];

const NOTICES = {
  'dist/NOTICES.txt': [
    'blessed',
    'commander',
    'cross-spawn',
    'fast-wrap-ansi',
    'open',
    'seedrandom',
    'strip-json-comments',
    'ws',
    'xstate',
  ],
  'dist/page/NOTICES.txt': ['@xstate/inspect', 'd3-zoom', 'elkjs', 'preact', 'xstate'],
  'dist/published/NOTICES.txt': ['d3-zoom', 'preact', 'seedrandom', 'xstate'],
};

/** An installed package holds what it runs, its types and its notices, and no trace of the folder it was built in. */
export function checkContents(installed, builtIn) {
  const read = (name) => readFileSync(join(installed, name), 'latin1');
  const files = readdirSync(installed, { recursive: true })
    .map((name) => name.replaceAll(sep, '/'))
    .filter((name) => !name.startsWith('node_modules/') && statSync(join(installed, name)).isFile());

  assert.deepEqual(
    files.filter((name) => !BELONGS.some((pattern) => pattern.test(name))),
    [],
  );
  assert.deepEqual(
    files.filter((name) => read(name).includes(basename(builtIn))),
    [],
  );
  for (const name of ['dist/library.d.ts', 'dist/library.d.mts'])
    assert.ok(files.includes(name), `no ${name}`);
  for (const [file, packages] of Object.entries(NOTICES))
    for (const name of packages) assert.ok(read(file).includes(`\n${name} `), `${file} leaves out ${name}`);
}
