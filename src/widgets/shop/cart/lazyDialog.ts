import { lazyView } from '../../ui/lazyView';

export const Dialog = lazyView(async () => (await import('../../ui/Dialog')).Dialog);
