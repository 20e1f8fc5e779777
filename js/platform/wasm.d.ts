/** A compiled module in workerd, and a path in Bun. */
declare module "*.wasm" {
  const imported: WebAssembly.Module | string;
  export default imported;
}
