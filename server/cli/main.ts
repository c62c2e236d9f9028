import { Refusal } from '../platform/Refusal';
import { SetupError } from '../platform/SetupError';
import { createProgram } from './program';

try {
  await createProgram().parseAsync();
} catch (error) {
  if (!(error instanceof SetupError || error instanceof Refusal)) throw error;
  const { message } = error;
  const code = error instanceof Refusal ? error.code : 'setup';
  if (process.argv.includes('--json')) console.log(JSON.stringify({ code, message }));
  console.error(`botica: ${message}`);
  process.exitCode = 1;
}
