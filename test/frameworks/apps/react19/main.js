import { mountReact } from '../mount-react.jsx';
import { Scene } from './Scene.tsx';

export { version } from 'react';
export const mount = (target) => mountReact(Scene, target);
