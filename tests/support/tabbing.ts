import { expect, type Page } from '@playwright/test';

/** Marks the focused element, and describes it if its focus cannot be seen. */
function visitFocused() {
  let element = document.activeElement!;
  element = element.shadowRoot?.activeElement ?? element;
  element.setAttribute('data-visited', '');
  const isRinged = (part: Element | null) =>
    !!part && getComputedStyle(part).outlineStyle !== 'none';
  const isSeen = isRinged(element) || isRinged(element.parentElement) || element.matches('input');
  return { isEnd: element.matches('[href="#end"]'), unseen: isSeen ? [] : [element.outerHTML] };
}

/** What a pointer can use and Tab did not reach. Arrows or typing reach what has `tabindex=-1`. */
function findUnreached(host: Element) {
  const controls = 'a[href],button,input,select,textarea,summary,[tabindex]';
  return [...host.shadowRoot!.querySelectorAll('*')]
    .filter((element) => element.checkVisibility() && !element.matches(':disabled'))
    .filter((element) =>
      element.matches(controls)
        ? !element.matches('[data-visited],[tabindex="-1"],[type=radio]')
        : getComputedStyle(element).cursor === 'pointer' &&
          !element.closest(`${controls},label`) &&
          !element.querySelector(controls),
    )
    .map((element) => element.outerHTML.slice(0, 200));
}

/** Tab reaches all that a pointer can use in a widget, with a visible focus, and then a link to `#end`. */
export async function expectTabbable(page: Page, tag: string) {
  for (let presses = 0, isEnd = false; !isEnd; presses++) {
    expect(presses, 'Tab never leaves the widget').toBeLessThan(200);
    await page.keyboard.press('Tab');
    const focused = await page.evaluate(visitFocused);
    expect(focused.unseen).toEqual([]);
    ({ isEnd } = focused);
  }
  expect(await page.locator(tag).evaluate(findUnreached)).toEqual([]);
}
