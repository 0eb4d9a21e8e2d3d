import { worldFrom } from '../../src/world/define.ts';

export const house = worldFrom({
  id: 'house',
  title: 'The House',
  about: 'Six rooms, three restless guests, and nobody has more than two hands.',
  intro: 'You came to this house for a quiet weekend of work. Nobody mentioned the other guests.',
  input: 'menu',
  carryLimit: 2,
  player: { in: 'dining-room', facing: 'north', description: 'You look like someone with a deadline.' },
  details: {
    'floor, ground, floorboards': 'Old boards, with a creak for every occasion.',
    'walls, wallpaper': 'Papered long ago, by someone fond of pheasants.',
    ceiling: 'High, white, and cracked in the shape of a river.',
    'door, doorway': 'It stands open. Give a direction to go through.',
    'house, room, place': 'It is the sort of house where something is always about to happen.',
  },
  rooms: {
    'dining-room': {
      description: 'A long table is laid for a dinner that nobody has cooked. A portrait disapproves of you.',
      exits: { north: 'kitchen', east: 'hall' },
      details: {
        'long table, plates': 'Twelve places, and a film of dust on every plate.',
        dinner: 'It remains a rumour.',
        'portrait, painting': 'The first owner, painted on a day when his shoes pinched.',
      },
    },
    hall: {
      description: 'A grandfather clock ticks beside a stuffed bear. The study door has a brass keyhole.',
      exits: {
        east: {
          to: 'study',
          key: 'key',
          name: 'study door',
          aliases: ['brass keyhole', 'lock'],
          description: 'Solid oak, and locked from both sides. It opens for whoever carries the key.',
        },
      },
      details: {
        'grandfather clock': 'It has been ten to three for years, but it ticks on in hope.',
        'stuffed bear': 'It holds out its paws, as though it too had been told to wait.',
      },
    },
    study: {
      description: 'A leather armchair faces a cold fireplace. This is the one quiet place in the house.',
      details: {
        'leather armchair, chair': 'It has kept the shape of somebody larger.',
        'cold fireplace, grate, ashes': 'Someone has burnt a letter here, thoroughly.',
      },
    },
    kitchen: {
      description: 'Copper pans hang over a black range. The pantry door is hardly more than a slot.',
      exits: {
        east: 'conservatory',
        west: {
          to: 'pantry',
          narrow: true,
          name: 'pantry door',
          aliases: ['slot'],
          description: 'So narrow that you would have to go sideways. Nothing large will pass.',
        },
      },
      details: {
        'copper pans, saucepans': 'Each shows you a small, orange, worried face.',
        'black range, stove, oven': 'Stone cold. So much for dinner.',
      },
    },
    pantry: {
      description: 'Shelves climb to the ceiling, bare but for a mousetrap. The air smells of cloves.',
      details: {
        shelves: 'Pale rings show where the jam used to be.',
        'mousetrap, trap': 'The cheese has gone. The mouse has left a tidy crumb.',
        'air, cloves': 'Only the smell is left.',
      },
    },
    conservatory: {
      description: 'Rain drums on the glass. Ferns crowd round a lemon tree with a single lemon.',
      details: {
        'rain, glass, windows': 'The weather has settled in for the weekend, like everyone else.',
        'ferns, plants': 'They are doing very well on neglect.',
        'lemon tree, single lemon': 'The lemon is clearly being saved for an occasion.',
      },
    },
  },
  things: {
    project: {
      name: 'programming project',
      in: 'player',
      description: 'Nearly finished, as it has been for some time.',
      text: 'It says: TODO.',
    },
    candlestick: { in: 'dining-room', description: 'Heavy silver, with a dent that nobody will explain.' },
    key: { in: 'hall', description: 'Its tag says STUDY.', text: 'Its tag says STUDY.' },
    pipe: {
      name: 'lead pipe',
      in: 'hall',
      large: true,
      description: 'Five feet of plumbing, far from home.',
    },
    book: {
      in: 'study',
      aliases: ['novel'],
      description: 'A detective novel, much thumbed.',
      text: 'The last page has been torn out.',
    },
    rope: { in: 'study', description: 'Neatly coiled, and entirely innocent.' },
    knife: { in: 'kitchen', description: 'It has only ever been used on onions. Probably.' },
    ladder: { in: 'kitchen', large: true, description: 'Tall, paint-spattered, and awkward in doorways.' },
    honey: {
      name: 'jar of honey',
      in: 'pantry',
      description: 'The colour of late afternoon. The lid is stuck fast.',
      replies: { eat: 'The lid is stuck fast.', open: 'The lid is stuck fast.' },
    },
    can: { name: 'watering can', in: 'conservatory', description: 'Green, dented and dry.' },
  },
  people: {
    plum: {
      name: 'Professor Plum',
      aliases: ['prof', 'man'],
      pronoun: 'him',
      in: 'hall',
      behaviour: 'wander',
      description: 'He is looking for his spectacles, through his spectacles.',
      greeting: '"Ah," says Professor Plum. "You. Yes. Capital."',
      shrug: '"Not my field," says Professor Plum.',
      topics: { 'key, study': '"It opens the study. If anyone has it, you need only ask them for it."' },
    },
    white: {
      name: 'Mrs. White',
      aliases: ['woman', 'housekeeper'],
      pronoun: 'her',
      in: 'kitchen',
      behaviour: 'wander',
      description: 'She tidies without cease, and things end up in the oddest places.',
      greeting: '"Mind the floor," says Mrs. White.',
      shrug: '"I could not say, I am sure," says Mrs. White.',
      topics: {
        'pantry, honey': '"You will not get the ladder in there. Nor that pipe. It has been tried."',
      },
    },
    mustard: {
      name: 'Colonel Mustard',
      aliases: ['col', 'man'],
      pronoun: 'him',
      in: 'conservatory',
      behaviour: 'wander',
      description: 'Mostly moustache. He patrols the house as if it might be attacked.',
      greeting: '"Carry on!" barks Colonel Mustard.',
      shrug: '"Classified," says Colonel Mustard.',
      topics: { 'house, patrol': '"Six rooms. One thing in each hand and keep moving. That is the drill."' },
    },
  },
});
