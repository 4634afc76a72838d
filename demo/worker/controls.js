// A classic script, because a page opened from disk may load no modules.
const fluid = document.querySelector('#fluid');

document.querySelector('#from-disk').hidden = location.protocol !== 'file:';
document.querySelector('#use-worker').addEventListener('change', ({ target }) => {
  fluid.worker = target.checked;
});
document.querySelector('#detail').addEventListener('change', ({ target }) => {
  fluid.dataset.detail = target.value;
});
