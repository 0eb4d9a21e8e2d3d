import { Cursor } from '../../inspector/journal/cursor.ts';
import { Recording } from '../../visualizations/page/model/recording.ts';
import { readMessage } from '../../visualizations/page/model/transport.ts';

/** The page's model without the page: `take` is handed each message as it came over the wire. */
export function newReader() {
  const reader = {
    recording: undefined,
    named: (name) => [...reader.recording.services.values()].find((service) => service.name === name),
    take(message) {
      if (message.type === 'service.reset') reader.recording = new Recording(message);
      else if (message.type !== 'service.notice') reader.recording.take(readMessage(JSON.stringify(message)));
    },
  };
  return reader;
}

/** A reader that catches up with a journal now, and then hears all that it publishes. */
export function readerOf(journal) {
  const reader = newReader();
  const cursor = new Cursor(journal);
  const others = journal.onNews;
  function read() {
    while (cursor.isBehind) for (const text of cursor.take()) reader.take(JSON.parse(text));
  }
  journal.onNews = () => (others(), read());
  read();
  return reader;
}
