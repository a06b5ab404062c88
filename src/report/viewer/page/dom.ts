export function element<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

export interface Surface {
  readonly context: CanvasRenderingContext2D;
  readonly width: number;
  readonly height: number;
}

/** A blank canvas, measured in CSS pixels and sharp on any screen. */
export function surface(id: string): Surface {
  const canvas = element<HTMLCanvasElement>(id);
  const { clientWidth: width, clientHeight: height } = canvas;
  canvas.width = width * devicePixelRatio;
  canvas.height = height * devicePixelRatio;
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.scale(devicePixelRatio, devicePixelRatio);
  context.font = '11px system-ui, sans-serif';
  return { context, width, height };
}

/** Readable on any ground. */
export function label(
  context: CanvasRenderingContext2D,
  text: string,
  x: number,
  y: number,
  align: CanvasTextAlign = 'left',
): void {
  Object.assign(context, {
    textAlign: align,
    lineWidth: 3,
    strokeStyle: '#ffffffd0',
    fillStyle: '#1d2430',
  });
  context.strokeText(text, x, y);
  context.fillText(text, x, y);
}

export interface Row {
  readonly text: string;
  readonly remark?: string;
  readonly when: 'earlier' | 'now' | 'later';
  choose(): void;
}

/** Fills a list, reusing its items so that the keyboard's focus stays, and scrolls to the present. */
export function showRows(id: string, rows: readonly Row[]): void {
  const list = element(id);
  while (list.children.length > rows.length) list.lastChild?.remove();
  while (list.children.length < rows.length) {
    list.appendChild(document.createElement('li')).append(document.createElement('button'));
  }
  for (const [index, { text, remark, when, choose }] of rows.entries()) {
    const item = list.children[index];
    const button = item.firstChild as HTMLButtonElement;
    const small = Object.assign(document.createElement('small'), {
      textContent: remark ? ` ← ${remark}` : '',
    });
    item.className = when;
    button.replaceChildren(text, small);
    button.onclick = choose;
  }
  const present = list.children[rows.findLastIndex(({ when }) => when !== 'later')] as HTMLElement;
  if (present) list.scrollTop = present.offsetTop + present.offsetHeight - list.clientHeight * 0.8;
}
