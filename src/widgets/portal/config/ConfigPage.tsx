import { useEffect, useRef, type ReactElement } from 'react';
import { getUserSettings } from '../../../core/contract/userSettings';
import { fromParameters, type UserSettings } from '../../../core/rules/userSettings';
import { showToast } from '../../../core/stores/toasts';
import { saveUserSettings } from '../../../core/stores/userSettings';
import { storeOrders } from '../../history/storedOrder';
import { Alert } from '../../ui/Alert';
import { Button } from '../../ui/Button';
import { Field } from '../../ui/Field';
import { Loaded } from '../../ui/Loaded';
import { useCall } from '../../ui/useCall';
import { useForm } from '../../ui/useForm';
import { areaText } from '../messages';
import { Page } from '../shell/Page';
import { Section } from '../shell/Section';
import { fields, narrow } from '../shell/Section.css';
import { saveBar } from './ConfigPage.css';
import { MailSection } from './MailSection';
import { configText as text } from './messages';
import { changesOf, checkTexts, settingGroups, toTexts, type SettingKey } from './settingsForm';

export function ConfigPage(): ReactElement {
  return (
    <Page title={areaText.config} lead={text.lead}>
      <div className={narrow}>
        <MailSection />
      </div>
      <Loaded from={useCall(getUserSettings, {})}>
        {({ rowList }) => <SettingsForm loaded={fromParameters(rowList)} />}
      </Loaded>
    </Page>
  );
}

function SettingsForm({ loaded }: { loaded: UserSettings }): ReactElement {
  const saved = useRef(loaded);
  const form = useForm({
    initial: toTexts(loaded),
    check: checkTexts,
    async send(texts) {
      const changes = changesOf(texts, saved.current);
      const stored = await saveUserSettings(changes);
      const shown = { ...saved.current, ...changes };
      saved.current = shown;
      follow(stored);
      storeOrders(stored);
      const isAsShown = Object.keys(changesOf(toTexts(stored), shown)).length === 0;
      showToast(isAsShown ? text.saved : text.savedWithOthers, isAsShown ? 'success' : 'warning');
    },
  });

  /** Shows what is stored now, in every field that the user has not changed. */
  function follow(stored: UserSettings): void {
    const [before, after] = [toTexts(saved.current), toTexts(stored)];
    saved.current = stored;
    for (const key of Object.keys(after) as SettingKey[]) {
      const { value, onChange } = form.field(key);
      if (value === before[key] && value !== after[key]) onChange(after[key]);
    }
  }
  const followed = useRef(JSON.stringify(loaded));
  useEffect(() => {
    if (followed.current !== (followed.current = JSON.stringify(loaded))) follow(loaded);
  });

  const hints: Partial<Record<string, string>> = text;
  return (
    <form className={narrow} autoComplete="off" {...form.props}>
      {settingGroups(loaded).map(([title, controls]) => (
        <Section key={title} title={title}>
          <div className={fields}>
            {(Object.keys(controls) as SettingKey[]).map((key) => (
              <Field
                key={key}
                label={text[key]}
                hint={hints[`${key}Hint`]}
                {...controls[key]}
                {...form.field(key)}
              />
            ))}
          </div>
        </Section>
      ))}
      <div className={saveBar}>
        {form.failure && <Alert severity="error">{form.failure.message}</Alert>}
        <Button type="submit" variant="primary" busy={form.busy}>
          {text.save}
        </Button>
      </div>
    </form>
  );
}
