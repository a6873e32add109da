/** `review-worker.ts`, as `scripts/packed-worker.ts` packs it. */
declare module "virtual:packed-worker" {
  const base64: string;
  export default base64;
}
