import fc from 'fast-check';

// Property tests draw the same cases on every run. Set FC_SEED to try others.
fc.configureGlobal({ seed: Number(process.env.FC_SEED ?? 1883) });
