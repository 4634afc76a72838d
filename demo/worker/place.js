// Says where the ink really runs. The attribute only asks for a worker, which may fail to start.
{
  const fluid = document.querySelector('#fluid');
  const note = document.querySelector('#place');

  const show = (place, text) => {
    note.dataset.place = place;
    // A screen reader speaks each change.
    if (note.textContent !== text) note.textContent = text;
  };

  // Only a scene on the page sends `draw`, and only one in a worker has no `ctx`.
  fluid.addEventListener('draw', () =>
    show(
      'page',
      fluid.worker
        ? 'No worker could start, so the ink is on the page.'
        : 'The ink is on the page.',
    ),
  );
  document.querySelector('#plot').addEventListener('update', () => {
    if (fluid.worker && fluid.ctx === null) show('worker', 'The ink is in a worker.');
  });
}
