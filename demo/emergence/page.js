const [dark, busy, careful] = ['dark', 'busy', 'careful'].map((id) => document.getElementById(id));

dark.checked = matchMedia('(prefers-color-scheme: dark)').matches;
dark.onchange = () => (document.documentElement.className = dark.checked ? 'dark' : 'light');

// The second town has no clock of its own.
busy.addEventListener('draw', ({ time }) => (careful.time = time));

for (const link of document.querySelectorAll('a[data-time]')) {
  const moment = { time: link.dataset.time, paused: true };
  link.onclick = () => Object.assign(document.querySelector(link.hash), moment);
}
