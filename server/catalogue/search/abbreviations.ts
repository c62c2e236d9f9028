/** What price lists abbreviate and buyers spell out. A change here needs a new `INDEX_VERSION`. */
import type { Token } from './words';

/**
 * Each line has a word in full and then its other spellings. The full word is a plural, so that its
 * singular finds it as a prefix. A spelling with a dot counts only with the dot: `cr.` is a cream,
 * and the CR of a brand is not.
 */
const OF_FORMS = `
  comprimidos comprimido comp comps compr cpr tabletas tableta tab tabl tabs pastillas pastilla
  capsulas capsula caps cap cps
  grageas gragea grag
  jarabes jarabe jbe
  gotas gota gts gtas
  suspensiones suspension susp sus.
  soluciones solucion sol
  emulsiones emulsion emuls
  cremas crema cr.
  unguentos unguento ung
  pomadas pomada pda
  lociones locion loc
  geles gel
  champues champu shampoo shamp
  polvos polvo pvo polv
  granulados granulado gran.
  sobres sobre sob sachets sachet
  inyectables inyectable inyeccion iny
  ampollas ampolla amp a.
  frascos frasco fco f.
  viales vial
  jeringas jeringa jga jer
  lapiceras lapicera lap
  cartuchos cartucho cart
  ovulos ovulo ov
  supositorios supositorio sup
  aerosoles aerosol aer
  parches parche parch
  caramelos caramelo caram
  apositos aposito apos
  colirios colirio
  colutorios colutorio colut
  liquidos liquido liq
  envases envase env
  blisters blister blist
  recubiertos recubierto recubiertas recubierta rec
  ranurados ranurado ran birran trirran multirran
  masticables masticable mast
  efervescentes efervescente eferv
  dispersables dispersable dispers disper disp
  sublinguales sublingual subl subling
  blandas blanda bl.
  liberacion lib lp
  prolongada prolongado prol pr. lp ap
  modificada modif mod.
  controlada contr cont.
  retard retardada rtd
  oftalmicas oftalmica oftalmicos oftalmico oft
  oticas otica oticos otico
  nasales nasal nas
  vaginales vaginal vag
  dermicas dermica dermicos dermico derm
  topicas topica topicos topico
  bebibles bebible beb
  inhalador inhalar inhalacion inhal inh
  nebulizar nebulizacion nebul neb
  prellenadas prellenada prell
  liofilizado liof
  intramuscular im
  intravenosa intravenoso endovenosa endovenoso iv
  pediatrico pediatrica ped
  adultos adulto ad.
  dosis ds
  aplicador aplic
  agujas aguja ag.`;

const OF_DRUGS = `
  acido ac.
  vitaminas vit
  clorhidrato clorh
  hidroxido hidr.
  magnesio magn.
  acetato acet.
  fosfato fosf
  sulfato sulf.
  bromuro br.
  dipropionato diprop
  sodico sod.
  potasico pot.
  hidroclorotiazida hidrocloroti hidroclorot hct hctz
  amlodipina amlodip
  gentamicina gentamic
  hidrocortisona hidrocort
  betametasona betamet
  simeticona simetic simet`;

/** Lists end some drugs as English does: `atorvastatín`, `memantine`, `budesonide`, `diclofenac`. */
const SPANISH_ENDINGS: [RegExp, string][] = [
  [/(?<=.{5})(in|id|ib|on)e$/, '$1a'],
  [/(?<=.{5})in$/, 'ina'],
  [/(?<=.{5})ac$/, 'aco'],
];

const FORMS = bySpelling(OF_FORMS);
const DRUGS = bySpelling(OF_DRUGS);

/** The forms, routes and containers that a word stands for, in full. */
export function formsOf(token: Token): string[] {
  return lookUp(FORMS, token);
}

/** The other ways to write a word of a drug's name. */
export function drugSpellingsOf(token: Token): string[] {
  const { word } = token;
  const inSpanish = SPANISH_ENDINGS.filter(([ending]) => ending.test(word));
  return [...lookUp(DRUGS, token), ...inSpanish.map((change) => word.replace(...change))];
}

/** What `agujas` or `pañales` may be the plural of. */
export function singularsOf(word: string): string[] {
  if (!/.{3}[aeo]s$/.test(word)) return [];
  return /[dlnr]es$/.test(word) ? [word.slice(0, -1), word.slice(0, -2)] : [word.slice(0, -1)];
}

function lookUp(table: Map<string, string[]>, { word, gap }: Token): string[] {
  return table.get(word) ?? (gap.startsWith('.') ? table.get(`${word}.`) : undefined) ?? [];
}

function bySpelling(lines: string): Map<string, string[]> {
  const table = new Map<string, string[]>();
  for (const line of lines.trim().split('\n')) {
    const [full = '', ...others] = line.trim().split(' ');
    for (const word of [full, ...others]) table.set(word, [...(table.get(word) ?? []), full]);
  }
  return table;
}
