import type { Ending } from '../../../inspector/trace.ts';
import type { Moment } from './moment.ts';
import type { Service } from './recording.ts';

/** How a service had ended by this moment, if it had. */
export const endingAt = (moment: Moment, service: Service): Ending | undefined =>
  moment.chapter ? moment.entryOf(service)?.step.ending : service.ending;

export const ENDING_WORDS: Record<Ending['status'], string> = {
  done: '✓ done',
  failed: '✕ failed',
  stopped: '■ stopped',
  disconnected: 'disconnected',
};
