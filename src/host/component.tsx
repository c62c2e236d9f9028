import { useEffect, useRef, type CSSProperties, type ReactElement, type ReactNode } from 'react';
import { settings } from '../core/settings';
import { mountWidget, type MountedWidget } from './mountWidget';
import { useEventProps, type EventProps } from './useEventProps';
import type { WidgetName } from './widgets';

/** For the `div` that holds the widget's shadow root. */
export interface HostProps extends EventProps {
  className?: string;
  style?: CSSProperties;
}

/** A widget as a React component. On a server it renders its empty `div`. */
export function component<Props>(name: WidgetName): (props: Props & HostProps) => ReactElement {
  return function BoticaWidget({ className, style, ...rest }) {
    const { children, ...props } = rest as EventProps & { children?: ReactNode };
    useEventProps(props);
    const host = useRef<HTMLDivElement>(null);
    const widget = useRef<MountedWidget>(undefined);
    useEffect(() => {
      if (!settings.api) throw new Error('Call configure({ api }) before a Botica widget mounts.');
      const mounted = (widget.current = mountWidget(host.current as HTMLElement, name));
      // React cannot unmount one root while it is committing another.
      return () => queueMicrotask(mounted.remove);
    }, []);
    useEffect(() => widget.current?.update(props as object));
    return (
      <div ref={host} className={className} style={style}>
        {children}
      </div>
    );
  };
}
