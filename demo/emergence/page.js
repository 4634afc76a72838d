const [dark, system] = [
  document.getElementById('dark'),
  matchMedia('(prefers-color-scheme: dark)'),
];
dark.checked = system.matches;
dark.onchange = () => (document.documentElement.className = dark.checked ? 'dark' : 'light');
system.onchange = () => dark.checked === system.matches || dark.click();

for (const output of document.querySelectorAll('output'))
  output.previousElementSibling.oninput = ({ target }) => (output.value = target.value);

// The figure obeys the button itself. This restores the rule that the text describes, and shows it.
for (const button of document.querySelectorAll('[commandfor]')) {
  if (!('command' in button)) button.replaceWith(button.textContent);
  button.onclick = () => {
    const figure = button.commandForElement.closest('figure');
    figure.querySelector('form').reset();
    figure.scrollIntoView({ block: 'nearest' });
  };
}
