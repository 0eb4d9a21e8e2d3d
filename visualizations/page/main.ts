import { HISTORY_FILE } from '../../inspector/journal/protocol.ts';
import { connect } from './model/connection.ts';
import { pageElk } from './model/page-elk.ts';
import { mountPage } from './mount.tsx';

mountPage(connect, pageElk, HISTORY_FILE);
