- id: eqlens
  name: EqLens
  description: Finds wrong steps and restated formulas in LaTeX and Markdown.
  entry: eqlens check
  language: node
  files: (?i)\.(tex|ltx|latex|rnw|rtex|md|markdown|mdx|qmd|rmd|myst|ipynb|sty|cls)$
  require_serial: true
