import { root as rootStyle } from '../ui/base.css';

let lastFrame: HTMLIFrameElement | undefined;

/** Prints one element from a blank frame, so that neither the host's page nor its theme is on the paper. */
export function printAlone(element: HTMLElement): void {
  const shadow = element.getRootNode() as ShadowRoot;
  // Some browsers are still printing when `print` returns, so a frame stays until the next one.
  lastFrame?.remove();
  const frame = (lastFrame = document.createElement('iframe'));
  frame.tabIndex = -1;
  frame.ariaHidden = 'true';
  frame.style.cssText = 'position:fixed;width:0;height:0;border:0';
  frame.onload = () => {
    const page = frame.contentWindow as typeof window;
    const copy = page.document.body.attachShadow({ mode: 'open' });
    // A constructed sheet belongs to the document that made it.
    copy.adoptedStyleSheets = shadow.adoptedStyleSheets.map(({ cssRules }) => {
      const sheet = new page.CSSStyleSheet();
      sheet.replaceSync([...cssRules].map((rule) => rule.cssText).join(''));
      return sheet;
    });
    const container = copy.appendChild(page.document.createElement('div'));
    container.className = rootStyle;
    container.append(element.cloneNode(true));
    page.document.title = element.querySelector('h2')?.textContent ?? '';
    page.print();
  };
  shadow.append(frame);
}
