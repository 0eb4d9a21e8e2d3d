import { message } from '../world/message.ts';
import { NEVER_REPLIES, verb } from '../world/verb.ts';

export const wait = verb({
  id: 'wait',
  grammar: ['wait/z/stay/linger/pause [here]', 'do nothing'],
  givesReply: NEVER_REPLIES,
  narrate: () => message('wait.done'),
});
