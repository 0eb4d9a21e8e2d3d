// Writes the tables of docs/messages.md from src/messages: npm run messages
import { readFileSync, writeFileSync } from 'node:fs';
import { MESSAGES_PAGE, withTables } from './messages-page.ts';

writeFileSync(MESSAGES_PAGE, withTables(readFileSync(MESSAGES_PAGE, 'utf8')));
