// `npm test` takes a sample of whatever is long. FULL_TESTS=1, as in `npm run test:full` and .ci/run, runs it all.
const FULL = process.env.FULL_TESTS === '1';

/** How many cases to try: `full` in a full run, and otherwise `sample`. */
export const cases = (full, sample = Math.ceil(full / 5)) => (FULL ? full : sample);

/** `test`, for one that only a full run has time for. Leave a quick neighbour on the same path. */
export const slowTest = FULL ? test : test.skip;
