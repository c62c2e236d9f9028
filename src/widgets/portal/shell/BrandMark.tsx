import { Cross } from 'lucide';
import type { ReactElement } from 'react';
import { Icon } from '../../ui/Icon';
import { brandMark, emblem, logo } from './shell.css';
import { useBrand } from './useBrand';

export function BrandMark(): ReactElement {
  const brand = useBrand();
  return (
    <span className={brandMark}>
      {brand?.logoUrl ? (
        <img className={logo} src={brand.logoUrl} alt={brand.name} />
      ) : (
        brand && (
          <>
            <span className={emblem}>
              <Icon shape={Cross} />
            </span>
            {brand.name}
          </>
        )
      )}
    </span>
  );
}
