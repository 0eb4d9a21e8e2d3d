import { inState } from '../../src/puzzle/vocabulary.ts';
import { worldFrom } from '../../src/world/define.ts';
import { bridge } from '../puzzles/bridge.ts';
import { cavein } from '../puzzles/cavein.ts';
import { chest } from '../puzzles/chest.ts';
import { dragon } from '../puzzles/dragon.ts';
import { goblins } from '../puzzles/goblins.ts';
import { spell } from '../puzzles/spell.ts';
import { stoneroom } from '../puzzles/stoneroom.ts';

const WARNING = 'A sign warns: THIS BRIDGE BEARS ONE PERSON CARRYING TWO THINGS, AND NO MORE.';
const ROPE_BRIDGE = { name: 'rope bridge', description: 'Two ropes, some planks and a good deal of air.' };
const STARS = 'When you look away, the stars change places.';
const CHASM = {
  'chasm, drop, gulf': 'You listen for the bottom, and hear nothing.',
  'ledge, shelf': 'Solid rock, and you are fond of every inch.',
  'warning sign, notice': 'ONE PERSON CARRYING TWO THINGS. Under that, in another hand: "They mean it."',
};

export const cave = worldFrom({
  id: 'cave',
  title: 'The Cave',
  about: 'A treasure hunt through seven puzzles, each a statechart.',
  intro:
    'They say that a wizard left a fortune under this hill, and a magic door to carry it out by. ' +
    'You have walked since dawn to find out, and you skipped breakfast.',
  maxScore: 100,
  player: { in: 'mouth', description: 'Muddy to the knees, and hopeful from there up.' },
  details: {
    'floor, ground': 'Cold, uneven rock.',
    'walls, rock': 'Limestone, slick with a thousand years of drips.',
    'cave, room': 'Water made it, and is not finished yet.',
    'roof, ceiling': 'There is a whole hill on top of it. Best not to dwell on that.',
    'passage, tunnel, way, door, exit': 'To go through, give its direction.',
  },
  rooms: {
    mouth: {
      name: 'Cave Mouth',
      description:
        'Ferns hang over a gap in the hill. Daylight goes a little way in, and thinks better of it.',
      exits: {
        east: {
          to: 'stone-room',
          name: 'gap',
          aliases: ['cave mouth', 'cave', 'entrance'],
          description: 'From here the hill seems to be yawning.',
        },
        west: { message: 'You have not come all this way to go home poor.' },
        in: { message: 'The way in is the gap. Try "enter cave".' },
      },
      details: {
        ferns: 'They tremble in a cold breath from underground.',
        hill: 'Green outside, and hollow within.',
        'daylight, sky, sun': 'Make the most of it.',
      },
    },
    'stone-room': {
      description: [
        'Glowing moss lights a round vault.',
        {
          if: inState('stoneroom.moved'),
          then: 'The great stone has been rolled aside from a shallow hollow.',
          else: 'A great stone squats in the middle. Scratches in the floor show that it has been moved before.',
        },
      ],
      exits: { east: 'crossroads', south: 'mine', west: { to: 'mouth' } },
      details: {
        'glowing moss': 'Soft, green, and bright enough to see by. It grows in most of these caves.',
        'round vault, middle': 'Water carved it, and took its time.',
        'shallow hollow': {
          if: inState('stoneroom.moved'),
          then: 'It is lined with moss, and worn smooth by hiding things.',
          else: 'If there is one, the stone is sitting on it.',
        },
        scratches: {
          if: inState('stoneroom.moved'),
          then: 'The scratches curve away from a hollow no bigger than a hat.',
          else: 'Someone with a good breakfast inside them could move the stone.',
        },
      },
    },
    mine: {
      name: 'Old Mine',
      description: [
        'Rotten props hold up a roof that glitters with false gold.',
        {
          if: inState('cavein.trapped'),
          then: 'Rubble fills the way out.',
          else: { if: inState('cavein.dugOut'), then: 'A crawlway leads out through the rubble.' },
        },
      ],
      details: {
        'rotten props, timbers': 'You would not lean on them. You would not sneeze near them.',
        'false gold, pyrite': 'It fooled the miners for years.',
        'rubble, rocks, crawlway, way out, hole': 'Loose stuff, and just what a shovel is for.',
      },
    },
    crossroads: {
      description: 'Four passages meet at a signpost. One breathes warm smoke. Another is utterly black.',
      exits: { north: 'storeroom', east: 'lair', south: 'grotto' },
      details: {
        'signpost, sign, post': 'Its arms say STORES, DRAGON (PECKISH), GOBLINS (BRING A LIGHT) and HOME.',
        'warm smoke': 'It comes and goes, at about the pace of a snore.',
        'four passages': 'The signpost has a word for each.',
      },
    },
    storeroom: {
      description: 'The wizard kept his supplies here. Little is left on the shelves but cobwebs.',
      details: {
        'shelves, supplies': 'The labels promise newts, string and marmalade. All gone.',
        'cobwebs, webs': 'Even the spiders have moved out.',
        wizard: 'He left long ago, and in a hurry.',
      },
    },
    lair: {
      name: "Dragon's Lair",
      description: [
        'Scorch marks climb the walls, and an archway gleams with gold.',
        {
          if: inState('dragon.slain'),
          then: 'A wisp of smoke hangs where the owner used to be.',
          else: {
            if: inState('dragon.befriended'),
            then: 'The dragon hums to itself, and licks up crumbs.',
            else: 'A dragon fills most of the room. Its stomach rumbles.',
          },
        },
      ],
      exits: {
        north: {
          to: 'hoard',
          name: 'archway',
          aliases: ['arch'],
          description: 'It joins the lair to the hoard, and is worn smooth by scales.',
        },
      },
      details: {
        'scorch marks': 'The signs of a long life, and a short temper.',
        'wisp of smoke, owner': 'There is no smoke without a dragon, sooner or later.',
        gold: 'The hoard lies beyond the archway.',
        crumbs: 'Nothing in here goes to waste.',
      },
    },
    hoard: {
      description: "Coins lie in drifts, all fused together by centuries of dragon's breath.",
      details: {
        'coins, drifts, gold, treasure, hoard':
          'One solid lump, the weight of a church. Your fortune lies elsewhere.',
        "dragon's breath, centuries": 'It lingers.',
      },
    },
    grotto: {
      name: 'Goblin Grotto',
      dark: true,
      description: 'No moss grows here. Small bones litter the floor, and eyes glint in every crack.',
      exits: { south: 'near-ledge' },
      details: {
        'goblins, eyes': 'They are waiting for your light to go out.',
        cracks: 'Every one is occupied.',
        'small bones': 'Chicken, you decide firmly.',
        moss: 'The goblins have scraped off every scrap.',
      },
    },
    'near-ledge': {
      description: `The cave ends at a chasm. A rope bridge sags across it. ${WARNING}`,
      exits: { east: { to: 'bridge', ...ROPE_BRIDGE } },
      details: CHASM,
    },
    bridge: {
      description: 'The ropes creak, and planks sway under your feet. Below them is a great deal of nothing.',
      exits: { east: { to: 'far-ledge' }, west: { to: 'near-ledge' } },
      details: {
        'bridge, planks, ropes':
          'It will bear anything that you set down, but you may carry only two things.',
        'chasm, drop, great deal of nothing': 'Do not look down. Too late.',
        feet: 'They would like to be somewhere else.',
      },
    },
    'far-ledge': {
      description: `A shelf of rock lies between the rope bridge and a doorway carved with stars. ${WARNING}`,
      exits: {
        east: { to: 'chamber', name: 'carved doorway', description: STARS },
        west: { to: 'bridge', ...ROPE_BRIDGE },
      },
      details: { ...CHASM, stars: STARS },
    },
    chamber: {
      name: "Wizard's Chamber",
      description: [
        'A chalk circle fills the floor. An inscription runs round it: WITH BELL, BOOK AND CANDLE, CAST THE SPELL.',
        {
          if: inState('spell.uncast'),
          then: 'One wall is strangely smooth.',
          else: 'A portal shimmers in the wall.',
        },
      ],
      exits: {
        north: {
          id: 'portal',
          aliases: ['magic door'],
          hidden: true,
          description: 'Through it, as through running water, you can see your own front gate.',
        },
      },
      details: {
        'chalk circle, inscription, spell':
          'Bring all three, carried or set down, with the candle lit. Then "cast spell".',
        'smooth wall': 'It looks less like a wall than like a door making up its mind.',
      },
    },
  },
  things: {
    chocolate: {
      in: 'player',
      article: 'some',
      aliases: ['chocolate bar'],
      bites: 3,
      description: 'Dark, and fortifying.',
    },
    'brass-lantern': {
      in: 'mouth',
      aliases: ['lamp'],
      lightable: true,
      description: 'Dented, but dependable.',
    },
    stone: {
      in: 'stone-room',
      aliases: ['great boulder', 'rock'],
      fixed: true,
      description: 'About the size of a sleeping cow.',
      replies: {
        take: 'It is far too heavy to carry. Moving it would be feat enough.',
        lookUnder: {
          if: inState('stoneroom.moved'),
          then: 'It has given up its one secret.',
          else: 'To see under the stone, you would have to move it.',
        },
      },
    },
    moneybag: {
      aliases: ['money bag', 'money', 'purse'],
      description: 'It clinks in a way that could change your life.',
    },
    'tin-lantern': {
      in: 'storeroom',
      aliases: ['lamp'],
      lightable: true,
      description: 'Cheap, and cheerful when lit.',
    },
    cookie: {
      in: 'storeroom',
      aliases: ['biscuit'],
      bites: 1,
      description: 'Ginger, and hot enough to please a dragon.',
      replies: { throw: 'It would only shatter. Food is better given than thrown.' },
    },
    chest: {
      in: 'storeroom',
      aliases: ['lid', 'lock', 'box'],
      fixed: true,
      container: true,
      locked: true,
      key: 'key',
      description: 'Oak, bound with iron.',
      replies: { take: 'It has been here so long that it has all but taken root.' },
    },
    book: {
      in: 'chest',
      aliases: ['spell book', 'spellbook'],
      description: "The wizard's own, with a ribbon marking one page.",
      text: '"To go home rich: in my chamber, with bell, book and lit candle, cast the spell. Do not forget the money."',
      replies: { open: 'It falls open at the ribbon. You could read it.' },
    },
    dragon: {
      in: 'lair',
      aliases: ['tail', 'stomach', 'eye'],
      fixed: true,
      alive: true,
      description: 'Forty feet of scales and appetite. A sword might settle it, or perhaps a snack.',
      replies: { greet: 'The dragon answers with a smoke ring.' },
    },
    sword: {
      in: 'hoard',
      aliases: ['blade'],
      toolFor: 'fight',
      description: 'It leans a little towards the nearest dragon.',
    },
    bell: {
      in: 'hoard',
      aliases: ['silver handbell'],
      description: 'A silver handbell, engraved with stars.',
      replies: { ring: 'One clear note goes wandering off through the caves.' },
    },
    shovel: {
      in: 'mine',
      aliases: ['spade'],
      toolFor: 'dig',
      description: 'Worn bright by someone who never struck gold.',
    },
    candle: { in: 'mine', lightable: true, description: 'Black wax, with stars pressed into it.' },
    key: { in: 'grotto', aliases: ['iron key'], description: 'Iron, and a little chewed.' },
  },
  // Every way of shifting the stone is the one action that its puzzle hears.
  verbs: {
    cast: { grammar: ['cast spell'] },
    move: {
      grammar: [
        'move/push/pull/lift/shove/heave/tug/haul/raise/tip/pry/lever X [with Y]',
        'push/pull/tug on/at X',
        'lift/turn/roll ~up/over X',
      ],
    },
  },
  endings: {
    escape: {
      outcome: 'won',
      title: 'Home and rich',
      text: 'You are at your own front gate, with a fortune in your arms. It is just in time for breakfast.',
    },
    goblins: {
      outcome: 'lost',
      title: 'Eaten by goblins',
      text: 'The giggling stops, and the goblins attack.',
    },
    fall: {
      outcome: 'lost',
      title: 'One thing too many',
      text: 'A rope twangs, and the bridge breaks. On the way down you have time to count what you are carrying.',
    },
  },
  puzzles: [stoneroom, dragon, cavein, goblins, chest, bridge, spell],
});
