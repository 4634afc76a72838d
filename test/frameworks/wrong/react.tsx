import 'game-canvas/react';

export const wrongKeyword = <game-canvas fit="strech" />; // fails
export const wrongNumber = <game-canvas fps="abc" />; // fails
export const wrongSwitch = <game-canvas frame-skip="maybe" />; // fails
export const deadListener = <game-canvas onDraw={() => {}} />; // fails
export const wrongField = <game-canvas ondraw={({ delta }) => delta} />; // fails
export const right = <game-canvas fit="cover" fps="30" width="640px" frame-skip key="a" id="b" />;
