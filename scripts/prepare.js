// npm runs this before it packs the package, and when it installs it from a git URL.
import { buildIfNeeded } from './steps.js';

buildIfNeeded();
