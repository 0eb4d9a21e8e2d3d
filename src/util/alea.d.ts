// The package's main entry loads seven generators and Node's crypto. Only this one is wanted.
declare module 'seedrandom/lib/alea.js' {
  import type seedrandom from 'seedrandom';
  const alea: typeof seedrandom.alea;
  export default alea;
}
