// Writes the library's type declarations: node scripts/build-types.js [FOLDER]
// They take several times as long as the rest of the build, so `prepare` writes them and `npm start` does not.
import { rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import ts from 'typescript';

const ENTRIES = { library: 'library/index.ts', inspect: 'inspector/client/node.ts' };
const folder = resolve(process.argv[2] ?? 'dist');
const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
const program = ts.createProgram([...Object.values(ENTRIES), 'src/util/alea.d.ts'], {
  ...ts.convertCompilerOptionsFromJson(config.compilerOptions, '.').options,
  noEmit: false,
  declaration: true,
  emitDeclarationOnly: true,
  rootDir: resolve('.'),
  outDir: join(folder, 'types'),
});

rmSync(join(folder, 'types'), { recursive: true, force: true });
// Only what the entry's declarations lead to, which is a small part of what its code does.
const needed = new Set(Object.values(ENTRIES).map((entry) => resolve(entry)));
for (const source of needed) {
  const { diagnostics } = program.emit(program.getSourceFile(source), (path, text) => {
    ts.sys.writeFile(path, text);
    for (const { fileName } of ts.preProcessFile(text).importedFiles)
      if (fileName.startsWith('.')) needed.add(resolve(dirname(source), fileName));
  });
  for (const { messageText } of diagnostics)
    console.error(ts.flattenDiagnosticMessageText(messageText, '\n'));
  if (diagnostics.length > 0) process.exit(1);
}

// CommonJS declarations serve both entries, since an ES module can import them and not the other way round.
writeFileSync(join(folder, 'types/package.json'), '{ "type": "commonjs" }\n');
for (const [name, entry] of Object.entries(ENTRIES))
  for (const ending of ['d.mts', 'd.ts'])
    writeFileSync(
      join(folder, `${name}.${ending}`),
      `export * from './types/${entry.replace(/ts$/, 'js')}';\n`,
    );
