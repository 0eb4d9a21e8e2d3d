import type { Ending } from '../../../inspector/client/trace.ts';

export const ENDING_WORDS: Record<Ending['status'], string> = {
  done: '✓ done',
  failed: '✕ failed',
  stopped: '■ stopped',
  disconnected: 'disconnected',
};
