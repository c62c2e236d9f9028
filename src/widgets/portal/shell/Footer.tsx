import { useStore } from '@nanostores/react';
import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import { MessageCircle, QrCode } from 'lucide';
import type { ReactElement, ReactNode } from 'react';
import type { Brand } from '../../../core/contract/portal';
import { fill } from '../../../core/messages';
import { dayOf } from '../../../core/rules/format';
import { formatMoment } from '../../../core/rules/formatMoment';
import { $centre, $generalStatus } from '../../../core/stores/portal';
import { Icon } from '../../ui/Icon';
import { lazyView } from '../../ui/lazyView';
import { portalText as text } from '../messages';
import { footer, footerLink, footerLinks, taxBadge, whatsapp } from './Footer.css';
import { useBrand } from './useBrand';

const TermsDialog = lazyView(async () => (await import('./TermsDialog')).TermsDialog);

export function Footer({ hidesUpdatedAt }: { hidesUpdatedAt?: boolean }): ReactElement {
  useSignals();
  const brand = useBrand();
  const updatedAt = useStore($generalStatus).data?.updatedAt;
  const showsTerms = useSignal(false);
  const year = dayOf(new Date().toISOString()).slice(0, 4);
  return (
    <footer className={footer}>
      <div>
        <p>{brand && fill(text.rights, { year, company: brand.name })}</p>
        <ContactLine mainPhone={brand?.phone} />
      </div>
      <div className={footerLinks}>
        {updatedAt && !hidesUpdatedAt && (
          <span>{fill(text.updatedAt, { moment: formatMoment(updatedAt) })}</span>
        )}
        <button type="button" className={footerLink} onClick={() => (showsTerms.value = true)}>
          {text.terms}
        </button>
        {brand && <TaxBadge brand={brand} />}
        {brand?.whatsapp && (
          <a
            href={`https://wa.me/${brand.whatsapp}`}
            target="_blank"
            rel="noreferrer"
            aria-label={text.whatsapp}
            title={text.whatsapp}
            className={whatsapp}
          >
            <Icon shape={MessageCircle} size={20} />
          </a>
        )}
      </div>
      {showsTerms.value && <TermsDialog onClose={() => (showsTerms.value = false)} />}
    </footer>
  );
}

function ContactLine({ mainPhone }: { mainPhone?: string | null }): ReactElement {
  const centre = useStore($centre).data;
  const phones = centre?.telefonos ?? mainPhone;
  const parts = [
    centre?.domicilio,
    [centre?.codigoPostal, centre?.localidad].filter(Boolean).join(' '),
    phones && fill(text.phone, { number: phones }),
    centre?.fax && fill(text.fax, { number: centre.fax }),
  ];
  return <p>{parts.filter(Boolean).join(' · ')}</p>;
}

function TaxBadge({ brand: { cuit, taxDataUrl } }: { brand: Brand }): ReactNode {
  if (!cuit && !taxDataUrl) return null;
  const caption = (
    <>
      <Icon shape={QrCode} size={14} />
      {text.taxData}
      {cuit && ` · CUIT ${cuit.replace(/^(..)(.+)(.)$/, '$1-$2-$3')}`}
    </>
  );
  return taxDataUrl && /^https?:/.test(taxDataUrl) ? (
    <a href={taxDataUrl} target="_blank" rel="noreferrer" className={taxBadge}>
      {caption}
    </a>
  ) : (
    <span className={taxBadge}>{caption}</span>
  );
}
