// The start of a game that was published with its charts.
import { watchGame } from '../../../inspector/adapters/games/watch-game.ts';
import { Journal } from '../../../inspector/journal/journal.ts';
import { ChartsFrame } from '../charts/frame.tsx';
import { embeddedData } from '../embedded.ts';
import { wayFinderFor } from './model/hints.ts';
import { PageSession, type Edition } from './model/page-session.ts';
import { mountGame } from './mount.tsx';
import { typeAtPrompt } from './parts/prompt.tsx';

const session = new PageSession(embeddedData() as Edition);
const journal = new Journal();
const findWayOut = wayFinderFor(session.world);
let unwatch = (): void => {};
session.onSwap = () => {
  unwatch();
  unwatch = watchGame(journal, session.game, { play: (line) => session.command(line), findWayOut });
};
session.onSwap();
mountGame(session, <ChartsFrame journal={journal} onKey={(key) => typeAtPrompt(session, key)} />);
