import { useStore } from '@nanostores/react';
import { LockKeyhole } from 'lucide';
import {
  Fragment,
  useEffect,
  useRef,
  type MouseEvent,
  type ReactElement,
  type ReactNode,
} from 'react';
import { $kunnr, $session, mayDo, whyEnded } from '../../core/auth/session';
import { prepareSignIn, signIn } from '../../core/auth/signIn';
import { can, type Permission } from '../../core/rules/permissions';
import { Button, type ButtonProps } from './Button';
import { uiText } from './messages';
import { Empty, Loading } from './states';

interface SignedInProps {
  /** Any one of these is enough. */
  needs?: readonly Permission[];
  /** What to tell someone who is signed out. */
  prompt?: string;
  children: ReactNode;
}

/** Shows its children to a permitted user, and starts them afresh for another user or branch. */
export function SignedIn({ needs, prompt, children }: SignedInProps): ReactElement {
  const session = useStore($session);
  const kunnr = useStore($kunnr);
  if (session === undefined) return <Loading />;
  if (session && (!needs || mayDo(...needs))) {
    return <Fragment key={`${session.userId} ${kunnr}`}>{children}</Fragment>;
  }
  return (
    <Empty icon={LockKeyhole}>
      <p>
        {session
          ? (whySiteMayNot(needs) ?? uiText.forbidden)
          : (whyEnded() ?? prompt ?? uiText.signInPrompt)}
      </p>
      {!session && <SignInButton />}
    </Empty>
  );
}

/** When the partner lacks a permission, no user has it there, so it is not the user's to ask for. */
export function whySiteMayNot(needs: readonly Permission[] = []): string | undefined {
  const site = $session.get()?.siteProfile;
  return site && !can(site, ...needs) ? uiText.siteForbidden : undefined;
}

export function SignInButton({ children = uiText.signIn, ...props }: ButtonProps): ReactElement {
  const pressedIn = useRef<ShadowRoot>(undefined);
  useEffect(prepareSignIn, []);
  useEffect(() => () => void setTimeout(() => resumeIn(pressedIn.current)), []);

  function start({ currentTarget }: MouseEvent): void {
    pressedIn.current = currentTarget.getRootNode() as ShadowRoot;
    void signIn();
  }

  return (
    <Button variant="primary" onClick={start} {...props}>
      {children}
    </Button>
  );
}

/** The widget in which the user signed in takes the focus, unless they have moved on. */
function resumeIn(root?: ShadowRoot): void {
  if (!root || ![document.body, root.host].includes(document.activeElement as Element)) return;
  (root.querySelector<HTMLElement>('[type=search]') ?? root.querySelector('button'))?.focus({
    preventScroll: true,
  });
}
