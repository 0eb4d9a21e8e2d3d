import { WORKBENCH, type WorkbenchEvent } from '../../../inspector/journal/workbench.ts';
import type { Viewer } from '../model/viewer.ts';

const ask = (viewer: Viewer, event: WorkbenchEvent): void => viewer.send({ id: WORKBENCH }, event);

export const showPath = (viewer: Viewer, key: string): void =>
  ask(viewer, { type: 'show', key, version: viewer.recording.workbench?.version ?? 0 });

export const returnToOwnGame = (viewer: Viewer): void => ask(viewer, { type: 'return' });
