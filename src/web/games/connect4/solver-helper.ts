import { expose } from 'comlink';
import { createHelper } from '../../../games/connect4/solver/helpers.ts';

expose(createHelper());
