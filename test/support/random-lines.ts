import { drawInteger, seedRandom } from '../../src/util/random.ts';

/** Draws from a list, the same way for the same seed. */
export function picker(seed) {
  let random = seedRandom(seed);
  return (choices) => {
    const [index, next] = drawInteger(random, 0, Math.max(choices.length, 1) - 1);
    random = next;
    return choices[index];
  };
}

const ONE_OBJECT =
  'take take take drop drop open close unlock light extinguish eat move fight wear remove use x';
const TWO_OBJECTS = ['put X in Y', 'put X on Y', 'give X to Y', 'ask X for Y', 'use X on Y', 'take X and Y'];
const WHOLE = [
  'take all',
  'drop all',
  'dig',
  'cast spell',
  'z',
  'look',
  'go back',
  'light it',
  'again',
  '1',
  '2',
];

/** A line that a restless player might type here: mostly sense, since nonsense never leaves the first room. */
export function randomLine(game, pick) {
  const { exits, people, things, carrying } = game.view();
  const noun = () => pick([...people, ...things, ...carrying, 'me']);
  const walk = () => pick(exits) ?? 'north';
  const act = () => `${pick(ONE_OBJECT.split(' '))} ${noun()}`;
  const anyVerb = () => pick([...game.world.verbs.values()]).grammar[0].split(/[/ ]/)[0];
  return pick([
    walk,
    walk,
    walk,
    act,
    act,
    act,
    () => pick(TWO_OBJECTS).replace(/\b[XY]\b/g, noun),
    () => pick(WHOLE),
    () => `${anyVerb()} ${noun()}`,
    () => `take ${pick(game.world.things)?.name}`,
    () => `go to ${pick(game.world.rooms).name}`,
  ])();
}
