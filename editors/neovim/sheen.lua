vim.filetype.add({ extension = { wgsl = 'wgsl', wesl = 'wesl' } })
vim.lsp.config('sheen', {
  cmd = { 'sheen', 'lsp' },
  filetypes = { 'wgsl', 'wesl' },
  root_markers = { 'sheen.toml', 'wesl.toml', '.git' },
})
vim.lsp.enable('sheen')
vim.lsp.inlay_hint.enable()
