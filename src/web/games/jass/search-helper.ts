import { expose } from 'comlink';
import { survey } from '../../../games/jass/search/survey.ts';

expose(survey);
