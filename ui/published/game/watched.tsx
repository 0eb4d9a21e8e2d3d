// The start of a game that was published with its charts.
import { Journal } from '../../../visualizations/inspection/journal.ts';
import { watchGame } from '../../../visualizations/inspection/watch-game.ts';
import { ChartsFrame } from '../charts/frame.tsx';
import { embeddedData } from '../embedded.ts';
import { mountGame } from './mount.tsx';
import { PageSession, type Edition } from './page-session.ts';

const session = new PageSession(embeddedData() as Edition);
const journal = new Journal();
session.onSwap = () => watchGame(journal, session.game);
session.onSwap();
mountGame(session, <ChartsFrame journal={journal} />);
