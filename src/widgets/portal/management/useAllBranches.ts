import { ALL_BRANCHES } from '../../ui/branches';
import { useViewState } from '../../ui/useViewState';

/** A call's `allBranches`, as the address has it. */
export function useAllBranches(): true | undefined {
  const [{ branch }] = useViewState();
  return branch === ALL_BRANCHES || undefined;
}
