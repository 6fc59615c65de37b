/** Redraws a part of the page. If that takes away what had the keyboard's focus, its counterpart gets it. */
export function keepingFocus(redraw: () => void): void {
  const focused = document.activeElement;
  const home = focused?.closest('[id]')?.id;
  const position = nodesIn(home).findIndex((node) => node === focused);
  redraw();
  if (!focused || focused.isConnected || !document.hasFocus()) return;
  const nodes = nodesIn(home);
  const counterpart = nodes[position] ?? nodes[0] ?? document.querySelector('textarea');
  counterpart?.focus({ preventScroll: true });
}

function nodesIn(id: string | undefined): SVGElement[] {
  return id ? [...(document.getElementById(id)?.querySelectorAll<SVGElement>('.node') ?? [])] : [];
}
