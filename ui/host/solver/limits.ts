/** How long a check runs, unless `--timeout` says otherwise. */
export const CHECK_SECONDS = 60;

/** How long the order of the puzzles is sought. */
export const ORDER_SECONDS = 120;
export const ORDER_TOO_SLOW = `it took more than ${ORDER_SECONDS} s`;

export const noOrderWords = (reason: string): string => `No order of the puzzles could be proved: ${reason}.`;
