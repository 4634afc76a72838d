// Keeps what the visitor has set a scene's form controls to, and gives it to the controls that the
// code makes, whenever it does. The downloaded page has this too.
{
  const CONTROL = 'input:not([type=password], [type=file]), select, textarea';
  const moved = new Map();
  const restored = new WeakSet();

  function keyOf({ name, id, type, value }) {
    const key = name || id;
    return key && type === 'checkbox' ? `${key}=${value}` : key;
  }

  function read({ type, checked, selectedOptions, value }) {
    if (type === 'select-multiple') return [...selectedOptions].map((option) => option.value);
    return type === 'checkbox' ? checked : value;
  }

  function write(control, value) {
    if (control.type === 'checkbox') control.checked = value === true;
    else if (control.type === 'radio') control.checked = control.value === value;
    else if (control.type !== 'select-multiple') control.value = value;
    else for (const each of control.options) each.selected = [value].flat().includes(each.value);
  }

  function restore() {
    const fresh = [...document.querySelectorAll(CONTROL)].filter((each) => !restored.has(each));
    for (const control of fresh) restored.add(control);
    const known = fresh.filter((control) => moved.has(keyOf(control)));
    for (const control of known) write(control, moved.get(keyOf(control)));
    // The scene may show a value beside its slider.
    for (const control of known.filter(({ type, checked }) => type !== 'radio' || checked))
      control.dispatchEvent(new Event('input', { bubbles: true }));
  }

  function note({ target, isTrusted }) {
    if (isTrusted && target.matches?.(CONTROL) && keyOf(target))
      moved.set(keyOf(target), read(target));
  }

  window.addEventListener('input', note, true);
  new MutationObserver(restore).observe(document, { childList: true, subtree: true });
  window.$sliders = {
    restore,
    get: () => Object.fromEntries(moved),
    set: (values) => Object.entries(values).forEach(([key, value]) => moved.set(key, value)),
  };
}
