import { Recording } from '../../../visualizations/page/model/recording.ts';
import { readMessage } from '../../../visualizations/page/model/transport.ts';

/** The page's model without the page: `take` is handed each message as it came over the wire. */
export function newReader() {
  const reader = {
    recording: undefined,
    named: (name) => [...reader.recording.services.values()].find((service) => service.name === name),
    take(message) {
      if (message.type === 'service.reset') reader.recording = new Recording(message);
      if (message.type === 'service.event') reader.recording.add(message.episode);
      if (message.type === 'service.stop') reader.recording.stop(message);
      if (message.type === 'service.levers') reader.recording.offer(message);
      if (message.type === 'service.register')
        reader.recording.register(readMessage(JSON.stringify(message)));
    },
  };
  return reader;
}

/** A reader that catches up with a journal now, and then hears all that it publishes. */
export function readerOf(journal) {
  const reader = newReader();
  for (const text of journal.catchUp()) reader.take(JSON.parse(text));
  let next = journal.backlog.end;
  const others = journal.onNews;
  journal.onNews = () => {
    others();
    while (next < journal.backlog.end) reader.take(JSON.parse(journal.backlog.at(next++).text));
  };
  return reader;
}
