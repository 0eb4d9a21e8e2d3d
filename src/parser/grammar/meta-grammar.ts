/** Commands that are about the game rather than in its world, and the two that stand for a series of turns. */
export const META_GRAMMAR = {
  goBack: ['back/return', 'go/walk/run/head/turn back'],
  goTo: [
    'go/walk/run/head/travel/return [back] to/toward/towards TOPIC',
    'go/walk/run/head/travel/return over/across/along/on to/toward/towards TOPIC',
    'go/walk/run/head/travel/return [back] DIRECTION to/toward/towards TOPIC',
    'head/make for TOPIC',
    'move to/toward/towards TOPIC',
    'go/goto/visit/enter/approach TOPIC',
  ],
  again: ['again/g/repeat', 'do it/that again', 'try again'],
  oops: ['oops/o [TOPIC]'],
  help: ['help/h/instructions/info/commands/how [TOPIC]', 'what do/can/should i do [now/here]'],
  verbs: ['verbs', 'list verbs/commands'],
  menu: ['menu'],
  map: ['map/m', 'show [the] map'],
  exits: ['exits/ways/doors/directions', 'list/show exits'],
  score: ['score/points/status/stats/full/fullscore/time/turns/moves', 'full score'],
  about: ['about/credits/version/author/seed'],
  hint: [
    'hint/hints/clue/clues/stuck/winnable/walkthrough/goals',
    'what now/next',
    'im stuck',
    'give me [a] hint/clue',
  ],
  topics: ['topics'],
  undo: ['undo'],
  redo: ['redo'],
  restart: ['restart', 'start over/again', 'new game'],
  save: ['save [TOPIC]'],
  restore: ['restore/load [TOPIC]'],
  saves: ['saves', 'list saves'],
  script: ['script/transcript [TOPIC]'],
  unscript: ['unscript/noscript', 'script/transcript off'],
  verbose: ['verbose/long'],
  brief: ['brief/superbrief/short/terse'],
  yesOrNo: ['yes/y/yeah/sure/no/nope/ok/okay/maybe/cancel/nevermind'],
  quit: ['quit/q [game]', 'exit/end/leave [the] game'],
} as const;

/** The first words of those whose TOPIC is a file's name, which is taken as it is typed. */
export const FILE_WORDS = ['save', 'restore', 'load', 'script', 'transcript'];

export type MetaCommandId = keyof typeof META_GRAMMAR;
