// Usage: npm run bench [-- pacing | cost | creation | figures | seeking | scrolling | runs | render | worker | size]
// With OTHER_SCRIPT=path/to/game-canvas.min.js, "creation" measures that build too.
import { writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { format } from 'prettier';
import { launchChromium, PROJECT } from '../support/node.mjs';
import { chart } from './chart.mjs';
import * as cost from './measure-cost.mjs';
import * as creation from './measure-creation.mjs';
import { measureBitmapMemory, measureFirstFrame } from './measure-figures.mjs';
import { measureHeap, measurePacing } from './measure-pacing.mjs';
import * as render from './measure-render.mjs';
import { measureRuns } from './measure-runs.mjs';
import { measureScrolling } from './measure-scrolling.mjs';
import * as seeking from './measure-seeking.mjs';
import { measureSize } from './measure-size.mjs';
import { measureWorker } from './measure-worker.mjs';
import { gzippedSize, SUBJECTS } from './pages.mjs';
import { mean, median, worst } from './statistics.mjs';

const number = (value, digits = 0) =>
  value.toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits });
const percent = (value) => `${number(value, value < 1 ? 3 : 1)}%`;
const milliseconds = (value) => `${number(value)} ms`;

async function printTable(heads, rows) {
  const lines = [heads, heads.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  console.log(await format(lines.join('\n'), { parser: 'markdown' }));
}

async function reportPacing(browser) {
  const { results, forced } = await measurePacing(browser);
  const capCell = (errors) =>
    errors ? `${percent(mean(errors))} / ${percent(worst(errors))}` : 'no cap';
  const noiseCell = (noises) =>
    noises ? `${number(mean(noises), 3)} / ${number(worst(noises), 3)} ms` : 'no measured dt';
  const unevenCell = (counts) =>
    counts ? `${number(mean(counts), 1)} / ${number(worst(counts))}` : 'no fixed step';
  await printTable(
    [
      'Loop',
      'Noise in `dt`, mean / worst',
      'Cap error, mean / worst',
      'Uneven frames a minute, mean / worst',
      'Lost in a stall',
      'Longest frame',
    ],
    results.map(({ name, version = '', noise, cap, uneven, lost, longest }) => [
      `${name} ${version}`,
      noiseCell(noise),
      capCell(cap),
      unevenCell(uneven),
      milliseconds(lost),
      milliseconds(longest),
    ]),
  );
  console.log(
    `Uneven frames that the displays force, rounded up: ${unevenCell(forced)}, on ${forced.length} traces.\n`,
  );

  const panel = (title, valueOf, formatValue) => ({
    title,
    format: formatValue,
    rows: results.map((result) => ({ name: result.name, value: valueOf(result) })),
  });
  const fixedOnly = (field) => (result) => (result.mode === 'fixed' ? result[field] : null);
  writeFileSync(
    join(PROJECT, 'docs/images/benchmark.svg'),
    chart([
      panel(
        'Measured dt: worst noise',
        ({ noise }) => noise && worst(noise),
        (value) => `${number(value, 2)} ms`,
      ),
      panel(
        'Fixed step: most uneven frames a minute',
        ({ uneven }) => uneven && worst(uneven),
        number,
      ),
      panel('Fixed step: time lost in a 250 ms stall', fixedOnly('lost'), milliseconds),
      panel('Fixed step: longest frame, 25 ms updates', fixedOnly('longest'), milliseconds),
    ]),
  );
}

async function reportCost(browser) {
  const samples = await cost.measureRectangles(browser);
  const handWritten = samples.at(-1);
  const costCell = (rounds, field) => {
    const ratio = median(rounds.map((round, index) => round[field] / handWritten[index][field]));
    return `${number(ratio, 2)}×`;
  };
  const rows = SUBJECTS.map(async (subject, index) => [
    subject.name,
    costCell(samples[index], 'total'),
    costCell(samples[index], 'script'),
    `${number((await gzippedSize(subject)) / 1000, 1)} kB`,
  ]);
  await printTable(['Loop', 'Whole frame', 'Script alone', 'Gzipped'], await Promise.all(rows));

  const baseline = (field) => `${number(median(handWritten.map((round) => round[field])), 2)} ms`;
  console.log(
    `The hand-written loop takes ${baseline('total')} a frame, of which ${baseline('script')} is script.\n`,
  );

  const counts = [100, 1000];
  const many = await cost.measureManyElements(browser, counts);
  const scaling = (field) => {
    const [few, lots] = many.map(
      (rounds, index) => (1000 * median(rounds.map((round) => round[field]))) / counts[index],
    );
    return `${number(lots / few, 2)}× (${number(lots, 1)} µs against ${number(few, 1)} µs)`;
  };
  const outOfView = [];
  for (const subject of SUBJECTS.filter(({ name }) =>
    ['game-canvas', 'p5', 'kontra'].includes(name),
  )) {
    outOfView.push(`${subject.name} ${number(await cost.measureOutOfView(browser, subject))}`);
  }
  await printTable(
    ['Measure', 'Result'],
    [
      [
        'Layouts, style passes and Lit renders in 300 steady frames',
        Object.values(await cost.measureSteadyFrames(browser)).join(', '),
      ],
      ['Cost per element at 1,000 elements against 100, whole frame', scaling('total')],
      ['The same, script alone', scaling('script')],
      [
        'Heap growth over 100,000 frames, after collection',
        `${number((await measureHeap(browser)) / 1000, 1)} kB`,
      ],
      ['Frames a second for twelve figures out of view', outOfView.join(', ')],
    ],
  );
}

async function reportCreation(browser) {
  const results = await creation.measureCreation(browser);
  const plain = results.at(-1);
  const cell = (result, field) =>
    `${number(result[field], 1)} ms, ${number(result[field] / plain[field], 1)}×`;
  await printTable(
    [
      `Creating ${number(creation.COUNT)} bare elements`,
      'To the last append',
      'To the first frame',
    ],
    results.map((result) => [result.name, cell(result, 'appended'), cell(result, 'firstFrame')]),
  );
  console.log(`Medians of ${creation.ROUNDS} new pages each, taken in turns.\n`);
}

async function reportSize() {
  const { whole, core, parts } = measureSize();
  await printTable(
    ['Part', 'Minified bytes', 'Share', 'Gzipped bytes'],
    [...parts, whole, core].map(({ name, minified, gzipped }) => [
      name,
      number(minified),
      `${number((100 * minified) / whole.minified, 1)}%`,
      number(gzipped),
    ]),
  );
  console.log(
    'The source map assigns each byte to a part. Its gzipped bytes are what the gzipped script\n' +
      'loses when it is cut out, so they do not add up to the whole.\n',
  );
}

async function inBrowser(report) {
  const browser = await launchChromium({ protocolTimeout: 1_800_000 });
  try {
    console.log(`${await browser.version()}, ${cpus().length} × ${cpus()[0].model}\n`);
    await report(browser);
  } finally {
    await browser.close();
  }
}

async function reportFigures(browser) {
  const [few, many] = await measureBitmapMemory(browser, [20, 200]);
  const [quick, slow] = await measureFirstFrame(browser, [1000, 10_000]);
  await printTable(
    ['Measure', 'Result'],
    [
      [
        'Bitmaps after scrolling past 20 and 200 figures',
        `${number(few / 1e6)} MB, ${number(many / 1e6)} MB`,
      ],
      [
        'First frame of 10,000 elements against 1,000',
        `${number(slow / quick, 1)}× (${milliseconds(slow)} against ${milliseconds(quick)})`,
      ],
    ],
  );
}

async function reportRuns() {
  const { players, idleStep } = measureRuns();
  const megabytes = (bytes) => `${number(bytes / 1e6, 2)} MB`;
  const microseconds = (time) => `${number(time, 1)} µs`;
  await printTable(
    [
      'Input',
      'A minute, in characters',
      'An hour as text',
      'An hour in memory',
      'A step of `simulate()`',
    ],
    [
      ['none', '', '', '', microseconds(idleStep)],
      ...players.map(({ player, minute, hour, memory, step }) => [
        player,
        number(minute),
        megabytes(hour),
        megabytes(memory),
        microseconds(step),
      ]),
    ],
  );
}

async function reportSeeking(browser) {
  const megabytes = (bytes) => `${number(bytes / 1e6, 1)} MB`;
  const runs = await seeking.measureSeeks(browser);
  const row = (name, cell) => [name, ...runs.map(cell)];
  const seekCell = ({ updates, time }) =>
    `${number(updates)} in ${number(time, time < 100 ? 1 : 0)} ms`;
  await printTable(
    ['Measure', ...runs.map(({ scene, seconds }) => `${scene}, ${seconds} s`)],
    [
      row('Updates in the first seek, to the end', ({ first }) => seekCell(first)),
      row('Updates in a random seek', ({ random }) => seekCell(random)),
      row('Updates from the start', ({ replay }) => seekCell(replay)),
      row('Times faster', ({ random, replay }) => `${number(replay.time / random.time)}×`),
      row('Longest task', ({ longestTask }) => milliseconds(longestTask)),
      row('Checkpoints', ({ bytes }) => megabytes(bytes)),
    ],
  );

  const { inMinute, afterHour, seekTimes, memory, drag } = await seeking.measureLimits(browser);
  await printTable(
    ['Measure', 'Result'],
    [
      ['Most updates of a seek in a played minute', number(inMinute)],
      ['The same in the last ten seconds of a played hour', number(afterHour)],
      ["A seek's own cost at 7,200 and 72,000 steps", seekTimes.map(milliseconds).join(', ')],
      ['Checkpoints of new frozen lists, and of long strings', memory.map(megabytes).join(', ')],
      [
        'Pictures while dragging back through classes',
        `${drag.pictures} in ${number(drag.seconds, 1)} s`,
      ],
    ],
  );

  const [frameSkip, again, simulation] = await seeking.measurePlaying(browser);
  const costCell = (rounds) =>
    ['total', 'script']
      .map((field) => median(rounds.map((round, index) => round[field] / frameSkip[index][field])))
      .map((ratio) => `${number(ratio, 2)}×`)
      .join(' / ');
  await printTable(
    ['Measure', 'Result'],
    [
      [
        'Checkpoints and their checks, as a part of the script of playing',
        percent(100 * (await seeking.measureChecks(browser))),
      ],
      ['Playing against `frame-skip`, whole frame / script', costCell(simulation)],
      ['`frame-skip` against itself, which is the noise', costCell(again)],
    ],
  );
}

async function reportScrolling(browser) {
  const { passes, stillFrames } = await measureScrolling(browser);
  const cell = (values, digits) =>
    `${number(median(values), digits)} / ${number(worst(values), digits)}`;
  await printTable(
    ['For each refresh, median / most', 'Updates', 'Refreshes late', 'Work, ms'],
    passes.map(({ name, updates, delays, work }) => [
      name,
      cell(updates),
      cell(delays),
      cell(work, 1),
    ]),
  );
  console.log(
    `Frames in 120 refreshes of a scrolled figure and a follower that stand still: ${stillFrames.join(', ')}.\n`,
  );
}

async function reportRender(browser) {
  const megabytes = (bytes) => `${number(bytes / 1e6)} MB`;
  const screenshots = await render.measureScreenshots(browser);
  const rows = [['A screenshot for each frame', number(screenshots), '']];
  for (const [name, out] of [
    ['`render` to PNGs', 'frames/%d.png'],
    ['`render` to MP4', 'clip.mp4'],
  ]) {
    const { rate, peaks, fileBytes } = await render.measureCommand(out);
    const video = fileBytes ? `, with a video of ${megabytes(fileBytes)}` : '';
    rows.push([
      name,
      `${number(rate)}, ${number(rate / screenshots, 1)}×`,
      peaks.map(megabytes).join(', ') + video,
    ]);
  }
  await printTable(
    [
      'Way',
      'Frames a second',
      `Peak memory at ${render.FRAMES} and ${number(10 * render.FRAMES)} frames`,
    ],
    rows,
  );
}

async function reportWorker(browser) {
  const { idleRate, onPage, inWorker } = await measureWorker(browser);
  const row = (name, cell) => [name, cell(onPage), cell(inWorker)];
  const delayCell = (delays) => `${number(median(delays))} / ${milliseconds(worst(delays))}`;
  await printTable(
    ['Measure', 'On the page', 'In a worker'],
    [
      row(
        `The page's frames a second, against ${number(idleRate)} when idle`,
        ({ pageRate }) => `${number(pageRate)}, ${number(pageRate / idleRate, 2)}×`,
      ),
      row("The scene's frames a second", ({ sceneRate }) => number(sceneRate)),
      row(
        "The main thread's time in a second",
        ({ busy }) => `${milliseconds(busy)}, ${number(busy / onPage.busy, 2)}×`,
      ),
      row('Input delay, median / worst', ({ heavyDelays }) => delayCell(heavyDelays)),
      row('Input delay of an empty scene', ({ lightDelays }) => delayCell(lightDelays)),
      row('Start-up of an empty scene', ({ startUp }) => milliseconds(startUp)),
      row('Memory for each empty scene', ({ bytes }) => `${number(bytes / 1e6, 1)} MB`),
    ],
  );
}

const reports = {
  pacing: () => inBrowser(reportPacing),
  cost: () => inBrowser(reportCost),
  creation: () => inBrowser(reportCreation),
  figures: () => inBrowser(reportFigures),
  seeking: () => inBrowser(reportSeeking),
  scrolling: () => inBrowser(reportScrolling),
  runs: reportRuns,
  render: () => inBrowser(reportRender),
  worker: () => inBrowser(reportWorker),
  size: reportSize,
};
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(reports);
if (!chosen.every((name) => Object.hasOwn(reports, name))) {
  throw new Error(
    `Cannot run "${chosen.join(' ')}": the parts are ${Object.keys(reports).join(', ')}.`,
  );
}
for (const name of chosen) await reports[name]();
