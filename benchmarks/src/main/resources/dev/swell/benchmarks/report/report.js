// Draws the curves with Chart.js.
const COLORS = {
  'ripple method=direct': '#e2584d',
  'ripple method=grid': '#e9a33b',
  'ripple method=auto': '#12a594',
  'ripple method=fft': '#c9569f',
  'ripple method=auto --rain': '#5b9a1e',
  wake: '#9a6be0',
  'wake --rain': '#6a43ad',
  sea: '#3583e0',
};
const CALM = 0.25; // where 0 ripples goes on a logarithmic axis
const COUNTS = [CALM, 1, 12, 64, 256, 1024, 4096, 65536, 1000000];

const theme = (name) => getComputedStyle(document.body).getPropertyValue(name);
const countText = (x) => (x === CALM ? 0 : x).toLocaleString('en');

const errorBars = {
  id: 'errorBars',
  beforeDatasetDraw({ ctx, chartArea, scales }, { meta }) {
    const dataset = meta.controller.getDataset();
    ctx.save();
    ctx.strokeStyle = dataset.borderColor;
    ctx.beginPath();
    for (const { x, y, error } of dataset.data) {
      const at = scales.x.getPixelForValue(x);
      const ends = [y + error, Math.max(y - error, scales.y.min)].map((end) =>
        Math.max(chartArea.top, scales.y.getPixelForValue(end)));
      ctx.moveTo(at, ends[0]);
      ctx.lineTo(at, ends[1]);
      // A bar that leaves the chart has no cap there.
      ends.filter((end) => end > chartArea.top + 1 && end < chartArea.bottom - 1).forEach((end) => ctx.rect(at - 4, end, 8, 0));
    }
    ctx.stroke();
    ctx.restore();
  },
};

function dataset(series, compared) {
  const color = COLORS[series.scene] ?? '#888888';
  return {
    label: `${compared ? `${'AB'[series.run]}: ` : ''}${series.scene.replace('method=', '')}, ${series.pipeline}`,
    data: series.points.map(([count, y, error]) => ({ x: count || CALM, y, error })),
    borderColor: color,
    backgroundColor: series.run ? theme('--card') : color,
    borderWidth: 2,
    borderDash: series.run ? [6, 4] : [],
    pointStyle: series.pipeline === 'render' ? 'triangle' : 'circle',
    pointRadius: series.pipeline === 'render' ? 4.5 : 3.5,
  };
}

const axis = (text) => ({ type: 'logarithmic', title: { display: true, text }, grid: { color: theme('--rule') } });
const heading = (text) => ({ display: true, text, color: theme('--ink'), font: { size: 15 } });
const legend = { position: 'bottom', labels: { usePointStyle: true, boxHeight: 7 } };

// An axis with ticks at 1, 2 and 5 times each power of ten.
const valueAxis = (text) => ({
  ...axis(text),
  afterBuildTicks: (scale) => {
    scale.ticks = scale.ticks.filter(({ value }) => /^[125]e/.test((+value.toPrecision(6)).toExponential()));
  },
  ticks: { callback: (value) => value.toLocaleString('en') },
});

function drawChart(parent, title, { datasets, scales, tooltip, plugins = [] }) {
  const card = Object.assign(document.createElement('div'), { className: 'card' });
  card.innerHTML = '<div class="plot"><canvas role="img"></canvas></div>';
  document.querySelector(parent).append(card);
  new Chart(Object.assign(card.querySelector('canvas'), { ariaLabel: title }), {
    type: 'line',
    data: { datasets },
    plugins,
    options: {
      animation: false,
      maintainAspectRatio: false,
      scales,
      plugins: { title: heading(title), legend, tooltip: { callbacks: tooltip } },
    },
  });
}

// An axis with ticks at these values, which rise, and a margin beyond the first and the last.
const tickedAxis = (text, values, label) => ({
  ...axis(text),
  min: values[0] / 1.5,
  max: values.at(-1) * 1.5,
  afterBuildTicks: (scale) => { scale.ticks = values.map((value) => ({ value })); },
  ticks: { callback: label },
});

function drawBandwidths(curves) {
  const title = 'Reading memory, by working set';
  const bytesText = (x) => (x < 2 ** 20 ? `${x / 2 ** 10} KiB` : `${x / 2 ** 20} MiB`);
  const sizes = [...new Set(curves.flatMap(({ points }) => points.map(([x]) => x)))].sort((a, b) => a - b);
  const datasets = curves.map(({ name, stored, points }, i) => {
    const color = stored ? theme('--faint') : ['#12a594', '#3583e0'][i];
    return {
      label: name,
      data: points.map(([x, y]) => ({ x, y })),
      borderColor: color,
      backgroundColor: color,
      borderWidth: stored ? 1 : 2.5,
      borderDash: stored ? [4, 4] : [],
      pointStyle: stored ? ['rect', 'triangle'][i % 2] : 'circle',
    };
  });
  drawChart('#device .columns', title, {
    datasets,
    scales: {
      x: tickedAxis('working set', sizes, bytesText),
      y: { ...valueAxis('GB/s'), suggestedMax: 1.3 * Math.max(...datasets.flatMap(({ data }) => data.map(({ y }) => y))) },
    },
    tooltip: { title: ([item]) => bytesText(item.raw.x) },
  });
}

function drawCosts({ title, series }, compared) {
  drawChart('#charts', title, {
    datasets: series.map((each) => dataset(each, compared)),
    plugins: [errorBars],
    scales: { x: tickedAxis('live ripples', COUNTS, countText), y: valueAxis('milliseconds a frame') },
    tooltip: {
      title: ([item]) => `${countText(item.raw.x)} ripples`,
      label: ({ dataset: { label }, raw }) => `${label}: ${raw.y.toPrecision(3)} ± ${raw.error.toPrecision(2)} ms`,
    },
  });
}

Chart.defaults.color = theme('--faint');
Chart.defaults.font.family = 'system-ui, sans-serif';
const { costs, bandwidths } = JSON.parse(document.getElementById('data').textContent);
if (bandwidths.length) drawBandwidths(bandwidths);
const twoRuns = costs.some(({ series }) => series.some((each) => each.run));
costs.forEach((chart) => drawCosts(chart, twoRuns));
