import { taskService } from '../games/engines.ts';
import { serve } from './threads.ts';

serve(taskService);
