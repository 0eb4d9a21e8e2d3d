import type { Paragraph } from '../prose/paragraph.ts';

const item = (text: string): Paragraph => ({ text, style: 'list' });

export function helpLines(relative: boolean): Paragraph[] {
  const ways = relative ? 'ahead, right, behind, left' : 'north (n), east (e), south (s), west (w)';
  return [
    { text: 'Say what to do in a few plain words.', style: 'plain' },
    item(`Moving: ${ways}, up, down, go to ROOM, go back, exits, map.`),
    item('Looking: look (l), examine THING (x), read THING, inventory (i).'),
    item(
      'Things: take, drop, put THING in THING, open, unlock, light, eat, wear, use, and many more ("verbs" lists them).',
    ),
    item('People: talk to PERSON, ask PERSON about TOPIC, ask PERSON for THING, give THING to PERSON.'),
    item('Short cuts: take all, drop it, again (g), wait (z), oops WORD. Full stops chain commands.'),
    item('The game: hint, score, undo, redo, save [NAME], restore [NAME], saves, script, restart, quit.'),
  ];
}
