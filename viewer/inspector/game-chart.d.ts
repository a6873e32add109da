/** Made by `vite-plugin.ts`. */
declare module "virtual:game-chart" {
  const chart: import("./chart.ts").Chart;
  export default chart;
}
