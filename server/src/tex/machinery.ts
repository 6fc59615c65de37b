import { commands } from './commandTable';
import type { Macro } from './macros';
import type { Token } from './token';

const drawing = new Set(
  commands(`ooalign oalign ialign halign vbox vtop setbox sbox savebox usebox box copy wd ht dp hrule vrule
    llap rlap rotatebox reflectbox tikz includegraphics put mathcode mathchar mathaccent char symbol fontfamily usefont
    fontsize settowidth settoheight setlength stackon stackunder stackinset ThisStyle scalerel`),
);

const computing = new Set(
  commands(`futurelet afterassignment aftergroup catcode advance multiply divide dimexpr numexpr the number
    lowercase MakeLowercase foreach forcsvlist docsvlist dolistloop forlistloop
    loop whiledo forloop multido count toks newtoks newcount arabic fpeval inteval setkeys SetKeys readlist scantokens
    directlua csappto appto gappto eappto xappto`),
);

/** TeX's conditionals, the tests of LaTeX and xstring, and the functions of xstring, pgf and fp. */
const computingFamilies = /^\\(?:if(?!f$)|(?:If|Str)[A-Z]|pgf(?:math|keys)|FP[a-z])/;

/** Whether a command in a macro's body shows that the macro draws or computes, where others abbreviate. */
export function isMachinery(name: string): boolean {
  return (
    drawing.has(name) || computing.has(name) || (name.length > 2 && name.includes('@')) || computingFamilies.test(name)
  );
}

const lookingAhead = new Set(commands('futurelet afterassignment @ifnextchar kernel@ifnextchar @ifstar'));

/** Of a larger program, only so many macros are looked at. */
const macrosLookedAt = 50;

/** What a macro does that is left as it stands. If it only draws a symbol, its name can stand for that. */
export function opacityOf(macro: Macro, macroNamed: (name: string) => Macro | undefined): Token['opaque'] {
  const names = new Set<string>();
  const reached = new Set([macro]);
  for (const { body } of reached) {
    for (const { kind, text } of body) {
      if (kind !== 'command' || names.has(text)) continue;
      names.add(text);
      const called = reached.size < macrosLookedAt ? macroNamed(text) : undefined;
      if (called) reached.add(called);
    }
  }
  if (![...names].some((name) => drawing.has(name) || name === '\\rule')) return 'computes';
  return macro.parameters.length > 0 || [...names].some((name) => lookingAhead.has(name)) ? 'draws' : 'symbol';
}
