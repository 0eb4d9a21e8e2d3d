// Writes the library's type declarations: node scripts/build-types.js [FOLDER]
// They take several times as long as the rest of the build, so `prepare` writes them and `npm start` does not.
import { rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import ts from 'typescript';

const ENTRY = 'library/index.ts';
const folder = resolve(process.argv[2] ?? 'dist');
const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
const program = ts.createProgram([ENTRY, 'src/alea.d.ts'], {
  ...ts.convertCompilerOptionsFromJson(config.compilerOptions, '.').options,
  noEmit: false,
  declaration: true,
  emitDeclarationOnly: true,
  rootDir: resolve('.'),
  outDir: join(folder, 'types'),
});

rmSync(join(folder, 'types'), { recursive: true, force: true });
// Only what the entry's declarations lead to, which is a small part of what its code does.
const needed = new Set([resolve(ENTRY)]);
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
for (const entry of ['library.d.mts', 'library.d.ts'])
  writeFileSync(join(folder, entry), "export * from './types/library/index.js';\n");
