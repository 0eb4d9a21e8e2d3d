import { carriedBy } from '../prose/describe.ts';
import { listed } from '../prose/nouns.ts';
import { verb } from './verb.ts';

export const inventory = verb({
  id: 'inventory',
  grammar: [
    'inventory/i/inv/invent',
    'take/check/show/list inventory',
    'what am i carrying/holding',
    'what do i have',
  ],
  narrate(scene, { actor }) {
    const things = carriedBy(scene.board, actor);
    return things.length > 0 ? `You are carrying ${listed(things)}.` : 'You are carrying nothing.';
  },
});
