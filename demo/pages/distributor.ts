/** The index's buttons, which stand in for the distributor's staff and systems. */
import { listCustomers, post } from './post';

const form = document.querySelector('#distributor') as HTMLFormElement;
const outcome = form.querySelector('output') as HTMLOutputElement;
const show = ({ message }: { message: string }): void => void (outcome.value = message);

listCustomers(form.querySelector('select') as HTMLSelectElement).catch(show);

form.addEventListener('submit', (event) => event.preventDefault());

for (const button of form.querySelectorAll('button')) {
  button.addEventListener('click', () => {
    outcome.value = 'Procesando…';
    const fields = Object.fromEntries(new FormData(form));
    post<{ message: string }>(`/demo/distributor/${button.value}`, fields).then(show, show);
  });
}
