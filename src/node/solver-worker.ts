import { createHelper } from '../games/connect4/solver/index.ts';
import { serve } from './threads.ts';

serve(createHelper());
