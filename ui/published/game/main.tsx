import { render } from 'preact';
import { embeddedData } from '../embedded.ts';
import { fitViewport } from '../viewport.ts';
import { App } from './parts/app.tsx';
import { Sitting, type Edition } from './sitting.ts';

const sitting = new Sitting(embeddedData() as Edition);
const root = document.body.appendChild(document.createElement('div'));
sitting.onChange = () => render(<App sitting={sitting} />, root);
sitting.onChange();
fitViewport(root);

// A phone may end a page that is out of sight without another word.
addEventListener('pagehide', () => sitting.flush());
document.addEventListener('visibilitychange', () => sitting.flush());
