import type { ReactElement, ReactNode } from 'react';
import { divided } from '../../ui/lists.css';
import { Tabs } from '../../ui/Tabs';
import { useViewState } from '../../ui/useViewState';
import { Panel } from './Page';

export type TabView = readonly [key: string, caption: string, view: ReactNode];

/** Views that share a box. The address names the one that is shown. */
export function TabbedPanel({
  label,
  tabs,
}: {
  label: string;
  tabs: readonly (TabView | false)[];
}): ReactElement {
  const [{ tab }, change] = useViewState();
  const shown = tabs.filter((entry) => entry !== false);
  const [selected = '', , view] = shown.find(([key]) => key === tab) ?? shown[0] ?? [];
  return (
    <Panel>
      <Tabs
        label={label}
        items={shown.map(([key, caption]) => [key, caption])}
        selected={selected}
        onSelect={(key) => change({ tab: key })}
      />
      <div key={selected} className={divided}>
        {view}
      </div>
    </Panel>
  );
}
