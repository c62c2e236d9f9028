/**
 * The window is on the portal's origin, so it can read the portal's stored session. This shows the
 * offer to continue as that user, and sends the refresh token, to the gateway alone, as the proof.
 */
export const CONTINUE_SCRIPT = `
{
  const offer = document.getElementById('continue');
  const stored = (name) => JSON.parse(localStorage.getItem('botica:' + location.origin + '::' + name));
  try {
    const binary = atob(stored('access_token').split('.')[1].replace(/-/g, '+').replace(/_/g, '/'));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    const claims = JSON.parse(new TextDecoder().decode(bytes));
    if (claims.preferred_username && !claims.impersonating_subject) {
      offer.elements.shown.value = claims.preferred_username;
      offer.querySelector('button span').textContent = claims.name;
      offer.querySelector('small').textContent = claims.pharmacy_name;
      offer.hidden = false;
      offer.querySelector('button').focus();
    }
  } catch {
    // Nobody is signed in to the portal, or the browser refuses storage. The password form remains.
  }
  // Read at the click, as the portal may have renewed it since the window opened.
  offer.addEventListener('submit', () => (offer.elements.session.value = stored('refresh_token') ?? ''));
}
`;
