import { carriedBy } from '../prose/describe.ts';
import { message } from '../world/message.ts';
import { NEVER_REPLIES, verb } from '../world/verb.ts';

export const inventory = verb({
  id: 'inventory',
  grammar: [
    'inventory/i/inv/invent',
    'take/check/show/list inventory',
    'what am i carrying/holding',
    'what do i have',
  ],
  yieldsToNames: true,
  givesReply: NEVER_REPLIES,
  narrate(scene, { actor }) {
    const things = carriedBy(scene, actor);
    return things.length > 0 ? message('inventory.things', { LIST: things }) : message('inventory.empty');
  },
});
