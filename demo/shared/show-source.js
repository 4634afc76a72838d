// Fills <section data-source="a.js b.html"> with those files. The first is shown open.
async function showFile(section, name, open) {
  const details = Object.assign(document.createElement('details'), { open });
  const summary = Object.assign(document.createElement('summary'), { textContent: name });
  const listing = Object.assign(document.createElement('pre'), { tabIndex: 0 });
  details.append(summary, listing);
  section.append(details);
  // A page opened from disk may not read its own files.
  listing.textContent =
    location.protocol === 'file:'
      ? `Run "npm start" to see ${name} here, or open it in an editor.`
      : await (await fetch(name)).text();
}

for (const section of document.querySelectorAll('[data-source]')) {
  section.dataset.source.split(' ').forEach((name, index) => showFile(section, name, index === 0));
}
