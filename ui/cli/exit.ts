import { UserError } from '../../src/session/host.ts';

export const EXIT = { success: 0, fault: 1, usage: 2, inconclusive: 3 } as const;

/** A mistake in what the user asked for or handed in. Its message is printed as it is, with status 2. */
export class UsageError extends UserError {}
