/** The process's exit statuses. A `UserError` ends it with `usage`. */
export const EXIT = { success: 0, fault: 1, usage: 2, inconclusive: 3 } as const;
