import { readCentreId } from '../../accounts/customers/readCentre';
import { centres } from '../../accounts/tables';
import type { Cell } from '../../platform/files/rows';
import type { ImportRun } from '../../platform/imports/Importer';
import { RowFault } from '../../platform/imports/Tally';
import { say } from '../../platform/say';
import { stockMomentOf, type Arrival, type StockMoment } from './moment';
import type { Figures, Stock } from './stockAfter';

/** What one row says. With no centre, all centres share it. */
export type Figure = { centre: null; units: number | null } | { centre: string; units: number };

/** No figure means that the product never runs out, which this row must not say. */
export function noFigure(): RowFault {
  return new RowFault(
    say('The row has no stock: write 0 for none.', 'Falta el stock: escribí 0 si no hay.'),
  );
}

/** The stock figures of a stock file or a product list, gathered by product. */
export class StockFile {
  private readonly figures = new Map<number, Figures>();
  private readonly firstRows = new Map<number, number>();
  private readonly namedCentres = new Set<string>();
  private readonly spared = new Set<number>();

  private constructor(
    readonly moment: StockMoment,
    readonly isFull: boolean,
    private readonly knownCentres: readonly string[],
  ) {}

  static async open(run: ImportRun<string, Arrival>): Promise<StockFile> {
    const known = await run.gateway.db.select({ id: centres.id }).from(centres).orderBy(centres.id);
    const ids = known.map(({ id }) => id);
    return new StockFile(await stockMomentOf(run), run.options.full ?? false, ids);
  }

  /** Throws a `RowFault` for an unknown centre, whose units nobody could order. */
  readFigure(centreCell: Cell | undefined, units: number | null): Figure {
    const centre = centreCell === undefined ? null : readCentreId(centreCell);
    if (centre === null) return { centre, units };
    if (!this.knownCentres.includes(centre)) {
      const known = this.knownCentres.slice(0, 20).join(', ') || say('none', 'ninguno');
      throw new RowFault(
        say(
          `There is no centre ${centre}. The centres are: ${known}.`,
          `No existe el centro ${centre}. Centros cargados: ${known}.`,
        ),
      );
    }
    if (units === null) throw noFigure();
    return { centre, units };
  }

  /** Throws a `RowFault` if an earlier row has given this figure. */
  add(id: number, row: number, { centre, units }: Figure): void {
    const earlier = this.figures.get(id);
    const first = this.firstRows.get(id);
    if (earlier === undefined) {
      this.figures.set(id, centre === null ? units : new Map([[centre, units]]));
      this.firstRows.set(id, row);
    } else if (!(earlier instanceof Map)) {
      const how =
        centre === null
          ? ''
          : say(', with one figure for all centres', ', con una sola cifra para todos los centros');
      throw new RowFault(
        say(
          `The product is already in row ${first}${how}.`,
          `El producto ya está en la fila ${first}${how}.`,
        ),
      );
    } else if (centre === null) {
      throw new RowFault(
        say(
          `The row has no centre, and row ${first} gives the product's by centre.`,
          `La fila no tiene centro, y la fila ${first} da el stock del producto por centro.`,
        ),
      );
    } else if (earlier.has(centre)) {
      throw new RowFault(
        say(
          `An earlier row has the product's stock in ${centre}.`,
          `Una fila anterior ya da el stock del producto en ${centre}.`,
        ),
      );
    } else {
      earlier.set(centre, units);
    }
    if (centre !== null) this.namedCentres.add(centre);
  }

  /** For a product with a row that was not used: it is not absent, so `--full` empties none of it. */
  spare(id: number): void {
    this.spared.add(id);
  }

  listedIds(): number[] {
    return [...this.figures.keys()];
  }

  /** The first row that gives the product a figure. */
  rowOf(id: number): number | undefined {
    return this.firstRows.get(id);
  }

  /** Undefined where the file leaves the product's stock alone. */
  figuresOf(id: number, stored: Stock): Figures | undefined {
    const given = this.figures.get(id);
    if (!this.isFull || this.spared.has(id)) return given;
    if (given instanceof Map) return new Map([...this.emptyCentres(), ...given]);
    if (given !== undefined) return given;
    return stored.centreStock && this.namedCentres.size > 0 ? this.emptyCentres() : 0;
  }

  /** An ERP may write a file for each centre, so a full one covers only those that it names. */
  private emptyCentres(): Map<string, number> {
    return new Map([...this.namedCentres].map((centre) => [centre, 0]));
  }
}
