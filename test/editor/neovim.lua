-- Drives the language server from Neovim, set up as docs/editor.md says, and prints what it saw as JSON.
local command, file = arg[1], arg[2]
local patience = 120000

vim.cmd('filetype on')
vim.lsp.config('eqlens', {
  cmd = { 'node', command, 'lsp', '--stdio' },
  filetypes = { 'tex', 'plaintex', 'rnoweb', 'markdown', 'mdx', 'quarto', 'rmd' },
  root_markers = { 'eqlens.json', '.git' },
})
vim.lsp.enable('eqlens')
vim.cmd.edit(file)

local function diagnostics()
  local all = vim.tbl_map(function(diagnostic)
    local name = vim.fs.basename(vim.api.nvim_buf_get_name(diagnostic.bufnr))
    return ('%s:%d %s'):format(name, diagnostic.lnum + 1, diagnostic.code)
  end, vim.diagnostic.get())
  table.sort(all)
  return all
end

local function wait_for(what, condition)
  assert(vim.wait(patience, condition, 50), 'no ' .. what)
end

local seen = {}
wait_for('diagnostics for other files', function() return table.concat(diagnostics()):find('summary') ~= nil end)
seen.diagnostics = diagnostics()

vim.fn.search('m g h')
vim.lsp.buf.references(nil, { on_list = function(list)
  seen.references = vim.tbl_map(function(item) return vim.fs.basename(item.filename) .. ':' .. item.lnum end, list.items)
end })
wait_for('references', function() return seen.references ~= nil end)

vim.lsp.buf.hover()
wait_for('hover', function() return #vim.api.nvim_list_wins() > 1 end)
seen.hover = table.concat(vim.api.nvim_buf_get_lines(vim.api.nvim_win_get_buf(vim.api.nvim_list_wins()[2]), 0, -1, true), '\n')

vim.fn.search('6x')
vim.lsp.buf.code_action({ apply = true, filter = function(action) return not action.title:find('^Ignore') end })
wait_for('fix', function() return #vim.diagnostic.get(0) == 0 end)
seen.fixed = vim.api.nvim_get_current_line()

io.stdout:write(vim.json.encode(seen))
