// Reads what `publish` has put in the document beside this script.

export type PackedPart = 'hints' | 'charts';

function bytesOf(id: string): Uint8Array<ArrayBuffer> {
  const binary = atob(document.getElementById(id)?.textContent ?? '');
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

export const embeddedData = (): unknown => JSON.parse(new TextDecoder().decode(bytesOf('data')));

export const hasPart = (part: PackedPart): boolean => document.getElementById(part) !== null;

export const unpack = (part: PackedPart): Promise<string> =>
  new Response(new Response(bytesOf(part)).body?.pipeThrough(new DecompressionStream('gzip'))).text();

export const licences = (): string =>
  document.querySelector<HTMLTemplateElement>('#licences')?.content.textContent ?? '';
