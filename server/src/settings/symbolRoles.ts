/** What a project says its symbols are. Each entry is a symbol's name as printed: `u`, `\phi`, `\mathbf{A}`. */
export interface SymbolRoles {
  readonly functions: readonly string[];
  readonly constants: readonly string[];
  readonly matrices: readonly string[];
}

export const noSymbolRoles: SymbolRoles = { functions: [], constants: [], matrices: [] };
