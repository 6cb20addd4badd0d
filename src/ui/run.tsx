export function runFullScreen(_: unknown): void {}
