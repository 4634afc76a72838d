const slider = document.querySelector('#circles');

// The figure reads data-circles, and a change of it asks for a draw, paused or not.
function showCircles() {
  document.querySelector('#square').dataset.circles = slider.value;
  document.querySelector('#circle-count').textContent = slider.value;
}

slider.addEventListener('input', showCircles);
// A browser may restore the slider's value on reload.
showCircles();
