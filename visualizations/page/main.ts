import { HISTORY_FILE } from '../../inspector/journal/protocol.ts';
import { connect } from './model/connection.ts';
import { pageElk } from './model/page-elk.ts';
import { mountPage } from './mount.tsx';
import { workbenchOf } from './workbench/workbench.tsx';

const viewer = mountPage(connect, pageElk, HISTORY_FILE);
viewer.extension = workbenchOf(viewer);
