import type { ReactElement } from 'react';
import { Link } from '../../ui/Link';
import { areaText } from '../messages';
import { Page } from '../shell/Page';
import { Section } from '../shell/Section';
import { narrow, rows } from '../shell/Section.css';
import { answer, question, steps } from './content.css';
import { helpText as text } from './helpMessages';

type Key = keyof typeof text;

const STEPS: Key[] = ['step1', 'step2', 'step3', 'step4', 'step5'];

const GROUPS: [heading: Key, topics: Key[]][] = [
  ['faster', ['file', 'scanner', 'repeat']],
  ['cart', ['adjusted', 'reminder', 'missing', 'offer']],
  ['after', ['cutoff', 'blocked', 'outage', 'returns']],
  ['account', ['users', 'branch']],
];

export function HelpPage(): ReactElement {
  return (
    <Page title={areaText.help} lead={text.lead}>
      <div className={narrow}>
        <Section title={text.steps}>
          <ol className={steps}>
            {STEPS.map((step) => (
              <li key={step}>{text[step]}</li>
            ))}
          </ol>
        </Section>
        {GROUPS.map(([heading, topics]) => (
          <Section key={heading} title={text[heading]} isFlush>
            <div className={rows}>
              {topics.map((topic) => (
                <Topic key={topic} wording={text[topic]} />
              ))}
            </div>
          </Section>
        ))}
        <p>
          <Link to="/contact">{text.contact}</Link>
        </p>
      </div>
    </Page>
  );
}

function Topic({ wording }: { wording: string }): ReactElement {
  const [asked, answered] = wording.split('\n');
  return (
    <details>
      <summary className={question}>{asked}</summary>
      <p className={answer}>{answered}</p>
    </details>
  );
}
