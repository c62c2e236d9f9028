import { useStore } from '@nanostores/react';
import type { ReactElement } from 'react';
import { $generalStatus } from '../../../core/stores/portal';
import { Icon } from '../../ui/Icon';
import { Link } from '../../ui/Link';
import type { Area, MenuEntry } from '../Area';
import { areaText, portalText } from '../messages';
import { useOpenAreas } from './AreaView';
import { menu, menuGroup, menuLink } from './shell.css';

interface MenuProps {
  current: Area;
  /** Given on a phone, where the menu drops down, closes on a choice and has more entries. */
  onChoose?(): void;
}

export function Menu({ current, onChoose }: MenuProps): ReactElement {
  const modules: Partial<Record<string, boolean>> = useStore($generalStatus).data?.modules ?? {};
  const open = useOpenAreas().filter(({ menu }) => modules[menu?.label ?? ''] !== false);
  const groups: MenuEntry['group'][] = onChoose
    ? ['main', 'phone', 'secondary']
    : ['main', 'secondary'];
  const linksOf = (group: MenuEntry['group']): ReactElement[] =>
    open.flatMap((area) =>
      area.menu && (area.menu.group ?? 'main') === group ? (
        <li key={area.paths[0]}>
          <Link
            to={area.menu.to ?? area.paths[0]}
            className={menuLink}
            aria-current={area === current ? 'page' : undefined}
            onClick={onChoose}
          >
            <Icon shape={area.menu.icon} size={18} />
            {areaText[area.menu.label]}
          </Link>
        </li>
      ) : (
        []
      ),
    );
  return (
    <nav aria-label={portalText.menu} className={menu}>
      {groups.map((group) => (
        <ul key={group} className={menuGroup}>
          {linksOf(group)}
        </ul>
      ))}
    </nav>
  );
}
