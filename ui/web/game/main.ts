import { embeddedData } from '../embedded.ts';
import { PageSession, type Edition } from './model/page-session.ts';
import { mountGame } from './mount.tsx';

mountGame(new PageSession(embeddedData() as Edition));
