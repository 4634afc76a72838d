// Puts new code in place of a simulation's old code. The element stays, and with it the record of
// input, so it can run the new code up to the same moment.
{
  const SCENE_EVENTS = ['setup', 'update', 'draw'];
  const { send } = window.$bridge;
  const game = document.querySelector('game-canvas');

  const listeners = [];
  const addEventListener = game.addEventListener.bind(game);
  game.addEventListener = (...listener) => {
    if (SCENE_EVENTS.includes(listener[0])) listeners.push(listener);
    addEventListener(...listener);
  };

  let time;
  let scene;
  window.$swap = {
    begin() {
      send({ type: 'swapping' });
      ({ time, scene } = game);
      for (const listener of listeners.splice(0)) game.removeEventListener(...listener);
      game.onupdate = game.ondraw = null;
      game.replaceChildren();
    },

    /** The code has come to its end. Without a scene or the attribute it is no simulation. */
    succeed() {
      if (game.scene === scene && !game.simulation) send({ type: 'cannotSwap' });
    },

    end(runNumber) {
      // Only a new scene starts a new run with the old input, and the code may have just listeners.
      if (game.scene === scene) game.scene = { setup() {} };
      window.$watchdog.endRunsBefore(runNumber);
      window.$sliders.restore();
      game.time = time;
      game.requestDraw();
    },
  };
}
