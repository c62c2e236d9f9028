import { Shop } from './Shop';

export default function Page() {
  return (
    <>
      <Shop codes={process.env.CODES?.split(',') ?? []} />
      <footer>The rest of the page.</footer>
    </>
  );
}
