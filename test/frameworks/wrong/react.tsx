import 'game-canvas/react';

export const wrongKeyword = <game-canvas fit="strech" />; // fails
export const wrongNumber = <game-canvas fps="abc" />; // fails
export const wrongSwitch = <game-canvas frame-skip="maybe" />; // fails
export const deadListener = <game-canvas onDraw={() => {}} />; // fails
export const wrongField = <game-canvas ondraw={({ delta }) => delta} />; // fails
export const urlAsScene = <game-canvas scene="pendulum.js" />; // fails
export const wrongMethod = <game-canvas scene={{ draw: 5 }} />; // fails
export const wrongSceneField = <game-canvas scene={{ draw: ({ delta }) => delta }} />; // fails
export const wrongDuration = <game-canvas duration="long" />; // fails
export const wrongLoop = <game-canvas loop="twice" />; // fails
export const deadEnded = <game-canvas onEnded={() => {}} />; // fails
export const wrongProgress = <game-canvas onprogress={({ message }) => message} />; // fails
export const wrongError = <game-canvas onerror={({ loaded }) => loaded} />; // fails
export const objectScene = <game-canvas scene={{ draw: ({ ctx }) => ctx.save() }} />;
export const functionScene = <game-canvas scene={(game) => ({ update: () => game.pause() })} />;
export const promisedScene = <game-canvas scene={Promise.resolve({ draw() {} })} />;
export const moduleScene = <game-canvas scene={async () => ({ default: () => ({ draw() {} }) })} />;
export const figure = <game-canvas src="a.js" duration="6" loop seek-label="Time" />;
export const right = <game-canvas fit="cover" fps="30" width="640px" frame-skip key="a" id="b" />;
export const wrongUnit = <game-canvas fps="30px" />; // fails
