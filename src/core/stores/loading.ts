import { atom } from 'nanostores';

/** How many long operations are under way, and what the latest is doing. */
export const $loading = atom<{ count: number; message?: string }>({ count: 0 });

function showLoading(message?: string): void {
  const current = $loading.get();
  $loading.set({ count: current.count + 1, message: message ?? current.message });
}

function hideLoading(): void {
  const { count, message } = $loading.get();
  $loading.set(count > 1 ? { count: count - 1, message } : { count: 0 });
}

export async function whileLoading<Result>(
  work: () => Promise<Result>,
  message?: string,
): Promise<Result> {
  showLoading(message);
  try {
    return await work();
  } finally {
    hideLoading();
  }
}
