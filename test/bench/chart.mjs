const PANEL = { width: 400, height: 250, labelWidth: 112, barWidth: 205, rowHeight: 24 };

function panel({ title, rows, format }, index) {
  const largest = Math.max(...rows.map(({ value }) => value ?? 0));
  const bars = rows.map(({ name, value }, row) => {
    const y = 46 + row * PANEL.rowHeight;
    const length = value === null ? 0 : Math.max(1, (PANEL.barWidth * value) / largest);
    const [fill, weight] = row === 0 ? ['#c2410c', 700] : ['#8d93a8', 400];
    return `<g font-weight="${weight}" transform="translate(${PANEL.labelWidth} ${y})">
<text x="-8" y="13" text-anchor="end">${name}</text>
<rect width="${length.toFixed(1)}" height="17" fill="${fill}"/>
<text x="${(length + 6).toFixed(1)}" y="13">${value === null ? 'not offered' : format(value)}</text></g>`;
  });
  const place = `${(index % 2) * PANEL.width} ${Math.floor(index / 2) * PANEL.height}`;
  return `<g transform="translate(${place})"><text x="12" y="30" font-size="14" font-weight="700">${title}</text>\n${bars.join('\n')}</g>`;
}

/** Four bar charts, two by two. The first row of each stands out. */
export function chart(panels) {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${2 * PANEL.width} ${2 * PANEL.height}" font-family="system-ui, sans-serif" font-size="13" fill="#231f2b">
<rect width="100%" height="100%" rx="10" fill="#fbf8f2"/>
${panels.map(panel).join('\n')}
</svg>\n`;
}
