import { eq } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { centres, holidays, pharmacies } from '../../server/accounts/tables';
import { events } from '../../server/platform/tables';
import { getActiveDeliveries, getCustomerStatus } from '../../src/core/contract/account';
import { setCustomerDisabled } from '../../src/core/contract/operator/customers';
import { importFile } from '../../src/core/contract/operator/imports';
import { addPartner, listPartners, removePartner } from '../../src/core/contract/operator/partners';
import { getBrand } from '../../src/core/contract/portal';
import { openTestGateway } from '../support/gateway';

const { db, operator, anonymous, addBuyer, setClock } = await openTestGateway('empty');

const load = (kind: string, lines: string[], dryRun?: boolean) =>
  operator.call(importFile, { kind, dryRun }, { file: `${lines.join('\n')}\n` });
const stored = async (number: string) =>
  (
    await db
      .select()
      .from(pharmacies)
      .where(eq(pharmacies.kunnr, number.padStart(10, '0')))
  )[0];
const reasons = ({ rejected }: { rejected: { row: number; reason: string }[] }) =>
  Object.fromEntries(rejected.map(({ row, reason }) => [row, reason]));
const naming = (cause: string) => expect.stringContaining(cause);

describe('customers', () => {
  test('a file brings pharmacies, branches in any order, and their centre', async () => {
    const file = [
      'Cliente;Razón social;Casa central;Límite de crédito;Descuento;GLN;CUIT;Centro;Cierres;Días',
      '12;Sucursal Ñandú;11;500.000,50;;;;sur;;',
      '11;Farmacia Muñoz;0;$ 1.500.000,00;31,5;2000001000014;30-50084630-1;SUR;19:00 9:30;lun a vie',
    ];
    expect(await load('customers', file, true)).toMatchObject({ imported: 2 });
    expect(await stored('11')).toBeUndefined();
    expect(await load('customers', file)).toEqual({
      read: 2,
      imported: 2,
      rejected: [],
      warnings: [],
      changes: { added: 2, changed: 0, unchanged: 0, examples: [] },
    });
    expect(await stored('11')).toMatchObject({
      parentKunnr: null,
      creditLimit: 150_000_000,
      discountPercentage: 31.5,
      gln: '2000001000014',
      cuit: '30500846301',
    });
    expect(await stored('12')).toMatchObject({
      parentKunnr: '0000000011',
      creditLimit: 50_000_050,
      centreId: 'SUR',
    });
    expect(await db.select().from(centres)).toMatchObject([
      { cutoffTimes: ['09:30', '19:00'], weekdays: [1, 2, 3, 4, 5] },
    ]);
  });

  test('a later file changes only its own columns, and an empty credit is not zero', async () => {
    await load('customers', [
      'cliente;nombre;credito;descuento;gln',
      '21;Una;100;20;2000001000014',
      '22;Otra;200;25;',
    ]);
    await operator.call(setCustomerDisabled, { kunnr: '21', disabled: true });
    await load('customers', ['cliente;credito', '21;300', '22;']);
    expect(await stored('21')).toMatchObject({
      name: 'Una',
      creditLimit: 30_000,
      discountPercentage: 20,
      gln: '2000001000014',
      disabled: true,
    });
    expect(await stored('22')).toMatchObject({ creditLimit: 20_000 });
    expect(await db.$count(events, eq(events.kunnr, '0000000021'))).toBe(2);
  });

  test('each bad row is rejected with its cause, and takes its branches with it', async () => {
    await load('customers', ['cliente;nombre;casa central', '38;Central;', '39;Su sucursal;38']);
    const report = await load('customers', [
      'cliente;nombre;casa central;credito;descuento;gln;centro;cierres',
      '31;Bien;;100;;;NORTE;11:30',
      '31;Repetida;;100;;;;',
      'A-1;Sin número;;100;;;;',
      '32;Mal GLN;;100;;2000001000015;;',
      '33;Huérfana;32;100;;;;',
      '34;Otro horario;;100;;;NORTE;12:00',
      '35;Sin cierres;;100;;;OESTE;',
      '36;Fracción;;100;0,31;;;',
      '37;Nieta;39;100;;;;',
      '38;Central;31;100;;;;',
      '40;;;100;;;;',
      '41;Negativa;;-5;;;;',
      '42;Hora rara;;100;;;ESTE;25:00',
    ]);
    expect(reasons(report)).toEqual({
      3: naming('also in row 2'),
      4: naming('not a number'),
      5: naming('GLN'),
      6: naming('is not a customer'),
      7: naming('another name or schedule'),
      8: naming('needs its cut-off'),
      9: naming('fraction'),
      10: naming('itself a branch'),
      11: naming('has branches'),
      12: naming('needs a name'),
      13: naming('negative'),
      14: naming('cut-offs'),
    });
  });

  test('a holiday moves the next cut-off, until it is taken back', async () => {
    await load('centres', ['centro;nombre;cierres;domicilio', 'FER;Feriados;10:00;Calle 1']);
    setClock('2031-05-22T12:00:00-03:00');
    const buyer = await addBuyer({ centreId: 'FER' });
    const next = async () =>
      (await buyer.call(getActiveDeliveries, { take: 1 })).rowList[0]!.cutoffDate;
    expect(
      reasons(await load('holidays', ['fecha;motivo', '23/05/2031;Puente', '31/02/2031;Nunca'])),
    ).toEqual({ 3: naming('not a day') });
    expect(await next()).toBe('2031-05-24T13:00:00.000Z');
    await load('holidays', ['fecha;quitar', '2031-05-23;SI']);
    expect(await db.$count(holidays)).toBe(0);
    expect(await next()).toBe('2031-05-23T13:00:00.000Z');
  });

  test('an account is disabled and enabled', async () => {
    const buyer = await addBuyer();
    for (const [disabled, estadoID] of [
      [true, 'T'],
      [false, ''],
    ] as const) {
      await operator.call(setCustomerDisabled, { kunnr: buyer.kunnr, disabled });
      expect(await buyer.call(getCustomerStatus)).toMatchObject({ estadoID });
    }
    await expect(
      operator.call(setCustomerDisabled, { kunnr: '777', disabled: true }),
    ).rejects.toMatchObject({ message: naming('no customer 777') });
  });
});

test("a partner's origin is let in from when it is added until it is removed", async () => {
  const partner = {
    key: 'tienda',
    name: 'Tienda',
    origins: ['https://Tienda.example.com/'],
    allow: ['buying'],
  };
  const fromIt = () =>
    anonymous.call(getBrand, {}, { headers: { origin: 'https://tienda.example.com' } });
  for (const wrong of [
    { origins: ['https://*.example.com'] },
    { origins: ['https://example.com/shop'] },
    { allow: ['everything'] },
  ]) {
    await expect(operator.call(addPartner, { ...partner, ...wrong })).rejects.toMatchObject({
      message: naming(Object.values(wrong)[0][0]),
    });
  }
  await operator.call(addPartner, partner);
  await fromIt();
  await expect(operator.call(addPartner, partner)).rejects.toMatchObject({ statusCode: 409 });
  await operator.call(removePartner, { key: 'tienda' });
  await expect(fromIt()).rejects.toMatchObject({ code: 'unregistered_origin' });
  expect((await operator.call(listPartners)).totalRows).toBe(0);
});
