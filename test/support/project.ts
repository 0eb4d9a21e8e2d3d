import { spawnSync } from 'node:child_process';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { openTab } from '../visualizations/server/client.ts';
import { scratch } from './cli.ts';
import { newReader } from './journal-reader.ts';
import { until } from './running.ts';

/** A user's folder with these files, and with questchart and XState installed. `xstate` is one of our aliases of it. */
export function project(files = {}, xstate = 'xstate') {
  const folder = scratch();
  const path = (name) => join(folder, name);
  function write(name, text) {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), text);
  }
  mkdirSync(path('node_modules'));
  symlinkSync(resolve('.'), path('node_modules/questchart'), 'junction');
  symlinkSync(resolve('node_modules', xstate), path('node_modules/xstate'), 'junction');
  for (const [name, text] of Object.entries(files)) write(name, text);
  const node = (args, env = {}) => {
    const { status, stdout, stderr } = spawnSync(process.execPath, args, {
      cwd: folder,
      encoding: 'utf8',
      env: { ...process.env, QUESTCHART_HOME: path('home'), ...env },
    });
    return { status, stdout, stderr };
  };
  return { folder, path, write, node };
}

/** The page's model, fed by a running server. */
export async function follow(address) {
  const reader = newReader();
  const notices = [];
  const tab = await openTab(address, (message) =>
    message.type === 'service.notice' ? notices.push(message.text) : reader.take(message),
  );
  const named = (name) => reader.recording && reader.named(name);
  return {
    reader,
    notices,
    named,
    entries: () => reader.recording.groups.flatMap((group) => group.entries),
    send: (name, event) => tab.send(named(name).id, event),
    reaches: (name, wanted) => until(() => named(name) && wanted(named(name)), `${name}: ${wanted}`),
  };
}
