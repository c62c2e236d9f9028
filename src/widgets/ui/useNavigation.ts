import { useStore } from '@nanostores/react';
import { useContext } from 'react';
import type { Navigation, Place } from './navigation';
import { NavigationContext } from './navigation';

export function useNavigation(): Navigation {
  return useContext(NavigationContext) as Navigation;
}

/** The path, its parameters and its query. The component renders again when they change. */
export function usePlace(): Place {
  return useStore(useNavigation().$place);
}
