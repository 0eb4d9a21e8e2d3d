import { lstatSync, mkdirSync, rmSync } from 'node:fs';
import { dirname, format, isAbsolute, parse, relative, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { stringify } from 'yaml';
import { REPLAY_HOST } from '../../../library/replay-host.ts';
import type { WorldDefinition } from '../../../src/schema/world.ts';
import { printable } from '../../../src/text/printable.ts';
import { readTranscript } from '../../../src/transcript/read.ts';
import { replay } from '../../../src/transcript/replay.ts';
import { rewritten } from '../../../src/transcript/rewrite.ts';
import { compileWorld } from '../../../src/turn/compile.ts';
import { assume, UserError } from '../../../src/util/errors.ts';
import { readWorld } from '../../../src/world-file/read.ts';
import { worldText } from '../../../src/world-file/write.ts';
import { titleOf } from '../../../src/world/compile-nouns.ts';
import { trying, writeWhole } from '../../host/disk/disk.ts';
import { loadWorld } from '../../host/games/worlds.ts';
import { packageFile } from '../../host/package-files.ts';
import { STARTER_COMMANDS, starterText } from './starter.ts';

const LONGEST_ID = 60;

function idFrom(name: string): string {
  const words = name
    .normalize('NFC')
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['world'];
  return [...words.join('-')].slice(0, LONGEST_ID).join('');
}

/**
 * The schema that came with this package, so that an editor needs no network. The path is relative if the two will move
 * together.
 */
function schemaAddress(file: string): string {
  const schema = packageFile('world.schema.json');
  const path = relative(dirname(resolve(file)), schema);
  return path.startsWith('..') || isAbsolute(path)
    ? pathToFileURL(schema).href
    : `./${path.replaceAll('\\', '/')}`;
}

function transcriptOf(definition: WorldDefinition, commands: readonly string[]): string {
  const note = '# Add "> command" lines of your own, and "questchart test --update" fills in the answers.';
  const transcript = readTranscript(
    [note, 'input: parser', ...commands.map((line) => `> ${line}`)].join('\n'),
  );
  return rewritten(transcript, replay(REPLAY_HOST, compileWorld(definition), transcript));
}

async function contentsFor(
  file: string,
  from: string | undefined,
): Promise<[world: string, transcript: string]> {
  const id = idFrom(parse(file).name);
  const scalar = (text: string): string => stringify(text, { lineWidth: 0 }).trim();
  const starter = starterText(scalar(id), scalar(titleOf(id, {})));
  const loaded = from === undefined ? undefined : await loadWorld(from);
  if (loaded?.encodingWarning) console.error(loaded.encodingWarning);
  const definition = loaded
    ? { ...loaded.world.definition, id }
    : assume(readWorld(starter, 'starter.yaml').definition, 'starter');
  const transcript = transcriptOf(definition, from === undefined ? STARTER_COMMANDS : ['look', 'inventory']);
  const schema = schemaAddress(file);
  if (/\.json$/i.test(file))
    return [
      worldText(definition, 'json').replace('{\n', () => `{\n  "$schema": ${JSON.stringify(schema)},\n`),
      transcript,
    ];
  const yaml = from === undefined ? starter : worldText(definition, 'yaml');
  return [`# yaml-language-server: $schema=${schema}\n${yaml}`, transcript];
}

function asTyped(path: string): string {
  const unflagged = path.startsWith('-') ? `./${path}` : path;
  return /^[\p{L}\p{N}_./\\:-]+$/u.test(path) ? unflagged : `"${unflagged}"`;
}

export async function newWorld(file: string, from: string | undefined): Promise<void> {
  const { dir, name, ext } = parse(file);
  if (!/^\.(ya?ml|json)$/i.test(ext) || /[\\/]$/.test(file))
    throw new UserError(
      `A world file's name ends in .yaml, .yml or .json. Try: questchart new ${asTyped(format({ dir, name: name || 'my-world', ext: '.yaml' }))}`,
    );
  const test = format({ dir, name, ext: '.test.txt' });
  for (const path of [file, test]) {
    if (trying(`write ${path}`, () => lstatSync(path, { throwIfNoEntry: false })))
      throw new UserError(`${path} is already there, so nothing was written. Choose another name.`);
  }
  const [world, transcript] = await contentsFor(file, from);
  if (dir !== '') trying(`make the folder ${dir}`, () => mkdirSync(dir, { recursive: true }));
  writeWhole(file, world, { fresh: true });
  try {
    writeWhole(test, transcript, { fresh: true });
  } catch (error) {
    rmSync(file);
    throw error;
  }

  const steps = [
    [`play ${asTyped(file)} --watch`, 'play it, and see each edit as you save'],
    [`test ${asTyped(file)} ${asTyped(test)}`, 'replay its transcript'],
    [`inspect ${asTyped(file)}`, 'see its statecharts and dead ends in a browser, as you edit'],
    [`check ${asTyped(file)}`, 'prove that it can be won'],
  ];
  const next = steps.map(([command, purpose]) => `\nTo ${purpose}:\n  questchart ${command}`);
  console.log(printable(`Wrote ${file} and ${test}.\n${next.join('')}`));
}
