import { runInContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

/** In Jest's sandbox, each use of a global is a call into Node. As constants, they cost the solvers nothing. */
export default class extends TestEnvironment {
  async setup() {
    await super.setup();
    runInContext(
      'const { Math, Array, Object, Number, String, Boolean, Map, Set, JSON, Symbol, Float64Array } = globalThis;',
      this.getVmContext(),
    );
  }
}
