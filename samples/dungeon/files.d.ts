// Tells tsc what a data file gives.
declare module "*.csv" {
  const text: string;
  export default text;
}
