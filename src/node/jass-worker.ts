import { survey } from '../games/jass/search/survey.ts';
import { serve } from './threads.ts';

serve({ survey });
