/** A link ties a partner's own user id to one of Botica's users, who agreed to it. */
import { endpoint, REMOVES, THROUGH_EVENTS } from './endpoint';
import {
  boolean,
  list,
  nothing,
  nullable,
  number,
  object,
  optional,
  string,
  text,
  type Infer,
} from './fields';

const partnersUser = {
  partner: text(100),
  secret: text(200),
  /** The partner's own id of whoever is signed in there. */
  user: text(200),
};

export const requestLinkToken = endpoint({
  id: 'requestLinkToken',
  note: "For a partner's server, with its link secret. Gives a 15-minute token for the user that `user` is linked to. With the `linkCode` of the sign-in window, it makes the link first.",
  method: 'POST',
  path: 'identity/links/token',
  needs: 'anyone',
  writes: true,
  refreshes: THROUGH_EVENTS,
  repeats: 'A repeat gives one more token, and a link code serves once.',
  request: object({
    ...partnersUser,
    linkCode: optional(nullable(text(300))),
    /** What the portal calls the partner's account, such as its email. */
    label: optional(nullable(text(200))),
  }),
  response: object({ access_token: string, token_type: string, expires_in: number }),
});

export const unlinkUser = endpoint({
  id: 'unlinkUser',
  note: "For a partner's server, with its link secret. Ends the link of `user`, and its tokens.",
  method: 'POST',
  path: 'identity/links/end',
  needs: 'anyone',
  writes: true,
  refreshes: THROUGH_EVENTS,
  repeats: REMOVES,
  request: object(partnersUser),
  response: nothing,
});

const partnerLink = object({
  id: string,
  partnerName: string,
  /** The account at the partner: its label, or else its id. */
  account: string,
  userName: string,
  isOwn: boolean,
  createdAt: string,
  /** When the partner last got a token. */
  lastUsedAt: string,
});
export type ListedLink = Infer<typeof partnerLink>;

export const listPartnerLinks = endpoint({
  id: 'listPartnerLinks',
  note: "The user's own links. An owner also gets those of the pharmacy's and its branches' users.",
  method: 'GET',
  path: 'userbff/v2/partner-links',
  needs: 'user',
  writes: false,
  shows: ['users'],
  request: nothing,
  response: list(partnerLink),
});

export const endPartnerLink = endpoint({
  id: 'endPartnerLink',
  note: 'Its tokens stop working at once.',
  method: 'DELETE',
  path: 'userbff/v2/partner-links/{id}',
  needs: 'user',
  writes: true,
  refreshes: THROUGH_EVENTS,
  repeats: REMOVES,
  request: object({ id: text(40) }),
  response: nothing,
});
