import { mountReact } from '../mount-react.jsx';
import { Figure } from './Figure.tsx';
import { Scene } from './Scene.tsx';

export { version } from 'react';
export const mount = (target) => mountReact(Scene, target);
export const mountFigure = (target) => mountReact(Figure, target);
