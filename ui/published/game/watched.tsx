// The start of a game that was published with its charts.
import { Journal } from '../../../visualizations/inspection/journal.ts';
import { watchGame } from '../../../visualizations/inspection/watch-game.ts';
import { ChartsFrame } from '../charts/frame.tsx';
import { embeddedData } from '../embedded.ts';
import { mountGame } from './mount.tsx';
import { Sitting, type Edition } from './sitting.ts';

const sitting = new Sitting(embeddedData() as Edition);
const journal = new Journal();
sitting.onSwap = () => watchGame(journal, sitting.game);
sitting.onSwap();
mountGame(sitting, <ChartsFrame journal={journal} />);
