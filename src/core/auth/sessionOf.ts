import type { Profile } from '../rules/permissions';
import { claimsOf } from './claims';

/** Who is signed in, as the token's claims say. It holds no token, so a host may be shown it. */
export interface Session {
  userId: string;
  username: string;
  name: string;
  kunnr: string;
  pharmacyName: string;
  profile: Profile;
  /** On a partner's site, the most that anyone may do there. */
  siteProfile?: Profile;
  impersonating: boolean;
  /** A name-entry login, which cannot order. */
  representative: boolean;
  hasBranches?: boolean;
  /** From the user's settings. In the token, they reach a widget with no request. */
  pageSizes?: Record<'list' | 'cart' | 'own', number>;
}

export function sessionOf(token: string): Session | null {
  try {
    const claims = claimsOf(token);
    return {
      userId: claims.sub as string,
      username: claims.preferred_username as string,
      name: claims.name as string,
      kunnr: claims.kunnr_id as string,
      pharmacyName: claims.pharmacy_name as string,
      profile: (claims.Perfil ?? {}) as Profile,
      siteProfile: claims.site_profile as Profile | undefined,
      impersonating: !!claims.impersonating_subject,
      representative: !!claims.name_entry,
      hasBranches: claims.has_branches as boolean | undefined,
      pageSizes: claims.page_sizes as Session['pageSizes'],
    };
  } catch {
    return null;
  }
}
