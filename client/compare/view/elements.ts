import type { Illustration } from '../messages';
import type { Picture } from '../../typeset';

type Attributes = Readonly<Record<string, string | number>>;
export type Content = Node | string;

function filled<T extends Element>(made: T, attributes: Attributes, content: readonly Content[]): T {
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...content);
  return made;
}

/** Strings become text nodes. Nothing in the view is parsed as markup. */
export function element(tag: string, attributes: Attributes = {}, ...content: Content[]): HTMLElement {
  return filled(document.createElement(tag), attributes, content);
}

export function shape(tag: string, attributes: Attributes = {}, ...content: Content[]): SVGElement {
  return filled(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, content);
}

export function badge(side: string): HTMLElement {
  return element('span', { class: `badge side-${side}` }, side.toUpperCase());
}

/** Shows the LaTeX of one comparison, through the pictures and previews that came with it. */
export class Mathematics {
  private readonly pictures: ReadonlyMap<string, Picture>;
  private readonly previews: ReadonlyMap<string, string>;

  constructor({ pictures, previews }: Illustration) {
    this.pictures = new Map(pictures);
    this.previews = new Map(previews);
  }

  formula(latex: string): HTMLElement {
    const picture = this.pictures.get(latex);
    if (!picture) return element('code', {}, latex);
    const stencil = element('span', { class: 'picture', role: 'img', 'aria-label': latex });
    stencil.style.maskImage = `url("${picture.dataUri}")`;
    stencil.style.setProperty('--width', `${picture.width}px`);
    stencil.style.aspectRatio = `${picture.width} / ${picture.height}`;
    return stencil;
  }

  text(latex: string): string {
    return this.previews.get(latex) ?? latex;
  }

  symbol(latex: string): HTMLElement {
    return element('var', {}, this.text(latex));
  }
}
