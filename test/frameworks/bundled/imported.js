import { paint } from './paint.js';

export default paint('orange');
