import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Gives the whole run one scratch folder, and points the game there, away from the real home. */
export default function setUp() {
  process.env.NINJA_TUI_SCRATCH = mkdtempSync(join(tmpdir(), 'ninja-tui-'));
  process.env.NINJA_TUI_HOME = join(process.env.NINJA_TUI_SCRATCH, 'home');
  process.env.NINJA_TUI_SHARED_CACHE = mkdtempSync(join(process.env.NINJA_TUI_SCRATCH, 'cache-'));
  // The React that ships.
  process.env.NODE_ENV = 'production';
}
