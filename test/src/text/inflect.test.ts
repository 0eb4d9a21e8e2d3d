import { articleFor, pluralOf } from '../../../src/text/inflect.ts';
import { newGame } from '../../support/game.ts';

test.each(
  `an hourglass, an heirloom, an honest face, a house, a uniform, a unicorn, an unimportant note, an umbrella, an urn,
  a used ticket, a ukulele, a utensil, an usher, a ewe, a European map, a one-eyed doll, an onion, an éclair, an X-ray,
  a U-boat, an FBI badge, a UFO, a NASA patch, an 8-ball, an 11th hour, an 1812 medal, a 110 film, a .38 revolver,
  an "open" sign, an MP3 player, a RED button, an uninvited guest, an upper bunk,
  an unissued ticket, a unidirectional mic, an SOS note, an HDMI lead, a FROG badge, an LED`.split(/,\s+/),
)('%s', (phrase) => {
  const [article, ...name] = phrase.split(' ');
  expect(articleFor(name.join(' '))).toBe(article);
});

test.each(
  `coin: coins, box: boxes, ruby: rubies, key: keys, knife: knives, loaf of bread: loaves of bread, torch: torches,
  gold tooth: gold teeth, chessman: chessmen, talisman: talismans, fish: fish, ship in a bottle: ships in a bottle,
  quiz: quizzes, jack-in-the-box: jacks-in-the-box, 鍵: 鍵`.split(/,\s+/),
)('%s', (pair) => {
  const [one, many] = pair.split(': ');
  expect(pluralOf(one)).toBe(many);
});

test.each([
  ['The Grail', 'The Grail', 'the Grail'],
  ['an inscription', 'an inscription', 'the inscription'],
  ['some rope', 'some rope', 'the rope'],
  ['your ticket', 'your ticket', 'your ticket'],
  ["Dr. Watson's hat", "Dr. Watson's hat", "Dr. Watson's hat"],
  ["cook's knife", "a cook's knife", "the cook's knife"],
  ['theatre bill', 'a theatre bill', 'the theatre bill'],
])('"%s" is listed as "%s" and spoken of as "%s"', (name, listed, spoken) => {
  const things = { it: { name, in: 'hall' } };
  const game = newGame({
    format: 1,
    id: 'w',
    title: 'W',
    player: { in: 'hall' },
    rooms: { hall: {} },
    things,
  });
  expect(game.send('look').text).toContain(`Things: ${listed}.`);
  expect(game.send(`x ${name}`).text).toBe(`You see nothing special about ${spoken}.`);
});
