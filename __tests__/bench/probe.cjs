// Preloaded into the game by the benchmark. On SIGURG it notes the heap and the live timers in a file.
process.on('SIGURG', () => {
  const timers = process
    .getActiveResourcesInfo()
    .filter((kind) => kind === 'Timeout' || kind === 'Immediate');
  globalThis.gc();
  const { heapUsed } = process.memoryUsage();
  process
    .getBuiltinModule('node:fs')
    .writeFileSync(process.env.PROBE_FILE, JSON.stringify({ heapUsed, timers: timers.length }));
});
