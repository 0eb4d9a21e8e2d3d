import { any, counter, not, switchedOn } from '../../src/puzzle/vocabulary.ts';
import { worldFrom } from '../../src/world/define.ts';

/** A small world with what the house and the cave lack. `extra` adds to it, or replaces its parts. */
export const workshopWith = (extra = {}) =>
  worldFrom({
    id: 'workshop',
    title: 'The Workshop',
    player: { in: 'shop' },
    counters: { knocks: { max: 3 } },
    rooms: {
      shop: {
        description: 'Sawdust covers everything.',
        details: { sawdust: 'Pine.' },
        exits: {
          north: 'yard',
          east: {
            to: 'office',
            name: 'red door',
            if: any(switchedOn('lever'), counter({ name: 'knocks', atLeast: 3 })),
            message: 'A bolt holds it.',
          },
          south: { message: 'The street can wait.' },
          west: { to: 'vault', id: 'panel', hidden: true },
          northeast: { to: 'shed', back: 'west' },
          down: { to: 'cellar', name: 'chute', oneWay: true },
        },
      },
      yard: {},
      office: {},
      shed: {},
      vault: {},
      cellar: { dark: not(switchedOn('lever')), exits: { up: { to: 'yard', oneWay: true } } },
    },
    things: {
      bag: { in: 'shop', container: true },
      box: { in: 'shop', container: true, openable: true },
      marble: { in: 'box' },
      safe: { in: 'shop', container: true, fixed: true, locked: true, key: 'steel-key' },
      ruby: { in: 'safe' },
      'steel-key': { in: 'bench' },
      'wooden-key': { in: 'bench' },
      bench: { in: 'shop', supporter: true, scenery: true },
      lever: { in: 'shop', switchable: true, fixed: true },
      hat: { in: 'player', wearable: true },
      shears: { in: 'shop', plural: true },
      torch: { in: 'shop', lightable: true },
      eclair: { name: 'éclair', in: 'shop', bites: 2 },
      note: { in: 'shop', text: 'Back soon.' },
      whistle: { in: 'ada' },
      coal: { in: 'cellar' },
    },
    people: {
      ada: {
        in: 'shop',
        pronoun: 'her',
        keeps: ['whistle'],
        greeting: '"Morning."',
        shrug: '"No idea."',
        topics: { 'safe, steel key': '"Try the bench."' },
      },
      dog: { in: 'yard', article: 'a', pronoun: 'it', behaviour: 'follow' },
    },
    endings: { fame: { outcome: 'won', text: 'Fame.' }, ruin: { outcome: 'lost', text: 'Ruin.' } },
    ...extra,
  });

export const workshop = workshopWith();
