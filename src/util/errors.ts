/** A fault in what the user asked for or handed in: a bad flag, a bad save, a full disk. Its message is shown as it is. */
export class UserError extends Error {}

/** The words of whatever was thrown, which need not be an `Error`. */
export const reasonOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** States an assumption that the types cannot: a validated world has whatever its parts name. */
export function assume<T>(value: T | undefined, what: string): T {
  if (value === undefined) throw new Error(`Missing ${what}`);
  return value;
}
