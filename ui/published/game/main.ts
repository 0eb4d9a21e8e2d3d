import { embeddedData } from '../embedded.ts';
import { mountGame } from './mount.tsx';
import { Sitting, type Edition } from './sitting.ts';

mountGame(new Sitting(embeddedData() as Edition));
