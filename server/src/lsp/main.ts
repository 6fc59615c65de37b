// The entry that VS Code starts. Other editors run `eqlens lsp --stdio`.
void import('./server').then(({ startServer }) => startServer());
