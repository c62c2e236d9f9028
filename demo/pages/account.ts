/** A partner's own sign-out link, driven by the page API. */
const button = document.querySelector('#account') as HTMLButtonElement;

(window.boticaQueue ||= []).push((botica) => {
  botica.session.subscribe((session) => {
    button.hidden = !session;
    button.textContent = `${session?.pharmacyName} · Salir`;
  });
  button.addEventListener('click', () => void botica.signOut());
});

export {};
