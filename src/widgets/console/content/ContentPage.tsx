import type { ReactElement, ReactNode } from 'react';
import {
  addBanner,
  addCatalogue,
  listContent,
  removeContent,
  setLink,
  type ContentItem,
  type ContentKind,
} from '../../../core/contract/operator/content';
import { NEW_RECORD } from '../../../core/contract/operator/shared';
import { formatDate } from '../../../core/rules/format';
import { callAsStaff } from '../../../core/staff/callAsStaff';
import { readTypedDay } from '../../ui/DayField';
import type { Column } from '../../ui/Table';
import { Notices } from '../customers/Notices';
import { Action } from '../kit/Action';
import { AS_DAY, REASON } from '../kit/fields';
import { breakable } from '../kit/kit.css';
import { Listing } from '../kit/Listing';
import { Page, Toolbar } from '../kit/Page';
import { actionsColumn } from '../kit/staffColumns';
import { TabbedPanel } from '../kit/TabbedPanel';
import { AddArticle } from './AddArticle';
import { CompanyDetails } from './CompanyDetails';

export function ContentPage(): ReactElement {
  return (
    <Page title="Contenido" lead="Lo que las farmacias ven en el portal.">
      <TabbedPanel
        label="Tipo de contenido"
        tabs={[
          [
            'banners',
            'Banners',
            <Published key="banners" kind="banners">
              <AddBanner />
            </Published>,
          ],
          [
            'articles',
            'Notas',
            <Published key="articles" kind="articles">
              <AddArticle />
            </Published>,
          ],
          [
            'catalogues',
            'Catálogos',
            <Published key="catalogues" kind="catalogues">
              <AddCatalogue />
            </Published>,
          ],
          [
            'links',
            'Enlaces',
            <Published key="links" kind="links">
              <SetLink />
            </Published>,
          ],
          ['notices', 'Avisos a todas', <Notices key="notices" />],
          ['company', 'La droguería', <CompanyDetails key="company" />],
        ]}
      />
    </Page>
  );
}

const TITLE = { name: 'title', label: 'Título', maxLength: 200 } as const;

function Published({ kind, children }: { kind: ContentKind; children: ReactNode }): ReactElement {
  const columns: Column<ContentItem>[] = [
    { header: 'Título', kind: 'title', cell: ({ title }) => title },
    {
      header: 'Detalle',
      kind: 'detail',
      cell: ({ detail }) => (
        <span className={breakable}>{detail.replace(/\d{4}-\d\d-\d\d$/, formatDate)}</span>
      ),
    },
    actionsColumn((item) => (
      <>
        {kind === 'links' && <SetLink link={item} />}
        <Action
          label="Quitar"
          about={item.title}
          variant="quiet"
          isDestructive
          fields={[REASON]}
          send={({ reason }) => callAsStaff(removeContent, { kind, id: item.id, reason })}
          done={() => 'Lo quitamos del portal.'}
        >
          <p>«{item.title}» deja de verse, y se borra. No se puede deshacer.</p>
        </Action>
      </>
    )),
  ];
  return (
    <>
      <Toolbar>{children}</Toolbar>
      <Listing
        isWhole
        label="Publicado"
        source={listContent}
        input={{ kind }}
        columns={columns}
        rowKey={({ id }) => id}
        empty="No hay nada publicado."
      />
    </>
  );
}

function AddBanner(): ReactElement {
  return (
    <Action
      label="Publicar un banner"
      confirm="Publicar"
      wantsFile="una imagen de hasta 500 kB"
      fields={[
        { ...TITLE, hint: 'Es lo que oye quien usa un lector de pantalla.' },
        {
          name: 'link',
          label: 'Enlace',
          isOptional: true,
          hint: 'Una dirección https, o una ruta como /search.',
        },
        { name: 'until', label: 'Hasta el', isOptional: true, ...AS_DAY },
      ]}
      send={({ title, link, until }, sending) =>
        callAsStaff(
          addBanner,
          { title, link: link || undefined, until: readTypedDay(until) },
          sending,
        )
      }
      done={() => 'Publicamos el banner.'}
    />
  );
}

function AddCatalogue(): ReactElement {
  return (
    <Action
      label="Publicar un catálogo"
      confirm="Publicar"
      wantsFile="un archivo de hasta 25 MB"
      fields={[TITLE]}
      send={({ title }, sending) =>
        callAsStaff(addCatalogue, { title, fileName: sending.file?.name ?? '' }, sending)
      }
      done={() => 'Publicamos el catálogo.'}
    />
  );
}

const LINK_KEY = {
  name: 'key',
  label: 'Clave',
  maxLength: 40,
  hint: 'Con gpsfarma, bonusfarma o marketplace, es además el sitio de esa sección.',
} as const;
const LINK_FIELDS = [
  TITLE,
  { name: 'url', label: 'Dirección' },
  { name: 'description', label: 'Descripción', isOptional: true, maxLength: 400 },
] as const;

function SetLink({ link }: { link?: ContentItem }): ReactElement {
  return (
    <Action
      label={link ? 'Editar' : 'Agregar un enlace'}
      confirm="Guardar"
      about={link?.title}
      variant={link && 'quiet'}
      fields={link ? LINK_FIELDS : [LINK_KEY, ...LINK_FIELDS]}
      stored={
        link && {
          version: link.version ?? '',
          values: { title: link.title, url: link.detail, description: link.description },
        }
      }
      // A new link is sent as a new record, so it cannot replace one that has its key.
      send={(typed, { version = NEW_RECORD }) =>
        callAsStaff(setLink, { ...typed, key: link?.id ?? typed.key, version })
      }
      done={() => 'Guardamos el enlace.'}
    />
  );
}
