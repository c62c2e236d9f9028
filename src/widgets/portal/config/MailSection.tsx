import { useStore } from '@nanostores/react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { call } from '../../../core/api/call';
import { $session } from '../../../core/auth/session';
import {
  changeMailChoices,
  getMailChoices,
  type MailChoice,
  type MailChoices,
  type MailSettings,
} from '../../../core/contract/mailChoices';
import { fill } from '../../../core/messages';
import { reportError, showToast } from '../../../core/stores/toasts';
import { Alert } from '../../ui/Alert';
import { small } from '../../ui/base.css';
import { Checkbox } from '../../ui/Checkbox';
import { Loaded } from '../../ui/Loaded';
import { useCall } from '../../ui/useCall';
import { Section } from '../shell/Section';
import { fields } from '../shell/Section.css';
import { choiceHint } from './ConfigPage.css';
import { mailText as text } from './mailMessages';

export function MailSection(): ReactNode {
  const mail = useCall(getMailChoices, {});
  const { email, choices } = mail.data ?? {};
  if (choices && Object.keys(choices).length === 0) return null;
  return (
    <Section title={text.title} lead={email ? fill(text.sentTo, { email }) : undefined}>
      <Loaded from={mail}>{(saved) => <Choices saved={saved} reload={mail.reload} />}</Loaded>
    </Section>
  );
}

function Choices(props: { saved: MailSettings; reload(): Promise<void> }): ReactElement {
  const { email, hasMailServer, choices } = props.saved;
  const isReadOnly = !!useStore($session)?.impersonating;
  const [saving, setSaving] = useState<MailChoices>({});
  const [queue] = useState({ last: Promise.resolve() });

  /** Saves one at a time, so that the last of two quick clicks is the one that stays. */
  function choose(choice: MailChoice, isOn: boolean): void {
    setSaving((others) => ({ ...others, [choice]: isOn }));
    const mine: Promise<void> = queue.last.then(async () => {
      await save(choice, isOn);
      // Reload after a failure too, as only the reply may have been lost.
      await props.reload();
      if (queue.last === mine) setSaving({});
    });
    queue.last = mine;
  }

  const warning = !email ? text.noAddress : !hasMailServer && text.noServer;
  return (
    <>
      {warning && <Alert severity="warning">{warning}</Alert>}
      <div className={fields}>
        {(Object.keys(choices) as MailChoice[]).map((choice) => (
          <Checkbox
            key={choice}
            checked={!!(saving[choice] ?? choices[choice])}
            disabled={isReadOnly}
            onChange={(isOn) => choose(choice, isOn)}
          >
            <span>
              {text[choice]}{' '}
              <span className={`${small} ${choiceHint}`}>{text[`${choice}Hint`]}</span>
            </span>
          </Checkbox>
        ))}
      </div>
    </>
  );
}

function save(choice: MailChoice, isOn: boolean): Promise<unknown> {
  return call(changeMailChoices, { [choice]: isOn }).then(
    () => showToast(isOn ? text.turnedOn : text.turnedOff, 'success'),
    reportError,
  );
}
