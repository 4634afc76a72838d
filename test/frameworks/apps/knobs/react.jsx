import 'game-canvas';
import { useState } from 'react';
import { createRoot } from 'react-dom/client';
import { accepted, scene, START } from './rules.js';

function Knobs() {
  const [state, setState] = useState(START);
  window.setState = (values) => setState({ ...state, ...values });
  const bind = (name, key = 'value', read = (value) => value) => ({
    name,
    [key]: state[name],
    onChange: ({ target }) => setState(accepted(state, name, read(target[key]))),
  });
  return (
    <>
      <game-canvas
        ref={(game) => void (game && (game.scene = scene))}
        lazy
        paused
        params-from="#knobs"
      />
      <form id="knobs">
        <input {...bind('label')} />
        <input type="number" {...bind('count', 'value', Number)} />
        <input type="range" max="10" {...bind('size', 'value', Number)} />
        <input type="checkbox" {...bind('trails', 'checked')} />
        <input type="checkbox" {...bind('locked', 'checked')} />
        <select {...bind('mode')}>
          <option>dots</option>
          <option>lines</option>
          <option>banned</option>
        </select>
        {['left', 'right'].map((side) => (
          <input
            key={side}
            type="radio"
            {...bind('side')}
            value={side}
            checked={state.side === side}
          />
        ))}
      </form>
    </>
  );
}

createRoot(document.querySelector('#target')).render(<Knobs />);
