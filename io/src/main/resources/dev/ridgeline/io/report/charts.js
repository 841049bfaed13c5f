// Draws the charts whose data the page holds. Names reach the document only through textContent and ECharts' labels.
(() => {
  'use strict';

  // Okabe and Ito's colours, which stay distinct with colour blindness, and viridis for scales.
  const COLOURS = ['#0072b2', '#d55e00', '#009e73', '#cc79a7', '#e69f00', '#56b4e9', '#6a3d9a', '#8c6d31'];
  const RAMP = ['#440154', '#3b528b', '#21918c', '#5ec962', '#fde725'];
  const GREY = '#5c6675';
  const SYMBOLS = ['circle', 'diamond', 'triangle', 'rect'];
  const MOST_MARKERS = 30;

  function figure(value, digits = 6) {
    const rounded = Number(value.toPrecision(digits));
    const size = Math.abs(rounded);
    const short = rounded.toExponential().replace('e+', 'e');
    return size !== 0 && (size < 1e-3 || (size >= 1e5 && short.length < String(rounded).length)) ? short : String(rounded);
  }

  // ECharts rounds ticks to 20 decimal places, so it gets exponents, or values divided by a power of ten.
  function scale(axis, values) {
    const shows = value => Number.isFinite(value) && (!axis.log || value > 0);
    const shown = values.filter(shows);
    const low = shown.reduce((a, b) => Math.min(a, b), shown[0] ?? 1);
    const high = shown.reduce((a, b) => Math.max(a, b), shown[0] ?? 1);
    const unit = 10 ** Math.floor(Math.log10(Math.max(Math.abs(low), Math.abs(high)) || 1));
    // Within one decade, round values make better ticks than powers of ten.
    const log = axis.log && high >= 8 * low;
    const to = value => (!shows(value) ? null : log ? Math.log10(value) : value / unit);
    const label = place => (log ? figure(10 ** place, 3) : figure(place * unit, 14));
    const option = {
      type: 'value', scale: true, name: axis.label, nameLocation: 'middle', nameGap: 28,
      nameTextStyle: {color: '#1c2430', fontSize: 13},
      axisLine: {onZero: false}, axisLabel: {formatter: label, hideOverlap: true}, splitLine: {lineStyle: {color: '#e6e9ee'}},
    };
    if (!log && high - low < 1e-13 * unit) {
      // Values that differ by rounding alone are one level.
      Object.assign(option, {min: Math.round(low / unit) - 1, max: Math.round(high / unit) + 1});
    } else if (log) {
      const [first, last] = [Math.floor(to(low)), Math.ceil(to(high))];
      option.interval = Math.ceil((last - first) / 8);
      option.min = Math.floor(first / option.interval) * option.interval;
      option.max = Math.ceil(last / option.interval) * option.interval;
    }
    return {to, option, low: to(low), high: to(high), from: place => (log ? 10 ** place : place * unit)};
  }

  // Each datum carries the lines of its own tooltip.
  function frame(names, grid) {
    return {
      animation: false,
      color: COLOURS,
      grid: {left: 16, right: 24, top: names.length > 1 ? 36 : 16, bottom: 32, containLabel: true, ...grid},
      legend: {show: names.length > 1, data: names.map(name => ({name})), type: 'plain', top: 4, itemWidth: 20},
      tooltip: {
        confine: true,
        formatter: ({data}) => Object.assign(document.createElement('div'), {className: 'tooltip', textContent: data.tip.join('\n')}),
      },
    };
  }

  // Leaves room for the rows into which a legend wraps.
  function legendHeight(names, box) {
    const width = names.reduce((sum, name) => sum + 44 + 6.5 * name.length, 0);
    return names.length > 1 ? 14 + 23 * Math.ceil(width / (0.9 * box.clientWidth)) : 16;
  }

  // The label of a vertical axis stands at the chart's edge, clear of tick labels of any length.
  function sideLabel(text) {
    return {type: 'text', left: 2, top: 'middle', rotation: Math.PI / 2, style: {text, fill: '#1c2430', fontSize: 13}};
  }

  function plot(chart, box) {
    const x = scale(chart.x, chart.series.flatMap(series => series.x));
    const y = scale(chart.y, chart.series.flatMap(series => series.y.concat(series.high ?? [])).concat(chart.reached));
    const names = [...new Set(chart.series.map(series => series.name))];
    const coloured = names.filter(name => chart.series.some(series => series.name === name && series.kind !== 'guide'));
    const guides = names.filter(name => !coloured.includes(name));
    const data = (series, values) => series.x
        .map((at, i) => ({value: [x.to(at), y.to(values[i])], at, height: values[i]}))
        .filter(({value}) => !value.includes(null))
        .map(({value, at, height}) => ({value, tip: [series.name, `${chart.x.label}: ${figure(at)}`, `${chart.y.label}: ${figure(height)}`]}));
    const reached = chart.reached.map(value => ({value: [x.low, y.to(value)], tip: []}));
    const draw = series => {
      const index = coloured.indexOf(series.name);
      const color = index >= 0 ? COLOURS[index % COLOURS.length]
        : guides[0] === series.name ? GREY : COLOURS.at(-guides.indexOf(series.name) % COLOURS.length);
      const common = {name: series.name, data: data(series, series.y), itemStyle: {color}};
      const few = series.x.length <= MOST_MARKERS;
      switch (series.kind) {
        case 'points':
          return {...common, type: 'scatter', symbolSize: few ? 9 : 5, itemStyle: {color, opacity: few ? 0.9 : 0.55}};
        case 'guide':
          return {...common, type: 'line', symbol: 'circle', itemStyle: {color, opacity: 0}, lineStyle: {type: 'dashed', width: 1.5}};
        case 'band': {
          const outline = common.data.concat(data(series, series.high).reverse());
          const renderItem = ({dataIndex}, api) => (dataIndex > 0 ? undefined : {
            type: 'polygon', shape: {points: outline.map(({value}) => api.coord(value))}, style: {fill: color, opacity: 0.18},
          });
          return {...common, type: 'custom', data: outline, renderItem, silent: true, clip: true, itemStyle: {color, opacity: 0.3}};
        }
        default:
          return {...common, type: 'line', symbol: 'circle', symbolSize: 6, showAllSymbol: true, itemStyle: {color, opacity: few ? 1 : 0}};
      }
    };
    return {
      ...frame(names, {left: 28, top: legendHeight(names, box)}),
      graphic: sideLabel(chart.y.label),
      xAxis: x.option,
      yAxis: {...y.option, name: ''},
      series: chart.series.map(draw).concat({type: 'scatter', symbol: 'none', silent: true, data: reached}),
    };
  }

  function bars(chart, box) {
    const x = scale(chart.x, chart.series.flatMap(series => series.values));
    const names = chart.series.map(series => series.name);
    const top = legendHeight(names, box);
    box.style.height = `${top + 60 + chart.names.length * (14 + 9 * names.length)}px`;
    return {
      ...frame(names, {top}),
      xAxis: {...x.option, scale: chart.x.log},
      yAxis: {
        type: 'category', inverse: true, data: chart.names.map((name, i) => i), axisLine: {onZero: false}, axisTick: {show: false},
        axisLabel: {interval: 0, color: '#1c2430', formatter: i => (chart.names[i].length > 44 ? `${chart.names[i].slice(0, 43)}…` : chart.names[i])},
      },
      series: chart.series.map(series => ({
        name: series.name, type: chart.x.log ? 'scatter' : 'bar', barGap: '10%', symbolSize: 11,
        data: series.values.flatMap((value, i) => (x.to(value) === null ? []
          : [{value: [x.to(value), i], tip: [chart.names[i], `${series.name}: ${figure(value)}`]}])),
      })),
    };
  }

  function heatMap({grid, marks}, box) {
    const colour = scale(grid.colour, grid.values.flat());
    const names = [...new Set(marks.map(mark => mark.name))];
    const axis = places => ({type: 'category', data: places.map((place, i) => i), axisLabel: {formatter: i => figure(places[i], 3)}});
    const nearest = (places, at) => places.reduce((best, place, i) => (Math.abs(place - at) < Math.abs(places[best] - at) ? i : best), 0);
    const place = (x, y) => [`${grid.xLabel}: ${figure(x)}`, `${grid.yLabel}: ${figure(y)}`];
    const cells = grid.values.flatMap((row, j) => row.flatMap((value, i) => (colour.to(value) === null ? []
      : [{value: [i, j, colour.to(value)], tip: [...place(grid.x[i], grid.y[j]), `${grid.colour.label}: ${figure(value)}`]}])));
    const option = frame(names, {left: 28, right: 96, top: Math.max(36, legendHeight(names, box))});
    return {
      ...option,
      legend: {...option.legend, show: true},
      graphic: [sideLabel(grid.yLabel), {...sideLabel(grid.colour.label), left: undefined, right: 2}],
      xAxis: {...axis(grid.x), name: grid.xLabel, nameLocation: 'middle', nameGap: 28, nameTextStyle: colour.option.nameTextStyle},
      yAxis: axis(grid.y),
      visualMap: {
        seriesIndex: 0, min: colour.low, max: colour.high, right: 20, top: 'middle', itemWidth: 14, inRange: {color: RAMP},
        text: [colour.high, colour.low].map(end => figure(colour.from(end), 3)), formatter: end => figure(colour.from(end), 3),
      },
      series: [{type: 'heatmap', data: cells}, ...names.map((name, k) => ({
        name, type: 'scatter', symbol: SYMBOLS[k % SYMBOLS.length], symbolSize: 12,
        itemStyle: {color: k % 2 ? '#fff' : '#ff5a36', borderColor: '#1c2430', borderWidth: 1.5, opacity: 1},
        data: marks.filter(mark => mark.name === name)
            .map(mark => ({value: [nearest(grid.x, mark.x), nearest(grid.y, mark.y)], tip: [name, ...place(mark.x, mark.y)]})),
      }))],
    };
  }

  const boxes = document.querySelectorAll('.chart');
  JSON.parse(document.getElementById('charts').textContent).forEach((chart, i) => {
    const option = {plot, bars, heatMap}[chart.kind](chart, boxes[i]);
    const drawn = echarts.init(boxes[i], null, {renderer: 'svg'});
    drawn.setOption(option);
    addEventListener('resize', () => drawn.resize());
  });
})();
