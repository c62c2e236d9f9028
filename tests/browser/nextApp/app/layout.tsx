import type { ReactNode } from 'react';
import './shop.css';

export const metadata = { title: 'A shop', icons: 'data:,' };

export default function Layout({ children }: { children: ReactNode }) {
  return (
    <html lang="es">
      <body>{children}</body>
    </html>
  );
}
