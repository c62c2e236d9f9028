import { useStore } from '@nanostores/react';
import { CircleUser, LogOut, Menu } from 'lucide';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { listen } from '../../../core/events';
import { $isGatewayDown } from '../../../core/staff/live';
import { signOutOfConsole } from '../../../core/staff/session';
import { Alert } from '../../ui/Alert';
import { Button } from '../../ui/Button';
import { control } from '../../ui/control.css';
import { Icon } from '../../ui/Icon';
import { Link, Redirect } from '../../ui/Link';
import { hrefOf } from '../../ui/navigation';
import { Failure } from '../../ui/states';
import { useNavigation, usePlace } from '../../ui/useNavigation';
import { plainList } from '../kit/kit.css';
import { useMay, useMe } from '../kit/me';
import { inConsole } from '../kit/places';
import { SCREENS } from '../screens';
import {
  bar,
  company,
  layout,
  main,
  menu,
  menuLink,
  menuToggle,
  ownName,
  searchBox,
  skipLink,
} from './shell.css';

export function ConsoleShell(): ReactElement {
  const me = useMe();
  const may = useMay();
  const { route, path } = usePlace();
  const [isMenuOpen, setMenuOpen] = useState(false);
  const content = useRef<HTMLElement>(null);
  const screen = SCREENS.find((candidate) => inConsole(candidate.path) === route);
  useFocusOnNewPage(path, content);
  return (
    <div className={layout}>
      <button type="button" className={skipLink} onClick={() => content.current?.focus()}>
        Ir al contenido
      </button>
      <header className={bar}>
        <div className={menuToggle}>
          <Button
            variant="quiet"
            icon={Menu}
            label="Menú"
            aria-expanded={isMenuOpen}
            onClick={() => setMenuOpen(!isMenuOpen)}
          />
        </div>
        <span className={company}>{me.companyName}</span>
        <FindBox />
        <Link to={inConsole('/account')} className={menuLink} aria-label={`Mi cuenta: ${me.name}`}>
          <Icon shape={CircleUser} size={18} />
          <span className={ownName}>{me.name}</span>
        </Link>
        <Button variant="quiet" icon={LogOut} label="Salir" onClick={signOutOfConsole} />
      </header>
      <ConsoleMenu isOpen={isMenuOpen} onChoose={() => setMenuOpen(false)} />
      <section ref={content} tabIndex={-1} aria-label="Contenido" className={main}>
        {useStore($isGatewayDown) && (
          <Alert severity="warning">Sin conexión. Lo que ves puede estar desactualizado.</Alert>
        )}
        {!screen && <Redirect to="/" />}
        {screen &&
          (may(...screen.rights) ? (
            <screen.View key={path} />
          ) : (
            <Failure message="Tu rol no permite ver esto." />
          ))}
      </section>
    </div>
  );
}

/** A new screen starts at its top, with the focus, unless one of its own fields has taken that. */
function useFocusOnNewPage(path: string, content: { current: HTMLElement | null }): void {
  const shown = useRef(path);
  useEffect(() => {
    if (shown.current === path) return;
    shown.current = path;
    if (!content.current?.querySelector(':focus')) content.current?.focus({ preventScroll: true });
    content.current?.parentElement?.firstElementChild?.scrollIntoView({ block: 'nearest' });
  }, [path, content]);
}

function ConsoleMenu({ isOpen, onChoose }: { isOpen: boolean; onChoose(): void }): ReactElement {
  const may = useMay();
  const section = usePlace().path.split('/', 3).join('/');
  const links = SCREENS.flatMap(({ path, rights, menu }) =>
    menu && may(...rights) ? { to: inConsole(path), menu } : [],
  );
  return (
    <nav aria-label="Secciones" className={menu} data-open={isOpen}>
      <ul className={plainList}>
        {links.map(({ to, menu: [label, icon] }) => (
          <li key={to}>
            <Link
              to={to}
              className={menuLink}
              aria-current={to === section ? 'page' : undefined}
              onClick={onChoose}
            >
              <Icon shape={icon} size={18} />
              {label}
            </Link>
          </li>
        ))}
      </ul>
    </nav>
  );
}

/** On the console's own page, `/` comes here from anywhere that is not a field. */
function FindBox(): ReactElement {
  const { navigate, routing } = useNavigation();
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (routing !== 'history') return undefined;
    const onKey = (event: KeyboardEvent): void => {
      const isTyping = (event.composedPath()[0] as Element).closest('input,textarea,select,dialog');
      if (event.key !== '/' || isTyping) return;
      event.preventDefault();
      input.current?.focus();
      input.current?.select();
    };
    return listen(window, 'keydown', onKey, true);
  }, [routing]);
  return (
    <form
      role="search"
      className={searchBox}
      onSubmit={(event) => {
        event.preventDefault();
        const q = input.current?.value.trim();
        if (q) navigate(hrefOf('/search', { q }));
      }}
    >
      <input
        ref={input}
        type="search"
        maxLength={200}
        className={control}
        aria-label="Buscar en la consola"
        placeholder="Cliente, pedido, factura, devolución, producto o lote"
      />
    </form>
  );
}
