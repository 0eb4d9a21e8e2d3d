import { readdirSync, readFileSync } from 'node:fs';

const read = (path) => readFileSync(path, 'utf8');
const manifest = JSON.parse(read('package.json'));
const lock = JSON.parse(read('package-lock.json'));

test('the lockfile matches package.json', () => {
  for (const key of ['name', 'version', 'bin', 'engines', 'dependencies', 'devDependencies'])
    expect(lock.packages[''][key]).toEqual(manifest[key]);
});

test('the lockfile names no registry, so that it installs from any', () => {
  expect(Object.keys(lock.packages).filter((name) => lock.packages[name].resolved)).toEqual([]);
});

test('every dependency is loaded by a bundle', () => {
  const bundles = readdirSync('dist').filter((name) => /\.c?js$/.test(name));
  const code = bundles.map((name) => read(`dist/${name}`)).join('\n');
  const isLoaded = (name) => new RegExp(`require(\\.resolve)?\\("${name}["/]`).test(code);
  expect(Object.keys(manifest.dependencies).filter((name) => !isLoaded(name))).toEqual([]);
});

test('no script needs a Unix shell', () => {
  for (const script of Object.values(manifest.scripts))
    for (const step of script.split(' && '))
      expect(step).toMatch(/^(node|jest|eslint|prettier|tsc|depcruise)\b[^$'`;|<>]*$/);
});
