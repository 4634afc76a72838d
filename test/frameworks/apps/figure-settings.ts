import type { GameCanvasElement } from 'game-canvas';

export interface FigureSettings {
  scene?: GameCanvasElement['scene'];
  src?: string;
  duration?: number;
  loop?: boolean;
  seekLabel?: string;
  report: (news: string) => void;
}
