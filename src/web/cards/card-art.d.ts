/** Made at build time by `scripts/card-art.ts`. */
declare module 'virtual:card-art' {
  /** The address of each court figure, by card code. */
  const figures: Readonly<Record<string, string>>;
  export default figures;
}
