import { embeddedData } from '../embedded.ts';
import { mountGame } from './mount.tsx';
import { PageSession, type Edition } from './page-session.ts';

mountGame(new PageSession(embeddedData() as Edition));
