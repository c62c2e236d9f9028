/** Made-up banners, articles and links. */
import type { externalLinks } from '../../server/content/tables';
import { html } from '../../server/platform/html';

export const COMPANY = {
  logoUrl: null,
  phone: '0800-000-0000',
  email: 'atencion@example.com',
  whatsapp: '5491100000000',
  cuit: '30999000009',
  taxDataUrl: null,
};

export const BANNERS = [
  {
    name: 'Ofertas de la semana: descuentos por cantidad',
    link: '/search?Offers',
    colours: ['#0b5d54', '#12907f'],
  },
  {
    name: 'Imperdibles del mes: lo que más sale, a mejor precio',
    link: '/search?Unmissable',
    colours: ['#1b3f7a', '#2f6cc4'],
  },
  {
    name: 'Llegó el verano: protectores solares en stock',
    link: '/search?All&q=solar',
    colours: ['#8a3d0a', '#c96a14'],
  },
];

/** The name's two halves, over a row of capsules. */
export function bannerImage({ name, colours: [dark, light] }: (typeof BANNERS)[number]): string {
  const [headline, detail = ''] = name.split(': ');
  const capsules = [0, 1, 2, 3].map(
    (at) =>
      html`<rect
        x="${850 + at * 85}"
        y="${at % 2 ? 20 : 60}"
        width="58"
        height="160"
        rx="29"
        fill="#fff"
        opacity="${0.12 + at * 0.06}"
        transform="rotate(28 ${880 + at * 85} 120)"
      />`,
  );
  return html`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1200 240">
    <linearGradient id="wash">
      <stop stop-color="${dark}" />
      <stop offset="1" stop-color="${light}" />
    </linearGradient>
    <rect width="1200" height="240" fill="url(#wash)" />
    ${capsules}
    <g fill="#fff" font-family="system-ui, sans-serif">
      <text x="56" y="112" font-size="54" font-weight="700">${headline}</text>
      <text x="56" y="166" font-size="34">${detail.charAt(0).toUpperCase() + detail.slice(1)}</text>
    </g>
  </svg>`.text;
}

const MADE_UP = '<p><em>Nota de ejemplo, inventada para esta demostración.</em></p>';

export const ARTICLES = [
  {
    title: 'Cómo recibir un pedido con cadena de frío',
    daysAgo: 3,
    summary: 'Tres controles de un minuto, antes de firmar el remito.',
    body: `<p>Los productos refrigerados viajan en una conservadora aparte. Abrila primero.</p>
      <h2>Antes de firmar</h2>
      <ol><li>Mirá que el precinto esté entero.</li><li>Comprobá que los refrigerantes sigan fríos.</li>
      <li>Contá las unidades contra el remito y guardalas enseguida, <strong>entre 2 y 8 °C</strong>.</li></ol>
      <p>Si algo no coincide, anotalo en el remito y avisanos en el momento.</p>${MADE_UP}`,
  },
  {
    title: 'Pedí con el archivo de tu sistema',
    daysAgo: 12,
    summary: 'Exportá el pedido, subilo y revisá solo las líneas que lo necesitan.',
    body: `<p>Si tu sistema de gestión arma el pedido, no hace falta volver a escribirlo.</p>
      <p>Con <strong>Subir archivo</strong> vas a ver qué líneas están listas, cuáles no tienen stock y cuáles
      no reconocimos, antes de confirmar nada.</p>${MADE_UP}`,
  },
  {
    title: 'Una rutina mensual para los vencimientos',
    daysAgo: 30,
    summary: 'Revisar un sector por semana evita sorpresas en el mostrador.',
    body: `<p>Dividí el depósito en cuatro sectores y revisá uno cada semana.</p>
      <ul><li>Poné adelante lo que vence primero.</li><li>Separá lo que vence este trimestre.</li>
      <li>Cargá los vencidos en Devoluciones, con su lote.</li></ul>${MADE_UP}`,
  },
];

export const LINKS: (typeof externalLinks.$inferInsert)[] = [
  { key: 'gpsfarma', title: 'GPS Farma', url: '/demo/gpsfarma', description: 'Un sitio asociado.' },
  {
    key: 'bonusfarma',
    title: 'Bonus Farma',
    url: '/demo/bonusfarma',
    description: 'Beneficios para cuentas habilitadas.',
  },
  {
    key: 'marketplace',
    title: 'Marketplace',
    url: '/demo/bonusfarma',
    description: 'En la demostración, es el mismo sitio que Bonus Farma.',
  },
  {
    key: 'anmat',
    title: 'ANMAT',
    url: 'https://www.argentina.gob.ar/anmat',
    description: 'Alertas, retiros del mercado y trazabilidad.',
  },
  {
    key: 'pami',
    title: 'PAMI',
    url: 'https://www.pami.org.ar/',
    description: 'La obra social de jubilados y pensionados.',
  },
];
