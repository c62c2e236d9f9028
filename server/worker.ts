/** What the gateway's worker processes run. They have no database. */
import { alfabetaManual } from './catalogue/alfabeta/alfabetaManual';
import { previewUpload, readUpload } from './orderFiles/readUpload';
import { drawPdf } from './platform/documents/drawPdf';
import { writeWorkbook } from './platform/documents/writeWorkbook';
import { describeColumns } from './platform/imports/describeColumns';
import { addFormat } from './platform/imports/formats';
import { readPackedSheet } from './platform/imports/packedSheet';
import { writeRejected } from './platform/imports/writeRejected';
import { serveTasks } from './platform/workers/serveTasks';

addFormat(alfabetaManual);

serveTasks([
  readUpload,
  previewUpload,
  readPackedSheet,
  describeColumns,
  writeRejected,
  writeWorkbook,
  drawPdf,
]);
