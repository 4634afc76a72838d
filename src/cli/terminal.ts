/** A mistake in the command line, rather than in a figure. */
export class UsageError extends Error {}

/** Spells out control codes, so that a file's name or a page's text cannot drive the terminal. */
function visible(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Bidi_Control}]/gu,
    (code) => `\\u${code.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Writes over the line before. A log has no use for it. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY)
    process.stderr.write(`\r\x1b[K${visible(text).slice(0, process.stderr.columns || undefined)}`);
}

export function report(message: string): void {
  showProgress('');
  console.error(`game-canvas: ${message.split('\n').map(visible).join('\n')}`);
}

export function reportResult(line: string): void {
  showProgress('');
  console.log(visible(line));
}

export const HELP = `Renders <game-canvas> figures to files, in a headless Chrome or Chromium.

  game-canvas render flock.js --width 640 --height 360 --seconds 12 --out flock.mp4
  game-canvas render _site/post.html --root _site --select "#flock" --time 4 --out flock.png
  game-canvas render flock.js --seconds 2 --fps 30 --out frames/%04d.png
  game-canvas render game.js --run best.txt --out best.mp4
  game-canvas posters _site --out site
  game-canvas posters _site --out site --check

render MODULE-OR-PAGE
  --out FILE      .png, .jpg or .webp for a picture, with %d or %04d for numbered ones;
                  .webm or .mp4 for a video
  --time T        The moment, or the start. Default: poster-time for one picture, else 0
  --seconds S     The length. Default: what is left of the duration
  --fps N         Frames a second of the export. Default: 60
  --scale N       Pixels per scene unit. Default: 1
  --select CSS    Picks one of a page's figures
  --run FILE      Films a run from saveRun(), by default whole
  --ATTRIBUTE     Any other attribute of the element, such as --seed 7 or --data-bias -0.2

posters PAGES-OR-FOLDER
  Writes the <img slot="poster"> of each figure that has a poster-time.
  --out FOLDER    Gets the posters' paths in place of the root
  --scale N       Default: 2
  --check         Writes nothing, and fails if a poster is missing or differs

Both
  --root FOLDER   What is served. Default: the folder that was given, or else the current one
  --dark          Prefers the dark colour scheme
  --timeout S     The longest wait for a frame. Default: 30

CHROME_PATH names the browser. The exit code is 1 for a failure, and 2 for wrong usage.`;
