import { simulationService } from '../games/simulators.ts';
import { serve } from './threads.ts';

serve(simulationService);
