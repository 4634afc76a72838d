// Puts buttons for a saved run under the scene, on the page that the visitor takes away.
window.$offerRun = (run) => {
  const game = document.querySelector('game-canvas');
  const bar = document.createElement('p');
  bar.style.textAlign = 'center';
  game.after(bar);

  function addButton(textContent, action) {
    const button = Object.assign(document.createElement('button'), { textContent });
    button.style.cssText = 'margin: 0.25rem; padding: 0.4rem 0.8rem; font: 1rem system-ui';
    button.onclick = () => {
      action();
      game.play();
      game.focus();
    };
    return bar.appendChild(button);
  }

  addButton('Watch the saved run', () => {
    game.loadRun(run);
    game.replay();
    takeOver.disabled = false;
  });
  const takeOver = addButton('Take over', () => {
    game.takeOver();
    takeOver.disabled = true;
  });
  addButton('Restart', () => {
    game.restart();
    takeOver.disabled = true;
  });
  takeOver.disabled = true;
};
