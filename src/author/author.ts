// The author's commands: lines that begin with a slash. A game has them only if its host hands them over, so no
// published page holds this code.
import { hasEnded, refuseAfterEnd } from '../session/play.ts';
import { say, type Author, type AuthorLine, type Outcome, type Session } from '../session/session.ts';
import { UserError } from '../util/errors.ts';
import { CHEATS } from './cheats.ts';
import { reach, type FindWay } from './reach.ts';
import { show, type LineAt } from './show.ts';

export interface AuthorTools {
  readonly findWay: FindWay;
  /** Absent for a world that has no file. */
  readonly lineAt?: LineAt | undefined;
  /** Whether `help` offers the commands. A transcript's replay does not, since a player may have recorded it. */
  readonly isOffered: boolean;
}

const USAGE = {
  reach: ['/reach TARGET', 'plays real commands to a room, a thing in hand, a PUZZLE.STATE or an ending'],
  go: ['/go ROOM', 'moves you there'],
  get: ['/get THING', 'puts it in your hands'],
  state: ['/state PUZZLE.STATE', 'puts the puzzle in that state'],
  count: ['/count NAME N', 'sets a counter'],
  show: [
    '/show ID',
    'gives the state of a room, thing, person, counter or puzzle, and the rules that name it',
  ],
} as const satisfies Record<AuthorLine['name'], readonly [string, string]>;

const HELP = [
  { text: 'The author\'s commands, which "undo" takes back:', style: 'plain' },
  ...Object.values(USAGE).map(([form, purpose]) => ({ text: `${form} ${purpose}.`, style: 'list' }) as const),
] as const;

function obey(session: Session, line: AuthorLine, tools: AuthorTools): Outcome {
  const { name, argument } = line;
  if (argument === '') throw new UserError(`${USAGE[name].join(' ')}.`);
  if (name === 'show') return show(session, argument, tools.lineAt);
  if (hasEnded(session)) return refuseAfterEnd(session);
  return name === 'reach' ? reach(session, line, tools.findWay) : CHEATS[name](session, argument);
}

export function authorWith(tools: AuthorTools): Author {
  return {
    help: tools.isOffered ? HELP : [],
    hear(session, line) {
      try {
        return obey(session, line, tools);
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        say(session, 'refusal', error.message);
        return 'refused';
      }
    },
  };
}
