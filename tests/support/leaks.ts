/**
 * An init script. It gives the page `attachments()`: the listeners on the window and the document,
 * the timers, the channels, the sockets and the observers that the gateway's scripts now hold.
 */
export function trackAttachments() {
  const held = new Map<unknown, string>();
  const isOurs = () => !!new Error().stack?.includes('/widgets/');
  Object.assign(window, { attachments: () => [...held.values()].sort() });

  for (const target of [window, document]) {
    const listeners: { type: string; listener: unknown }[] = [];
    const { addEventListener, removeEventListener } = EventTarget.prototype;
    const find = (type: string, listener: unknown) =>
      listeners.find((known) => known.type === type && known.listener === listener);
    target.addEventListener = (type, listener, options) => {
      if (isOurs() && !find(type, listener)) {
        const known = { type, listener };
        listeners.push(known);
        held.set(known, `listener ${type}`);
        options?.signal?.addEventListener('abort', () => held.delete(known));
      }
      addEventListener.call(target, type, listener, options);
    };
    target.removeEventListener = (type, listener, options) => {
      const known = find(type, listener);
      if (held.delete(known)) listeners.splice(listeners.indexOf(known!), 1);
      removeEventListener.call(target, type, listener, options);
    };
  }

  for (const kind of ['Timeout', 'Interval']) {
    const [set, clear] = [window[`set${kind}`], window[`clear${kind}`]];
    window[`set${kind}`] = (run, delay, ...rest) => {
      const id = set(() => {
        if (kind === 'Timeout') held.delete(id);
        run(...rest);
      }, delay);
      if (isOurs()) held.set(id, `${kind} ${delay}`);
      return id;
    };
    window[`clear${kind}`] = (id) => (held.delete(id), clear(id));
  }

  const enders = {
    WebSocket: 'close',
    BroadcastChannel: 'close',
    ResizeObserver: 'disconnect',
    MutationObserver: 'disconnect',
    IntersectionObserver: 'disconnect',
  };
  for (const [name, end] of Object.entries(enders)) {
    window[name] = new Proxy(window[name], {
      construct(Original, args) {
        const made = new Original(...args);
        if (isOurs()) held.set(made, name);
        made[end] = (...given) => (held.delete(made), Original.prototype[end].apply(made, given));
        return made;
      },
    });
  }
}
