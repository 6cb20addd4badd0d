import { rmSync } from 'node:fs';

export default function tearDown() {
  rmSync(process.env.NINJA_TUI_SCRATCH, { recursive: true, force: true });
}
