document.querySelector('#hero').addEventListener('draw', ({ ctx, time, width, height }) => {
  ctx.translate(width / 2, height / 2);
  for (let ring = 1; ring <= 13; ring++) {
    const lift = Math.sin(ring * 0.6 - time * 2) * (38 - 2 * ring);
    ctx.fillStyle = `hsl(${40 - ring * 15} 90% 68%)`;
    for (let dot = 0; dot < ring * 5; dot++) {
      const angle = (dot / (ring * 5)) * 2 * Math.PI + time / (2 + ring);
      const [x, depth] = [Math.cos(angle) * ring * 16, Math.sin(angle) * ring * 7.5];
      ctx.beginPath();
      ctx.arc(x, depth + lift, 2.6 + depth / 90, 0, 2 * Math.PI);
      ctx.fill();
    }
  }
});
