import 'game-canvas/react';
import type { Scene } from 'game-canvas';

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
export const spans = <game-canvas duration="1:30" max-lag="250 ms" />;
export const figure = <game-canvas src="a.js" duration="6" loop seek-label="Time" />;
export const right = <game-canvas fit="cover" fps="30" width="640px" frame-skip key="a" id="b" />;
export const wrongUnit = <game-canvas fps="30px" />; // fails
export const simulation = <game-canvas simulation seed={7} poster-time={4} />;
export const asText = <game-canvas simulation="" seed="Wolves" poster-time="4s" />;
export const wrongSeed = <game-canvas seed={[7]} />; // fails
export const wrongPosterTime = <game-canvas poster-time="late" />; // fails
export const setup = <game-canvas onsetup={({ random }) => random().toFixed()} />;
export const timeline = <game-canvas onseeked={(e) => e.type} ontimeupdate={(e) => e.type} />;
export const wrongSeeked = <game-canvas onseeked={({ dt }) => dt} />; // fails
export const deadSetup = <game-canvas onSetup={() => {}} />; // fails
export const ofMedia = <game-canvas onSeeked={(e) => e.nativeEvent} onTimeUpdate={() => {}} />;
const counter: Scene<{ count: number }> = { setup: () => ({ count: 0 }) };
export const typedScene = <game-canvas simulation scene={counter} />;
