// A round as a link. The rules read no `params` and no size, so a stranger's run is only its presses.
const PREFIX = '#run=';

const game = document.querySelector('game-canvas');
const notice = document.querySelector('#notice');
const [message, field] = notice.children;

function tell(text, link = '') {
  message.textContent = text;
  Object.assign(field, { value: link, hidden: !link });
}

export async function copyLink() {
  const { href } = new URL(PREFIX + game.saveRun(), location.href);
  try {
    await navigator.clipboard.writeText(href);
    tell('Link copied. Whoever opens it sees this round.');
  } catch {
    // A frame, or a page without HTTPS, may have no clipboard.
    tell('Copy this link:', href);
    field.focus({ preventScroll: true });
    field.select();
  }
}

export function openLink() {
  if (!location.hash.startsWith(PREFIX)) return;
  try {
    game.loadRun(location.hash.slice(PREFIX.length));
  } catch (error) {
    if (error.name !== 'DataError') throw error;
    game.pause();
    tell('The round in this link cannot be read. The link may be damaged or cut short.');
    return;
  }
  tell('');
  game.replay();
}

/** Neither a message nor a reload may bring back a round that has been left. */
export function forgetLink() {
  tell('');
  if (location.hash.startsWith(PREFIX)) history.replaceState(null, '', location.href.split('#')[0]);
}

game.addEventListener('play', () => tell(''));
game.addEventListener('draw', () => {
  if (game.replaying && game.desync !== null && !message.textContent)
    tell('This replay differs from the round that was played. The rules may have changed.');
});
