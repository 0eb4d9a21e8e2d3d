import { NEVER_REPLIES, verb } from '../world/verb.ts';

export const look = verb({
  id: 'look',
  grammar: [
    'look/l/see/survey [around/about/round/room/here]',
    'examine/x/describe [the] room/here/surroundings',
    'where am i',
    'take/have [a] look [around/round]',
  ],
  yieldsToNames: true,
  givesReply: NEVER_REPLIES,
  showsRoom: true,
  narrate: () => '',
});
