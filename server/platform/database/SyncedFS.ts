import { fsyncSync } from 'node:fs';
import { NodeFS } from '@electric-sql/pglite/nodefs';

interface Emscripten {
  NODEFS: { stream_ops: { fsync?: (stream: { nfd?: number }) => number } };
}

/**
 * PGlite's files with a real `fsync`. Emscripten's NODEFS has none, so PostgreSQL's request for one
 * does nothing and a power cut could lose an acknowledged order. This leans on PGlite's internals:
 * its version is pinned, and a test counts the syncs.
 */
export class SyncedFS extends NodeFS {
  syncs = 0;

  override async init(...given: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts } = await super.init(...given);
    const addFsync = (module: unknown): void => {
      (module as Emscripten).NODEFS.stream_ops.fsync = ({ nfd }) => {
        // A folder has no descriptor here.
        if (nfd !== undefined) fsyncSync(nfd);
        this.syncs++;
        return 0;
      };
    };
    const preRun = [...(emscriptenOpts.preRun ?? []), addFsync];
    return { emscriptenOpts: { ...emscriptenOpts, preRun } };
  }
}
