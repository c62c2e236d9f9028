export const REFERENCE_STYLE = `
:root { color-scheme: light dark; --line: light-dark(#dfe5e8, #334249); --muted: light-dark(#53636c, #a3b1b8); }
body { display: flex; flex-wrap: wrap; gap: 0 32px; max-width: 1240px; margin: 0 auto; padding: 16px;
  background: light-dark(#fff, #172024); color: light-dark(#17242b, #e8eef0); font: 14px/1.5 system-ui, sans-serif; }
nav { display: flex; flex-wrap: wrap; gap: 4px 12px; }
nav a { min-width: 24px; line-height: 24px; text-decoration: none; }
main { flex: 1 1 600px; min-width: 0; overflow-wrap: anywhere; }
a { color: light-dark(#0b6e62, #5cd0bf); }
h2 { margin: 32px 0 8px; font-size: 17px; }
h3 { margin: 16px 0 4px; font-size: 14px; }
small, summary span { color: var(--muted); font-size: 13px; font-weight: 400; }
code, b { font: 600 13px/21px ui-monospace, monospace; }
details { border-top: 1px solid var(--line); }
details > div { padding: 0 0 16px 16px; }
summary { padding: 8px 0; cursor: pointer; }
summary b { display: inline-block; width: 52px; color: light-dark(#835100, #f2c063); }
summary .get { color: light-dark(#1a58a8, #93bfff); }
summary .post { color: light-dark(#17692f, #7bd693); }
summary .delete { color: light-dark(#b0251c, #ff9d94); }
ul { margin: 0; padding: 0 0 0 12px; border-left: 1px solid var(--line); list-style: none; }
@media (min-width: 900px) {
  nav { position: sticky; top: 16px; display: grid; gap: 0; align-self: start; width: 180px; max-height: calc(100vh - 32px); overflow: auto; }
}
`;
