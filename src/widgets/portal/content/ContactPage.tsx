import { useStore } from '@nanostores/react';
import type { ReactElement } from 'react';
import { $kunnr } from '../../../core/auth/session';
import type { Brand, Centre } from '../../../core/contract/portal';
import { fill } from '../../../core/messages';
import { formatKunnr } from '../../../core/rules/format';
import { $centre } from '../../../core/stores/portal';
import { $userConfig } from '../../../core/stores/userConfig';
import { Facts } from '../../ui/Facts';
import { Loaded } from '../../ui/Loaded';
import { areaText, portalText } from '../messages';
import { Page } from '../shell/Page';
import { Section } from '../shell/Section';
import { narrow } from '../shell/Section.css';
import { contentText as text } from './messages';

export function ContactPage(): ReactElement {
  const kunnr = formatKunnr(useStore($kunnr) ?? '');
  const config = useStore($userConfig);
  const centre = useStore($centre).data;
  return (
    <Page title={areaText.contact} lead={fill(text.contactLead, { kunnr })}>
      <div className={narrow}>
        <Section title={text.customerService}>
          <Loaded from={{ ...config, reload: $userConfig.reload }}>
            {({ brand }) => <Channels brand={brand} kunnr={kunnr} />}
          </Loaded>
        </Section>
        {centre && (
          <Section title={text.centre} lead={centre.nombre}>
            <CentreFacts centre={centre} />
          </Section>
        )}
      </div>
    </Page>
  );
}

function Channels({ brand, kunnr }: { brand: Brand; kunnr: string }): ReactElement {
  const { phone, email, whatsapp } = brand;
  if (!phone && !email && !whatsapp) return <p>{text.noContact}</p>;
  const subject = encodeURIComponent(fill(portalText.customer, { kunnr }));
  const chat = (
    <a href={`https://wa.me/${whatsapp}?text=${subject}`} target="_blank" rel="noreferrer">
      +{whatsapp}
    </a>
  );
  return (
    <Facts
      items={[
        [text.phone, phone && <a href={`tel:${phone.replace(/[^\d+]/g, '')}`}>{phone}</a>],
        [text.email, email && <a href={`mailto:${email}?subject=${subject}`}>{email}</a>],
        [text.whatsapp, whatsapp && chat],
      ]}
    />
  );
}

function CentreFacts({ centre }: { centre: Centre }): ReactElement {
  const { domicilio, codigoPostal, localidad } = centre;
  const names = text.weekdays.split(' ');
  return (
    <Facts
      items={[
        [text.address, [domicilio, codigoPostal, localidad].filter(Boolean).join(', ')],
        [text.phone, centre.telefonos],
        [text.fax, centre.fax],
        [text.cutoffs, centre.cierres.join(' · ')],
        [text.days, centre.dias.map((day) => names[day]).join(', ')],
      ]}
    />
  );
}
