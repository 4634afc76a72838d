// Puts new code in place of a simulation's old code. The element stays, and with it the record of
// input, so it can run the new code up to the same moment.
{
  const SCENE_EVENTS = ['setup', 'update', 'draw'];
  const game = document.querySelector('game-canvas');
  const controls = () => [...game.querySelectorAll('input[name], select[name], textarea[name]')];

  const listeners = [];
  const addEventListener = game.addEventListener.bind(game);
  game.addEventListener = (...listener) => {
    if (SCENE_EVENTS.includes(listener[0])) listeners.push(listener);
    addEventListener(...listener);
  };

  /** What the visitor has done to the overlay's controls. It outlasts code that fails to make them. */
  const moved = new Map();
  const keyOf = ({ name, type, value }) => (type === 'checkbox' ? `${name}=${value}` : name);
  addEventListener('input', ({ target }) => {
    moved.set(keyOf(target), { value: target.value, checked: target.checked });
  });

  function restore(control) {
    const { value, checked } = moved.get(keyOf(control));
    if (control.type === 'checkbox') control.checked = checked;
    else if (control.type === 'radio') control.checked = control.value === value;
    else control.value = value;
  }

  let time;
  let scene;
  window.$swap = {
    begin() {
      ({ time, scene } = game);
      for (const listener of listeners.splice(0)) game.removeEventListener(...listener);
      game.onupdate = game.ondraw = null;
      game.replaceChildren();
    },

    end(runNumber) {
      // Only a new scene starts a new run with the old input, and the code may have just listeners.
      if (game.scene === scene) game.scene = { setup() {} };
      window.$watchdog.endRunsBefore(runNumber);
      controls()
        .filter((control) => moved.has(keyOf(control)))
        .forEach(restore);
      game.time = time;
      game.requestDraw();
    },
  };
}
