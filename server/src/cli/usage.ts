export const usage = `EqLens finds restated formulas and wrong steps in LaTeX and Markdown.

Usage:
  eqlens check [PATH...]           list the warnings in a project, and count the notes
      --notes                      list the notes too, such as restated formulas
      --format sarif|github        also for code scanning and workflow annotations
      --fail-on LEVEL              error, warning (default), information, hint or never
  eqlens compare A B               give a verdict on two LaTeX formulas
      --macros FILE                read them with the definitions in a preamble
      --context TEXT               read them as if this LaTeX prose stood before both
      --allow-renaming             succeed also if they differ in their letters
  eqlens compare --pairs FILE      the same for JSON Lines of {id, a, b, macros?, context?}
  eqlens explain FILE:LINE         say how a formula was read, what it follows from and what follows from it
  eqlens find FORMULA [PATH...]    list equivalent formulas, then similar ones
  eqlens find NAME [PATH...]       list those recognized as a standard formula, such as 'normal density'
      --about WORDS                prefer formulas near these words; FORMULA may then be ''
      --limit N                    show at most N (default 20)
  eqlens list [PATH...]            show every math region and how it was read
  eqlens symbols [PATH...]         list what each symbol stands for
      --format latex|markdown      as a table of notation
  eqlens lsp --stdio               run the language server

Options of every command:
  --format text|json               text by default
  --no-model                       switch FSCMGNN off
  --help, --version

PATH is a folder or a file, and is . by default.
Exit status: 0 on success; 1 for findings, formulas not shown equivalent, or no match; 2 for bad input.`;
