import { verb } from './verb.ts';

export const wait = verb({
  id: 'wait',
  grammar: ['wait/z/stay/linger/pause [here]', 'do nothing'],
  narrate: () => 'Time passes.',
});
