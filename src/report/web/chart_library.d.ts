// As much of Chart.js 3 as plot.js uses. Debian's package has no types.
interface ChartElement {
  x: number;
  y: number;
  width: number;
}

declare class Chart {
  constructor(canvas: HTMLCanvasElement, config: object);
  data: object;
  options: object;
  ctx: CanvasRenderingContext2D;
  chartArea: {left: number, top: number, width: number, height: number};
  scales: Record<"x"|"y", {getPixelForValue(value: number): number}>;
  getDatasetMeta(index: number): {data: ChartElement[]};
  update(): void;
  destroy(): void;
}
