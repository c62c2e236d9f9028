import { BoticaBuyButton, useProduct } from 'botica/react';
import { useState } from 'react';

/** A host's own card, which lists what its button tells it. */
export function Card({ code }: { code: string }) {
  const { status, product } = useProduct(code);
  const [heard, setHeard] = useState<string[]>([]);
  const note = (what: string) => setHeard((before) => [...before, what]);
  return (
    <article aria-label={code}>
      <output>{[product?.availability ?? status, ...heard].join(', ')}</output>
      <BoticaBuyButton
        code={code}
        layout="compact"
        unknown={<a href="/contacto">Consultanos</a>}
        onCartChange={({ changes }) => note(`${changes[0].quantity} in the cart`)}
        onError={(error) => note(error.code)}
      />
    </article>
  );
}
