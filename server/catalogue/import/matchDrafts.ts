/** Finds the stored product that each row of a list is about. */
import { and, eq, sql } from 'drizzle-orm';
import type { Db } from '../../platform/database/Database';
import { json } from '../../platform/database/sql';
import { say } from '../../platform/say';
import { groupBy } from '../../platform/sums';
import { isPublished } from '../published';
import { productCodes, products } from '../tables';
import type { Planning } from './Planning';
import type { Code } from './readCodes';
import type { ProductDraft } from './readProducts';

export interface Match {
  product: typeof products.$inferSelect;
  codes: Code[];
  /** It was found by another of the row's codes, and takes the row's key. */
  isJoined?: boolean;
}

/** The products that hold each of some codes. */
type Holders = Map<string, (Match & { isAlias: boolean })[]>;

/** By each row's key. It also trims the rows' codes to those that their products may take. */
export async function matchDrafts(
  db: Db,
  planning: Planning,
  drafts: readonly ProductDraft[],
): Promise<Map<string, Match[]>> {
  const { scheme } = planning;
  const byKey = await findHolders(db, scheme, drafts);
  const unknown = drafts.filter(({ key }) => !byKey.has(key.code));
  const byAlfabeta = await findHolders(
    db,
    'alfabeta',
    scheme === 'alfabeta' ? [] : drafts.filter((draft) => bringsAlfabeta(draft, byKey)),
  );
  const byBarcode = await findHolders(
    db,
    'gtin',
    planning.joins && scheme !== 'gtin' ? unknown : [],
  );

  const matches = new Map<string, Match[]>();
  const joined = new Set<number>();
  for (const draft of drafts) {
    const holders = byKey.get(draft.key.code) ?? [];
    const sameNumber = mainHolders(byAlfabeta, draft, 'alfabeta');
    const own =
      holders.length > 0 || !mayJoin(planning, draft)
        ? preferMain(holders, draft)
        : join(
            planning,
            draft,
            sameNumber.length > 0 ? sameNumber : mainHolders(byBarcode, draft, 'gtin'),
            joined,
          );
    if (scheme !== 'alfabeta') claimAlfabeta(planning, draft, own[0], sameNumber);
    matches.set(draft.key.code, own);
  }
  return matches;
}

/** A withdrawn record often has the barcode of the product that followed it. */
function mayJoin({ joins }: Planning, { fields }: ProductDraft): boolean {
  return joins && !fields.isRetired;
}

function bringsAlfabeta(draft: ProductDraft, byKey: Holders): boolean {
  const [match] = byKey.get(draft.key.code) ?? [];
  return mainCode(match?.codes, 'alfabeta') !== draft.codes.get('alfabeta')?.[0];
}

/** A row that names its product by a former code does not bring that code back. */
function preferMain(
  holders: NonNullable<ReturnType<Holders['get']>>,
  draft: ProductDraft,
): Match[] {
  const main = holders.filter(({ isAlias }) => !isAlias);
  if (main.length > 0 || holders.length === 0) return main;
  draft.codes.delete(draft.key.scheme);
  if (draft.key.scheme === 'gtin') delete draft.fields.gtin;
  return holders;
}

/** Never a guess: the one product of the row's other code that has no code of the key's kind. */
function join(
  { scheme, tally, rowOf }: Planning,
  draft: ProductDraft,
  holders: readonly Match[],
  joined: Set<number>,
): Match[] {
  const number = draft.codes.get('alfabeta')?.[0];
  const alike = holders.filter(
    ({ codes }) => !number || (mainCode(codes, 'alfabeta') ?? number) === number,
  );
  const [match, another] = alike.filter(
    ({ product: { id }, codes }) => !mainCode(codes, scheme) && !rowOf.has(id) && !joined.has(id),
  );
  if (match && !another) {
    joined.add(match.product.id);
    return [{ ...match, isJoined: true }];
  }
  if (alike.length > 0) {
    tally.warnOnce(
      draft.row,
      say(
        'Another product has this Alfabeta number or barcode, and the row cannot join it, so it is a new product: see "botica product duplicates"',
        'Otro producto tiene este número de Alfabeta o código de barras y la fila no puede unirse a él, así que es un producto nuevo: revisá «Duplicados»',
      ),
    );
  }
  return [];
}

/** With two owners, a number's prices would be refused for both. So the second has it as an alias. */
function claimAlfabeta(
  { alfabetas }: Planning,
  draft: ProductDraft,
  match: Match | undefined,
  holders: readonly Match[],
): void {
  const [code] = draft.codes.get('alfabeta') ?? [];
  if (!code || mainCode(match?.codes, 'alfabeta') === code) return;
  if (holders.length === 0 && !alfabetas.has(code)) return void alfabetas.add(code);
  draft.codes.set('alfabeta', []);
  draft.aliases.push({ scheme: 'alfabeta', code, isAlias: true });
}

function mainHolders(holders: Holders, { codes }: ProductDraft, scheme: string): Match[] {
  return holders.get(codes.get(scheme)?.[0] ?? '')?.filter(({ isAlias }) => !isAlias) ?? [];
}

function mainCode(codes: readonly Code[] | undefined, scheme: string): string | undefined {
  return codes?.find((one) => one.scheme === scheme && !one.isAlias)?.code;
}

async function findHolders(
  db: Db,
  scheme: string,
  drafts: readonly ProductDraft[],
): Promise<Holders> {
  const wanted = drafts.flatMap(({ codes }) => codes.get(scheme) ?? []);
  if (wanted.length === 0) return new Map();
  const rows = await db
    .select({
      key: productCodes.code,
      isAlias: productCodes.isAlias,
      product: products,
      codes: sql<
        Code[]
      >`(select jsonb_agg(jsonb_build_object('scheme', scheme, 'code', code, 'isAlias', is_alias))
        from ${productCodes} as held where held.product_id = ${products.id})`,
    })
    .from(productCodes)
    .innerJoin(products, eq(products.id, productCodes.productId))
    .where(
      and(
        eq(productCodes.scheme, scheme),
        sql`${productCodes.code} = any(array(select jsonb_array_elements_text(${json(wanted)})))`,
        isPublished(products.id),
      ),
    );
  return groupBy(rows, ({ key }) => key);
}
