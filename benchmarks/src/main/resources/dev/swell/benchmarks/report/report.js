// Draws the curves with Chart.js.
const COLORS = {
  'ripple method=direct': '#e2584d',
  'ripple method=grid': '#e9a33b',
  'ripple method=auto': '#12a594',
  wake: '#9a6be0',
  sea: '#3583e0',
};
const CALM = 0.25; // where 0 ripples goes on a logarithmic axis
const COUNTS = [CALM, 1, 12, 64, 256, 1024, 4096, 65536];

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

function draw({ title, series }, compared) {
  const card = Object.assign(document.createElement('div'), { className: 'card' });
  card.innerHTML = '<div class="plot"><canvas role="img"></canvas></div>';
  document.getElementById('charts').append(card);
  const canvas = card.querySelector('canvas');
  canvas.ariaLabel = title;
  const axis = (text) => ({ type: 'logarithmic', title: { display: true, text }, grid: { color: theme('--rule') } });
  new Chart(canvas, {
    type: 'line',
    data: { datasets: series.map((each) => dataset(each, compared)) },
    plugins: [errorBars],
    options: {
      animation: false,
      maintainAspectRatio: false,
      scales: {
        x: {
          ...axis('live ripples'),
          min: CALM / 1.5,
          max: COUNTS.at(-1) * 1.5,
          afterBuildTicks: (scale) => { scale.ticks = COUNTS.map((value) => ({ value })); },
          ticks: { callback: countText },
        },
        y: {
          ...axis('milliseconds a frame'),
          afterBuildTicks: (scale) => {
            scale.ticks = scale.ticks.filter(({ value }) => /^[125]e/.test((+value.toPrecision(6)).toExponential()));
          },
          ticks: { callback: (value) => value.toLocaleString('en') },
        },
      },
      plugins: {
        title: { display: true, text: title, color: theme('--ink'), font: { size: 15 } },
        legend: { position: 'bottom', labels: { usePointStyle: true, boxHeight: 7 } },
        tooltip: {
          callbacks: {
            title: ([item]) => `${countText(item.raw.x)} ripples`,
            label: ({ dataset: { label }, raw }) => `${label}: ${raw.y.toPrecision(3)} ± ${raw.error.toPrecision(2)} ms`,
          },
        },
      },
    },
  });
}

Chart.defaults.color = theme('--faint');
Chart.defaults.font.family = 'system-ui, sans-serif';
const charts = JSON.parse(document.getElementById('data').textContent);
const twoRuns = charts.some(({ series }) => series.some((each) => each.run));
charts.forEach((chart) => draw(chart, twoRuns));
