import { describeRoom } from '../prose/describe.ts';
import { verb } from './verb.ts';

export const look = verb({
  id: 'look',
  grammar: [
    'look/l/see/survey [around/about/round/room/here]',
    'examine/x/describe [the] room/here/surroundings',
    'where am i',
    'take/have [a] look [around/round]',
  ],
  narrate(scene) {
    scene.lines.push(...describeRoom(scene));
    return '';
  },
});
