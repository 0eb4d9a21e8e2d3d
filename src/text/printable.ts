// eslint-disable-next-line no-control-regex -- finding control characters is the point
const CONTROLS = /[\u0000-\u0009\u000b-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;

/**
 * Text that is safe to print: control and bidirectional characters are removed, tabs become spaces, and newlines stay.
 */
export function printable(text: string): string {
  if (text.search(CONTROLS) < 0) return text;
  return text.replace(CONTROLS, (character) => (character === '\t' ? ' ' : ''));
}

/** For JSON, and for YAML in double quotes: the same value, with nothing raw that `printable` would remove. */
export function withControlsEscaped(source: string): string {
  return source.replace(CONTROLS, (character) =>
    character === '\t' ? character : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** A name as one printable line. */
export function tidy(name: string): string {
  return /^[!-~]+( [!-~]+)*$/.test(name) ? name : printable(name).replace(/\s+/g, ' ').trim();
}
