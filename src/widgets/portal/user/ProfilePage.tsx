import { ChevronRight } from 'lucide';
import type { ReactElement } from 'react';
import { call } from '../../../core/api/call';
import { renewClaims } from '../../../core/auth/renewClaims';
import { $session } from '../../../core/auth/session';
import { getUser, updateProfile, type PortalUser } from '../../../core/contract/users';
import { formatKunnr } from '../../../core/rules/format';
import { showToast } from '../../../core/stores/toasts';
import { $userConfig } from '../../../core/stores/userConfig';
import { Alert } from '../../ui/Alert';
import { small, stack } from '../../ui/base.css';
import { Button } from '../../ui/Button';
import { Facts } from '../../ui/Facts';
import { Field } from '../../ui/Field';
import { Icon } from '../../ui/Icon';
import { Link } from '../../ui/Link';
import { Loaded } from '../../ui/Loaded';
import { useCall } from '../../ui/useCall';
import { useForm } from '../../ui/useForm';
import { areaText } from '../messages';
import { useOpenAreas } from '../shell/AreaView';
import { Page } from '../shell/Page';
import { Section } from '../shell/Section';
import { columns, fields, narrow, rowItem, rows } from '../shell/Section.css';
import { OnOwnSite } from '../signIn/OnOwnSite';
import { userText as text } from './messages';
import { PhotoPicker } from './PhotoPicker';
import { faultsOf } from './UserForm';

const PLACES = [
  ['/user/my-users', 'users'],
  ['/approvals', 'approvals'],
  ['/user/keys', 'keys'],
  ['/user/links', 'links'],
  ['/user/favorites', 'favorites'],
  ['/user/materials', 'materials'],
  ['/user/change-password', 'changePassword'],
] as const;

export function ProfilePage(): ReactElement {
  const user = useCall(getUser, { id: $session.get()?.userId ?? '' });
  return (
    <Page title={areaText.profile}>
      <div className={narrow}>
        <Section title={text.details}>
          <OnOwnSite>
            <PhotoPicker />
            <Loaded from={user}>{(data) => <DetailsForm user={data} />}</Loaded>
          </OnOwnSite>
        </Section>
        <div className={columns}>
          <Section title={text.access}>
            <Loaded from={user}>{(data) => <Access user={data} />}</Loaded>
          </Section>
          <Section title={text.more} isFlush>
            <Places />
          </Section>
        </div>
      </div>
    </Page>
  );
}

function DetailsForm({ user }: { user: PortalUser }): ReactElement {
  const form = useForm({
    initial: {
      firstname: user.firstname,
      lastname: user.lastname,
      idDocument: user.idDocument ?? '',
      phoneNumber: user.phoneNumber ?? '',
    },
    check: ({ firstname, lastname, idDocument, phoneNumber }) =>
      faultsOf({
        firstname,
        lastname,
        ...(idDocument.trim() && { idDocument }),
        ...(phoneNumber.trim() && { phoneNumber }),
      }),
    async send(values) {
      await call(updateProfile, values);
      await Promise.all([$userConfig.reload(), renewClaims()]);
      showToast(text.saved, 'success');
    },
  });
  return (
    <form className={stack} {...form.props}>
      {form.failure && <Alert severity="error">{form.failure.message}</Alert>}
      <div className={fields}>
        <Field
          label={text.firstname}
          autoComplete="given-name"
          required
          {...form.field('firstname')}
        />
        <Field
          label={text.lastname}
          autoComplete="family-name"
          required
          {...form.field('lastname')}
        />
        <Field label={text.idDocument} inputMode="numeric" {...form.field('idDocument')} />
        <Field
          label={text.phoneNumber}
          type="tel"
          autoComplete="tel-national"
          {...form.field('phoneNumber')}
        />
      </div>
      <div>
        <Button type="submit" variant="primary" busy={form.busy}>
          {text.save}
        </Button>
      </div>
    </form>
  );
}

function Access({ user }: { user: PortalUser }): ReactElement {
  return (
    <Facts
      items={[
        [text.username, user.userName],
        [text.email, user.email !== user.userName && user.email],
        [text.roleId, user.roleId],
        [text.kunnrId, `${user.pharmacyName} · ${formatKunnr(user.kunnrId)}`],
      ]}
    />
  );
}

function Places(): ReactElement {
  const open = useOpenAreas().flatMap(({ paths }) => paths);
  return (
    <ul className={rows}>
      {PLACES.filter(([path]) => open.includes(path)).map(([path, name]) => (
        <li key={path}>
          <Link to={path} className={rowItem}>
            <div>
              <strong>{text[name]}</strong>
              <p className={small}>{text[`${name}Lead`]}</p>
            </div>
            <Icon shape={ChevronRight} />
          </Link>
        </li>
      ))}
    </ul>
  );
}
