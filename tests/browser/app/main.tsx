import { BoticaCart, configure } from 'botica/react';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Card } from './Card.js';
import { Shop } from './Shop.js';

configure({ api: import.meta.env.VITE_GATEWAY, partner: 'gpsfarma' });

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <BoticaCart mode="dropdown" className="header" />
    <Shop />
    <Card code="2100072151070" />
    <Card code="NO-SUCH" />
  </StrictMode>,
);
