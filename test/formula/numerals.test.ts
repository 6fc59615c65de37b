import { readsAs, tex } from './reading';

readsAs(
  'a numeral may have its base as a subscript',
  tex`
  47_9 ⟹ 43
  1011_{2} + 17_{\text{eight}} + (101)_2 + 5_8 ⟹ (add 11 15 5 5)
  10.1_2 ⟹ (div 5 2)
  10_2^2 ⟹ (pow 2 2)`,
);

readsAs(
  'a subscript that cannot be the base is an index',
  tex`
  1_3 + 0_2 ⟹ (add (index 1 3) (index 0 2))
  47_5 + 10_n + 10_{124} ⟹ (add (index 47 5) (index 10 n) (index 10 124))
  (10)_2 ⟹ (index (group 10) 2)`,
);

readsAs(
  'a negative space closes up a thousands comma, whatever blanks stand round it',
  tex`
  23,\! 450,\! 000 ⟹ 23450000
  (1, \!250) ⟹ (group 1250)`,
);

readsAs('a blank after a decimal point is not printed', tex`0. 482 - 3. 1 ⟹ (add 0.482 (neg 3.1))`);
