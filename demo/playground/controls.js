const scene = document.querySelector('game-canvas');
const form = document.querySelector('form');
const markup = document.querySelector('#markup');
const copied = document.querySelector('#copied');
const fields = [...form.querySelectorAll('[name]')];

function applyForm() {
  for (const { name, type, checked, value } of fields) {
    if (type === 'checkbox') scene.toggleAttribute(name, checked);
    else if (value) scene.setAttribute(name, value);
    else scene.removeAttribute(name);
  }
  markup.textContent = `<game-canvas${fields.map(attributeText).join('')}></game-canvas>`;
  copied.textContent = '';
}

function attributeText({ name }) {
  const value = scene.getAttribute(name);
  if (value === null) return '';
  const escaped = value.replaceAll('&', '&amp;').replaceAll('"', '&quot;');
  return value === '' ? ` ${name}` : ` ${name}="${escaped}"`;
}

async function copyMarkup() {
  try {
    await navigator.clipboard.writeText(markup.textContent);
    copied.textContent = 'Copied.';
  } catch {
    getSelection().selectAllChildren(markup);
    copied.textContent = 'The browser would not copy it, so it is selected instead.';
  }
}

// The scene's own button changes `paused` too.
for (const type of ['play', 'pause']) {
  scene.addEventListener(type, () => {
    form.elements.paused.checked = scene.paused;
    applyForm();
  });
}

form.addEventListener('input', applyForm);
document.querySelector('#step').addEventListener('click', () => scene.step());
document.querySelector('#copy').addEventListener('click', copyMarkup);
setInterval(() => (document.querySelector('#measured').textContent = scene.measuredFps), 250);
applyForm();
