// Attributes are held as { name: text }. A switch that is on has the empty text, and in a list
// that is the option ON.
const ON = 'on';
const fieldsOf = (form) => [...form.querySelectorAll('[name]')];

export function readAttributes(form) {
  const attributes = {};
  for (const { name, type, checked, value } of fieldsOf(form)) {
    if (type === 'checkbox' && checked) attributes[name] = '';
    if (type !== 'checkbox' && value)
      attributes[name] = type !== 'text' && value === ON ? '' : value;
  }
  return attributes;
}

export function showAttributes(form, attributes) {
  for (const field of fieldsOf(form)) {
    if (field.type === 'checkbox') field.checked = field.name in attributes;
    else if (field.type !== 'text' && attributes[field.name] === '') field.value = ON;
    else field.value = attributes[field.name] ?? '';
  }
}
