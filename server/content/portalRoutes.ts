import { getBrand, getUserConfig } from '../../src/core/contract/portal';
import { withBranches } from '../accounts/pharmacies';
import { photoOf } from '../accounts/users/photos';
import { listParameters, settingsOf } from '../accounts/userSettings';
import { only } from '../platform/database/sql';
import { route, type Route } from '../platform/http/route';
import { readBrand } from './brand';

export const portalRoutes: Route[] = [
  route(getBrand, ({ db }) => readBrand(db)),

  route(getUserConfig, async ({ db, caller: { user } }) => {
    const all = await withBranches(db, user.kunnr);
    const own = only(all.filter(({ kunnr }) => kunnr === user.kunnr));
    return {
      brand: await readBrand(db),
      profile: {
        ...user,
        occupation: user.role,
        parentKunnrId: own.kunnr,
        pharmacyName: own.name,
        profilePhotoUrl: await photoOf(db, user.id),
      },
      pharmacies: [own, ...all.filter((pharmacy) => pharmacy !== own)],
      preferences: listParameters(settingsOf(user)),
    };
  }),
];
