import type { IconNode } from 'lucide';
import type { ComponentType } from 'react';
import type { Permission } from '../../core/rules/permissions';
import { lazyView } from '../ui/lazyView';
import { Loading } from '../ui/states';
import type { areaText } from './messages';

export interface MenuEntry {
  label: keyof typeof areaText;
  icon: IconNode;
  /** `secondary` sits at the menu's foot, and `phone` shows only where the top bar is small. */
  group?: 'main' | 'secondary' | 'phone';
  /** Where it leads, if not to the area's first path. */
  to?: string;
}

/** A part of the portal, with its own addresses and its own chunk of code. */
export interface Area {
  /** Patterns such as `/notifications/:id`. The view stays mounted as the user moves among them. */
  paths: readonly [string, ...string[]];
  /** Any one of these is enough. Without them, every signed-in user may enter. */
  needs?: readonly Permission[];
  /** Closed while the account is disabled or over its credit. */
  needsValidAccount?: boolean;
  /** Hides the footer's 'Actualizado al', which does not apply to a framed site. */
  hidesUpdatedAt?: boolean;
  menu?: MenuEntry;
  /** It finds its place with `usePlace`, and starts with a `Page`. */
  View: ComponentType;
  /** Takes the place of the cart's dropdown in the top bar. */
  CartButton?: ComponentType;
}

/** An area's view, whose code is fetched when it is first opened. */
export function lazyPage(load: () => Promise<ComponentType>): ComponentType {
  return lazyView(load, <Loading />);
}
