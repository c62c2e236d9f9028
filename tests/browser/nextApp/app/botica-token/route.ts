import { cookies } from 'next/headers';

export async function POST(request: Request) {
  // The cookie stands for the shop's own session.
  const user = (await cookies()).get('user')?.value;
  if (!user) return Response.json({ access_token: null });
  const { linkCode } = await request.json();
  const secret = process.env.BOTICA_LINK_SECRET;
  const reply = await fetch(`${process.env.NEXT_PUBLIC_GATEWAY}/identity/links/token`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ partner: 'gpsfarma', secret, user, linkCode }),
  });
  const { access_token = null } = await reply.json();
  return Response.json({ access_token });
}
