import { useEffect } from 'react';
import { useNavigation } from '../../ui/useNavigation';
import { useBrand } from './useBrand';

/** Names the browser's tab, unless the portal is embedded in another page. */
export function useTitle(title: string): void {
  const { routing } = useNavigation();
  const company = useBrand()?.name;
  useEffect(() => {
    if (routing === 'history') document.title = company ? `${title} · ${company}` : title;
  }, [routing, title, company]);
}
