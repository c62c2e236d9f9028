/** The `botica` command: the gateway's commands, and the demo that `serve --demo` adds. */
import { createProgram } from '../server/cli/program';
import { isDiskFull } from '../server/platform/database/isOutage';
import { diskFull, Refusal } from '../server/platform/Refusal';
import { SetupError } from '../server/platform/SetupError';

try {
  await createProgram(() => import('../demo/server/addDemo')).parseAsync();
} catch (thrown) {
  const error = isDiskFull(thrown) ? diskFull() : thrown;
  if (!(error instanceof SetupError || error instanceof Refusal)) throw error;
  const { message } = error;
  const code = error instanceof Refusal ? error.code : 'setup';
  if (process.argv.includes('--json')) console.log(JSON.stringify({ code, message }));
  console.error(`botica: ${message}`);
  process.exitCode = 1;
}
