// A classic script, because a page opened from disk may load no modules.
const isFromDisk = location.protocol === 'file:';
document.querySelector('#from-disk').hidden = !isFromDisk;

const markFailed = ({ target }) =>
  target.matches?.('game-canvas') && target.classList.add('failed');
if (!isFromDisk) addEventListener('error', markFailed, { capture: true });
