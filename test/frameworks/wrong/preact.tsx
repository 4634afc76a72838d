/** @jsxImportSource preact */
import '../apps/preact/Scene';

export const wrongKeyword = <game-canvas fit="strech" />; // fails
export const wrongField = <game-canvas ondraw={({ delta }) => delta} />; // fails
export const right = <game-canvas fit="expand" frame-skip scene={{ draw() {} }} class="a" />;
export const simulation = <game-canvas simulation seed={7} onsetup={({ random }) => random()} />;
