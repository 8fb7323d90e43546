// Lets a worker thread import TypeScript, when tests and scripts run the sources. On Node 20,
// `--import tsx` does that only for the main thread.
import { register } from 'tsx/esm/api';

register();
